package hands

import (
	"fmt"
	"slices"

	"github.com/colorama/colorama/score"
)

// A Draft is a player's part while the entry is being read. When an amendment
// names only some players, each Part starts as it was in the old hand.
type Draft[P fmt.Stringer] struct {
	Part[P]
	Who score.Name
	// Words are those that are still to be read.
	Words []score.Word
}

// TakePoints reads the draft's words as the player's points.
func (d *Draft[P]) TakePoints() error {
	points, err := lastNumber(d.Words)
	d.Part, d.Words = Part[P]{Seat: d.Seat, Points: score.Some(points), At: d.At}, nil
	return err
}

// Parse implements [score.Referee].
func (t *Table[P]) Parse(p score.Phrase, old *Move[P]) (move Move[P], err error) {
	clauses, err := p.Clauses()
	if err != nil {
		return move, err
	}
	for i, clause := range clauses {
		if slices.ContainsFunc(clauses[:i], func(c score.Clause) bool { return c.Seat == clause.Seat }) {
			return move, namedTwice(p.Players.Name(clause.Seat), clause.Name.At)
		}
	}
	if slices.ContainsFunc(p.Words, changesSeat) {
		move.Changes, err = parseChanges(clauses)
		return move, err
	}
	var kept []Part[P]
	if old != nil && len(clauses) > 0 && len(clauses) < len(t.playing()) {
		kept = old.Hand
	}
	move.Hand, err = t.parseHand(p, clauses, kept)
	return move, err
}

func (t *Table[P]) parseHand(p score.Phrase, clauses []score.Clause, kept []Part[P]) ([]Part[P], error) {
	var drafts []Draft[P]
	for _, part := range kept {
		drafts = append(drafts, Draft[P]{Part: part, Who: p.Players.Name(part.Seat)})
	}
	for _, clause := range clauses {
		if err := t.seated(clause.Seat, p.Players, clause.Name.At); err != nil {
			return nil, err
		}
		i := slices.IndexFunc(drafts, func(d Draft[P]) bool { return d.Seat == clause.Seat })
		if i < 0 {
			i, drafts = len(drafts), append(drafts, Draft[P]{Who: p.Players.Name(clause.Seat)})
		}
		if err := t.begin(&drafts[i], clause); err != nil {
			return nil, err
		}
	}
	if t.rules.Cards != nil {
		if err := t.rules.Cards.Read(drafts, len(drafts) == len(t.playing())); err != nil {
			return nil, err
		}
	}
	hand := Parts(drafts)
	slices.SortFunc(hand, func(a, b Part[P]) int { return t.row(a.Seat) - t.row(b.Seat) })
	return hand, t.everyone(hand, p.Players)
}

// Parts is the hand that some drafts make.
func Parts[P fmt.Stringer](drafts []Draft[P]) []Part[P] {
	parts := make([]Part[P], len(drafts))
	for i, draft := range drafts {
		parts[i] = draft.Part
	}
	return parts
}

// begin reads a clause into its draft, unless the words are about cards.
func (t *Table[P]) begin(d *Draft[P], clause score.Clause) error {
	d.Seat, d.At, d.Words = clause.Seat, clause.At(), clause.Words
	skip := slices.IndexFunc(d.Words, func(w score.Word) bool { return w.Key == skips })
	switch name := d.Who.Typed(); {
	case len(d.Words) == 0 || len(d.Words) == 1 && d.Words[0].Key == score.Equals:
		return score.Unclear("Nothing says what %s scored.", d.Who).Mark(d.At).
			Try("Type it after the name, as in %s=15, or type: %s skips", name, name)
	case skip >= 0 && len(d.Words) > 1:
		return score.Unclear("%s cannot both skip the hand and score in it.", d.Who).Mark(d.Words[skip].At).
			Try("Type the score, or just: %s skips", name)
	case skip >= 0:
		d.Part, d.Words = Part[P]{Seat: d.Seat, Skips: true, At: d.At}, nil
	case d.Words[0].Key == score.Equals:
		d.Words = d.Words[1:]
		return d.TakePoints()
	case t.rules.Cards == nil:
		return d.TakePoints()
	}
	return nil
}

func changesSeat(w score.Word) bool { return !w.Seat.Known && (w.Key == joins || w.Key == leaves) }

func parseChanges(clauses []score.Clause) ([]Change, error) {
	changes := make([]Change, len(clauses))
	for i, clause := range clauses {
		words := clause.Words
		if len(words) == 0 || !changesSeat(words[0]) {
			return nil, score.Unclear("Joining and leaving need an entry of their own.").Mark(clause.At()).
				Try("Type joins or leaves straight after each name, and score the hand separately.")
		}
		changes[i] = Change{Seat: clause.Seat, Leaves: words[0].Key == leaves, At: clause.At()}
		switch {
		case len(words) == 1:
		case words[0].Key == joins && words[1].Key == at && len(words) > 2:
			total, err := lastNumber(words[2:])
			if err != nil {
				return nil, err
			}
			changes[i].Total = score.Some(total)
		default:
			name := score.Name(clause.Name.Text).Typed()
			return nil, score.Unclear("%.40q is not understood after %s.", words[1].Text, words[0].Key).Mark(words[1].At).
				Try("Type %s joins, %s joins at 40, or %s leaves.", name, name, name)
		}
	}
	return changes, nil
}

// lastNumber reads points that end a clause.
func lastNumber(words []score.Word) (score.Points, error) {
	n, err := words[0].Number()
	if err == nil && len(words) > 1 {
		err = score.Unclear("%.40q comes after the points.", words[1].Text).Mark(words[1].At).
			Try("Give the player one number, and then the next name.")
	}
	return score.Points(n), err
}

// Expect implements [score.Watcher].
func (t *Table[P]) Expect(p score.Phrase) (words []string, names bool) {
	if len(p.Words) == 0 {
		return nil, true
	}
	start := len(p.Words)
	for start > 0 && !p.Words[start-1].Seat.Known {
		start--
	}
	last, own := p.Last(), p.Words[start:]
	switch {
	case len(p.Words) == 1 && (start == 0 || !t.plays(last.Seat.Value)):
		return []string{joins}, false
	case slices.ContainsFunc(p.Words, changesSeat):
		return expectChange(last)
	case last.Key == skips:
		return nil, true
	case t.rules.Cards == nil || len(own) > 0 && own[0].Key == score.Equals:
		names = len(own) > 0 && score.IsNumber(last.Key)
	default:
		words, names = t.rules.Cards.Expect(own)
	}
	if len(own) == 0 {
		words = append(words, skips)
	}
	if len(p.Words) == 1 {
		words = append(words, leaves)
	}
	return words, names
}

func expectChange(last score.Word) (words []string, names bool) {
	switch {
	case last.Key == joins:
		return []string{at}, true
	case last.Key == at:
		return nil, false
	case last.Key == leaves || score.IsNumber(last.Key):
		return nil, true
	}
	return []string{joins, leaves}, false
}
