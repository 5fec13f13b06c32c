package exchange

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/colorama/colorama/score"
)

// A Roll gives each name the spelling that it first has in a file.
type Roll struct{ byText, byKey map[string]score.Name }

// NewRoll makes an empty roll.
func NewRoll() Roll { return Roll{map[string]score.Name{}, map[string]score.Name{}} }

// Name reads the name of a league, a title or one player.
func (r Roll) Name(text string) (score.Name, error) { return r.add(text, score.ParseName) }

// Side reads a name that may be that of partners, and so longer than any one.
func (r Roll) Side(text string) (score.Name, error) { return r.add(text, score.ParseSide) }

// Find is a name that has been read before, or empty.
func (r Roll) Find(text string) score.Name { return r.byKey[score.Fold(text)] }

func (r Roll) add(text string, parse func(string) (score.Name, error)) (score.Name, error) {
	if name, ok := r.byText[text]; ok {
		return name, nil
	}
	name, err := parse(text)
	if err != nil {
		return "", err
	}
	key := name.Key()
	r.byKey[key] = cmp.Or(r.byKey[key], name)
	r.byText[text] = r.byKey[key]
	return r.byKey[key], nil
}

// A Sieve lets through the games of the title asked for, or all if none was.
type Sieve struct {
	wanted score.Name
	// passes holds each title met, and whether it is the one.
	passes map[score.Name]bool
}

// NewSieve makes a sieve for [Options.Game].
func NewSieve(opts Options) Sieve {
	return Sieve{opts.Catalog.Title(opts.Game), map[score.Name]bool{}}
}

// Takes reports whether a title's games are wanted.
func (s Sieve) Takes(title score.Name) bool {
	if s.wanted == "" {
		return true
	}
	if _, met := s.passes[title]; !met {
		s.passes[title] = title.Key() == s.wanted.Key()
	}
	return s.passes[title]
}

// Missed refuses a title that was asked for and never met.
func (s Sieve) Missed() error {
	titles := slices.Sorted(maps.Keys(s.passes))
	if len(titles) == 0 || slices.ContainsFunc(titles, s.Takes) {
		return nil
	}
	return score.Unclear("The file has no game called %s.", s.wanted).
		Try("%s", score.DidYouMean(string(s.wanted), titles, fmt.Sprintf("It has %s.", Some(titles))))
}
