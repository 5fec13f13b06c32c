package exchange

import (
	"cmp"
	"math"

	"github.com/colorama/colorama/score"
)

// A Showing is all that a file says of how one side did.
type Showing struct {
	score.Placing
	Won bool
}

// Places ranks the winners first, then those with a stated place, then those
// with a score. Winners share first place, and equal stated places stay equal.
func Places(showings []Showing, lowWins bool) []score.Place {
	standing := func(s Showing) (tier int, within float64) {
		switch {
		case s.Won:
			return 0, 0
		case s.Place != 0:
			return 1, float64(s.Place)
		case !s.Total.Known:
			return 2, math.Inf(1)
		case lowWins:
			return 2, float64(s.Total.Value)
		}
		return 2, -float64(s.Total.Value)
	}
	return score.Places(showings, func(a, b Showing) int {
		aTier, aWithin := standing(a)
		bTier, bWithin := standing(b)
		return cmp.Or(aTier-bTier, cmp.Compare(aWithin, bWithin))
	})
}
