package hands

import (
	"slices"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/internal/seats"
)

// Expect implements [score.Watcher].
func (t *Table[P]) Expect(p score.Phrase) (next []string, names bool) {
	start := len(p.Words)
	for start > 0 && !p.Words[start-1].Seat.Known {
		start--
	}
	switch last, own := p.Last(), p.Words[start:]; {
	case len(p.Words) == 0:
		return nil, true
	case start == 0 && t.isPart(last.Key):
		return nil, false
	case len(p.Words) == 1 && (start == 0 || !t.Plays(last.Seat.Value)):
		return []string{score.Joins}, false
	case slices.ContainsFunc(p.Words, seats.IsChange):
		return expectChange(last)
	case seats.IsSkip(last):
		return nil, true
	case t.rules.Cards != nil && (len(own) == 0 || own[0].Key != score.Equals):
		next, names = t.rules.Cards.Expect(own)
	default:
		names = len(own) > 0 && t.isPart(last.Key) || score.IsNumber(last.Key)
	}
	if start == len(p.Words) {
		next = append(next, seats.Skips)
	}
	if len(p.Words) == 1 {
		next = append(next, seats.Leaves, seats.Resigns)
	}
	return next, names
}

func expectChange(last score.Word) (next []string, names bool) {
	switch {
	case last.Is(score.Joins):
		return []string{seats.At}, true
	case last.Is(seats.At):
		return nil, false
	case seats.IsChange(last) || score.IsNumber(last.Key):
		return nil, true
	}
	return []string{score.Joins, seats.Leaves}, false
}
