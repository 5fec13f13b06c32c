package sorter

import (
	rules "github.com/colorama/colorama/rules/sorter"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/internal/turns"
)

// Expect plays the phrase on a copy of the table, and offers what is legal then.
func (r *referee) Expect(p score.Phrase) (words []string, names bool) {
	clauses, err := p.Clauses()
	if err != nil || r.ledger.Won() {
		return nil, false
	}
	if len(clauses) == 0 {
		return nil, true
	}
	table := r.table
	for _, clause := range clauses {
		acts, err := r.read(clause)
		if err != nil {
			return nil, false
		}
		for _, a := range acts {
			if a.needsColor() {
				return r.legal(table, a.Seat, a.Do, p.Players), false
			}
			if table, err = table.Play(a.move()); a.Wins || err != nil || table.Won() {
				return nil, false
			}
		}
	}
	seat := clauses[len(clauses)-1].Seat
	words = r.legal(table, seat, rules.Lay, p.Players)
	for _, verb := range verbs {
		if table.Check(rules.Move{Seat: int(seat), Action: verb.action}) == nil || len(r.legal(table, seat, verb.action, p.Players)) > 0 {
			words = append(words, verb.word)
		}
	}
	if p.Last().Seat.Known {
		return append(words, turns.Wins), false
	}
	return words, true
}

// legal lists the colours with which a player may take an action.
func (r *referee) legal(table rules.Table, seat score.Seat, action rules.Action, players score.Roster) []string {
	colors := table.Colors()
	if action == rules.Lay {
		colors = r.Colors.all()
	}
	var words []string
	for _, color := range colors {
		if table.Check(rules.Move{Seat: int(seat), Action: action, Color: color}) == nil {
			words = append(words, typed(color, players))
		}
	}
	return words
}
