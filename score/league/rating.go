package league

import (
	"math"

	"github.com/colorama/colorama/score"
)

// A Rating is an Elo rating.
type Rating float64

// FirstRating is every player's rating before their first game.
const FirstRating Rating = 1000

// Rounded is the rating to the one decimal that is shown.
func (r Rating) Rounded() Rating { return Rating(math.Round(float64(r)*10) / 10) }

// Rate moves the ratings of a game's players, in place. With n players, each
// moves by 32 × 2/n × the sum over opponents of S − 1/(1 + 10^((theirs − mine)/400)),
// where S is 1, ½ or 0. A partner is one of the n, and no opponent. Unlike
// Plackett-Luce, this never rates third place above two joint winners.
func Rate(ratings []Rating, seats []*Seat) {
	// With strength = 10^(rating/400), the expected score is mine/(mine+theirs):
	// one exponential for each player instead of one for each pair.
	var room [8]float64
	strengths := room[:0]
	for _, rating := range ratings {
		strengths = append(strengths, math.Exp(float64(rating-FirstRating)*(math.Ln10/400)))
	}
	k := 32 * 2 / float64(len(ratings))
	for i, mine := range strengths {
		for j, theirs := range strengths[:i] {
			if seats[i].Side == seats[j].Side {
				continue
			}
			move := Rating(k * (earned(seats[i].Place, seats[j].Place) - mine/(mine+theirs)))
			ratings[i] += move
			ratings[j] -= move
		}
	}
}

// earned is what one place takes from another: a win, a half or nothing.
func earned(mine, theirs score.Place) float64 {
	switch {
	case mine < theirs:
		return 1
	case mine == theirs:
		return 0.5
	}
	return 0
}
