package text

import (
	"fmt"
	"strings"

	cards "github.com/colorama/colorama/rules/colorama"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/colorama"
)

// Hint prints the best split of a hand and, if a pile was given, of each take.
func (s *Screen) Hint(hint colorama.Hint, pile bool) {
	s.hang("", bold, fmt.Sprintf("The best split is worth %s.", score.Count(hint.Points, "point")))
	s.split(hint.Split)
	best := hint.Points
	for _, take := range hint.Takes {
		best = max(best, take.Points)
	}
	for _, take := range hint.Takes {
		line := fmt.Sprintf("Take %d, down to the %d: %s.", take.Count, take.Deepest, score.Count(take.Points, "point"))
		if take.Points == best && best > hint.Points {
			line = star + " " + line + " Best."
		}
		s.Gap()
		s.hang("", bold, line)
		s.split(take.Split)
	}
	if pile && len(hint.Takes) == 0 {
		s.Gap()
		s.Say("No take is legal: the deepest card taken must go in a combination.")
	}
}

func (s *Screen) split(split cards.Split) {
	if len(split.Melds) > 0 {
		s.hang("  Lay   ", green, spell(split.Melds))
	}
	if len(split.Left) > 0 {
		s.hang("  Keep  ", plain, spell(split.Left))
	}
}

func spell[T cards.Meld | cards.Card](items []T) string {
	return strings.Trim(fmt.Sprint(items), "[]")
}

// Deck lists the colour pairs that are known.
func (s *Screen) Deck(faces []cards.Face) {
	s.columns(
		right("Number", faces, func(f cards.Face) string { return fmt.Sprint(f.Card) }),
		left("Colours", faces, func(f cards.Face) string { return f.Pair.String() }),
		left("Known from", faces, func(f cards.Face) string {
			if f.Printed {
				return "the instructions"
			}
			return "you"
		}),
	)
	if len(faces) == cards.Pairs {
		s.Say("All %d pairs are known, so the copies of each number are checked.", cards.Pairs)
		return
	}
	s.Say("%d of the %d pairs are known. A card can always be typed as its number.", len(faces), cards.Pairs)
	s.Offer("To teach it a pair from your own cards, see", score.Do("help", "deck", "add"))
}
