package exchange

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/google/uuid"

	"github.com/colorama/colorama/score"
)

// Why games are skipped.
const (
	whyOtherGame   = "another game"
	whyTooFew      = "fewer than two named players"
	whyNoResult    = "no result"
	whyIgnored     = "marked as ignored"
	whyCooperative = "cooperative"
	whyAnonymous   = "won only by anonymous players"
	whyNamesake    = "two players with one name"
	whyBadName     = "a name that cannot be used"
	whyBadScore    = "a score that is not a number"
	whyTwice       = "in the file twice"
	whyTooMany     = "too many players"
)

// uidOf is text as a UID, or empty if it is not a UUID.
func uidOf(text string) score.UID {
	if len(text) != len("00000000-0000-0000-0000-000000000000") || uuid.Validate(text) != nil {
		return ""
	}
	return score.UID(strings.ToLower(text))
}

// A showing is all that a file says of how one player did.
type showing struct {
	score.Placing
	won bool
}

func (s showing) winner() bool { return s.won }
func (s showing) first() bool  { return s.won || s.Place == 1 }
func (s showing) open() bool   { return !s.won && !s.placed() }
func (s showing) placed() bool { return s.Place != 0 }
func (s showing) scored() bool { return s.Total.Known }

// places ranks the winners first, then those with a stated place, then those
// with a score. Winners share first place, and equal stated places stay equal.
func places(showings []showing, lowWins bool) []score.Place {
	standing := func(s showing) (tier int, within float64) {
		switch {
		case s.won:
			return 0, 0
		case s.placed():
			return 1, float64(s.Place)
		case !s.scored():
			return 2, math.Inf(1)
		case lowWins:
			return 2, float64(s.Total.Value)
		}
		return 2, -float64(s.Total.Value)
	}
	return score.Places(showings, func(a, b showing) int {
		aTier, aWithin := standing(a)
		bTier, bWithin := standing(b)
		return cmp.Or(aTier-bTier, cmp.Compare(aWithin, bWithin))
	})
}

func count[T any](items []T, is func(T) bool) int {
	n := 0
	for _, item := range items {
		if is(item) {
			n++
		}
	}
	return n
}

// A roll gives each name the spelling that it first has in a file.
type roll struct{ byText, byKey map[string]score.Name }

func newRoll() roll { return roll{map[string]score.Name{}, map[string]score.Name{}} }

func (r roll) name(text string) (score.Name, error) {
	if name, ok := r.byText[text]; ok {
		return name, nil
	}
	name, err := score.ParseName(text)
	if err != nil {
		return "", err
	}
	key := name.Key()
	r.byKey[key] = cmp.Or(r.byKey[key], name)
	r.byText[text] = r.byKey[key]
	return r.byKey[key], nil
}

// A sieve lets through the plays of the game asked for, or all if none was.
type sieve struct {
	wanted score.Name
	// passes holds each title met, and whether it is the one.
	passes map[score.Name]bool
}

func newSieve(opts Options) sieve {
	return sieve{opts.Catalog.Title(opts.Game), map[score.Name]bool{}}
}

func (s sieve) takes(title score.Name) bool {
	if s.wanted == "" {
		return true
	}
	if _, met := s.passes[title]; !met {
		s.passes[title] = title.Key() == s.wanted.Key()
	}
	return s.passes[title]
}

// missed refuses a game that was asked for and never met.
func (s sieve) missed() error {
	titles := slices.Sorted(maps.Keys(s.passes))
	if len(titles) == 0 || slices.ContainsFunc(titles, s.takes) {
		return nil
	}
	return score.Unclear("The file has no game called %s.", s.wanted).
		Try("%s", score.DidYouMean(string(s.wanted), titles, fmt.Sprintf("It has %s.", some(titles))))
}

// some lists the first few items, and counts the rest.
func some[S ~string](items []S) string {
	const most = 6
	if len(items) > most {
		items = append(slices.Clone(items[:most-1]), S(fmt.Sprintf("%d more", len(items)-most+1)))
	}
	return score.List(items, "and")
}

// A Play is the result of one game.
type Play struct {
	// UID, League and Date are zero unless the file states them.
	UID    score.UID
	League score.Name
	Date   score.Date
	// Label is what a sheet calls the game, such as its match and table.
	Label   string
	Players []score.Name
	Result  score.Result
	// Where finds the game in its file, as in "row 12".
	Where string
}
