package hands

import (
	"slices"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/internal/seats"
)

// Expect implements [score.Watcher].
func (t *Table[P]) Expect(p score.Phrase) (next score.Next, names bool) {
	start := len(p.Words)
	for start > 0 && !p.Words[start-1].Seat.Known {
		start--
	}
	switch last, own := p.Last(), p.Words[start:]; {
	case len(p.Words) == 0:
		return next, true
	case start == 0 && t.isPart(last.Key):
		return next, false
	case len(p.Words) == 1 && (start == 0 || !t.Plays(last.Seat.Value)):
		return offer(score.Joins), false
	case slices.ContainsFunc(p.Words, seats.IsChange):
		return expectChange(last)
	case seats.IsSkip(last):
		return next, true
	case t.rules.Cards != nil && (len(own) == 0 || own[0].Key != score.Equals):
		next, names = t.rules.Cards.Expect(own)
	case len(own) > 0 && t.isPart(last.Key) || score.IsNumber(last.Key):
		names = true
	default:
		next.Value = score.PointsValue
	}
	if start == len(p.Words) {
		next.Words = append(next.Words, seats.Skips)
	}
	if len(p.Words) == 1 {
		next.Words = append(next.Words, seats.Leaves, seats.Resigns)
	}
	return next, names
}

func expectChange(last score.Word) (next score.Next, names bool) {
	switch {
	case last.Is(score.Joins):
		return offer(seats.At), true
	case last.Is(seats.At):
		return score.Next{Value: score.PointsValue}, false
	case seats.IsChange(last) || score.IsNumber(last.Key):
		return next, true
	}
	return offer(score.Joins, seats.Leaves), false
}

func offer(words ...string) score.Next { return score.Next{Words: words} }
