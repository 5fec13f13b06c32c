package sorter

import (
	"slices"

	rules "github.com/colorama/colorama/rules/sorter"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/internal/seats"
	"github.com/colorama/colorama/score/games/internal/turns"
)

// Expect plays the phrase on a copy of the table, and offers what is legal then.
func (r *referee) Expect(p score.Phrase) (next []string, names bool) {
	acts, err := r.acts(p)
	if err != nil || r.ledger.Won() || slices.ContainsFunc(p.Words, seats.IsChange) {
		return nil, false
	}
	table, seat := r.table, r.turn()
	colors := func(action rules.Action) (words []string) {
		for _, color := range r.legal(table, seat, action) {
			words = append(words, typed(color, p.Players))
		}
		return words
	}
	for _, a := range acts {
		if seat = a.Seat; a.needsColor() {
			return colors(a.Do), false
		}
		if table, err = table.Play(a.move()); a.Wins || err != nil || table.Won() {
			return nil, false
		}
	}
	if last := p.Last(); last.Seat.Known {
		seat = last.Seat.Value
	}
	next = colors(rules.Lay)
	for _, verb := range verbs {
		if table.Check(rules.Move{Seat: int(seat), Action: verb.action}) == nil || len(colors(verb.action)) > 0 {
			next = append(next, verb.word)
		}
	}
	switch {
	case len(p.Words) == 0:
		return nil, true // the 140 colours of CSS would hide the names
	case p.Last().Seat.Known:
		return append(next, turns.Wins), false
	}
	return next, p.Named()
}

// legal lists the colours with which a player may take an action.
func (r *referee) legal(table rules.Table, seat score.Seat, action rules.Action) []rules.Color {
	colors := table.Colors()
	if action == rules.Lay {
		colors = slices.Clone(r.Colors.all())
	}
	return slices.DeleteFunc(colors, func(color rules.Color) bool {
		return table.Check(rules.Move{Seat: int(seat), Action: action, Color: color}) != nil
	})
}
