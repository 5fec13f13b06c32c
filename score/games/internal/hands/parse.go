package hands

import (
	"fmt"
	"slices"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/internal/seats"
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
	points, err := seats.Points(d.Words)
	d.Part, d.Words = Part[P]{Seat: d.Seat, Points: score.Some(points), At: d.At}, nil
	return err
}

// Parse implements [score.Referee].
func (t *Table[P]) Parse(p score.Phrase, old *Move[P]) (move Move[P], err error) {
	if p, err = p.Round(t.Playing(), t.isPart); err != nil {
		return move, err
	}
	clauses, err := p.Clauses()
	if err != nil {
		return move, err
	}
	for i, clause := range clauses {
		if slices.ContainsFunc(clauses[:i], func(c score.Clause) bool { return c.Seat == clause.Seat }) {
			return move, seats.NamedTwice(p.Players.Name(clause.Seat), clause.Name.At)
		}
	}
	if move.Changes, err = seats.Parse(p); err != nil || move.Changes != nil {
		return move, err
	}
	var kept []Part[P]
	if old != nil && len(clauses) > 0 && len(clauses) < len(t.Playing()) {
		kept = old.Hand
	}
	if move.Hand, err = t.parseHand(p, clauses, kept, len(t.Playing())); err != nil {
		return move, err
	}
	return move, t.everyone(move.Hand, p.Players)
}

// Part implements [score.PartReferee].
func (t *Table[P]) Part(p score.Phrase) (move Move[P], part score.Part, err error) {
	if i := slices.IndexFunc(p.Words, seats.IsChange); i >= 0 {
		return move, part, p.NotOwn(p.Words[i].At)
	}
	clause := score.Clause{Seat: p.Words[0].Seat.Value, Name: p.Words[0], Words: p.Words[1:]}
	if last := p.Last(); len(clause.Words) == 1 && score.IsNumber(last.Key) && !last.IsCount() {
		clause.Words = []score.Word{{Key: score.Equals, At: last.At}, last} // the sign says that it is points
	}
	if move.Hand, err = t.parseHand(p, []score.Clause{clause}, nil, 1); err != nil {
		return move, part, err
	}
	worth := t.worth(move.Hand[0])
	return move, score.Part{Points: score.Maybe[score.Points]{Value: worth.Points, Known: !move.Hand[0].Skips}, Working: worth.Working}, nil
}

// parseHand reads clauses over the parts that an amendment keeps. Once the hand
// has whole parts, nothing in it may be left for another player to settle.
func (t *Table[P]) parseHand(p score.Phrase, clauses []score.Clause, kept []Part[P], whole int) ([]Part[P], error) {
	var drafts []Draft[P]
	for _, part := range kept {
		drafts = append(drafts, Draft[P]{Part: part, Who: p.Players.Name(part.Seat)})
	}
	for _, clause := range clauses {
		if err := t.Seated(clause.Seat, p.Players, clause.Name.At); err != nil {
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
		if err := t.rules.Cards.Read(drafts, len(drafts) == whole); err != nil {
			return nil, err
		}
	}
	hand := Parts(drafts)
	slices.SortFunc(hand, func(a, b Part[P]) int { return t.Index(a.Seat) - t.Index(b.Seat) })
	return hand, nil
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
	skip := slices.IndexFunc(d.Words, seats.IsSkip)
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
		return t.takePoints(d)
	case t.rules.Cards == nil:
		return t.takePoints(d)
	}
	return nil
}

// takePoints adds sums up first, unless they could be cards.
func (t *Table[P]) takePoints(d *Draft[P]) (err error) {
	if t.rules.Cards == nil {
		if d.Words, err = addUp(d.Words); err != nil {
			return err
		}
	}
	return d.TakePoints()
}
