package score

import (
	"cmp"
	"errors"
	"slices"
	"strings"
)

// Add records an entry.
func (g *Game) Add(args []string, directory Directory) error {
	over := Illegal("Game %d is over.", g.ID).Try("If that is a slip, undo or amend puts it right.").
		Offer("For a rematch", Do("new").On(g.ID))
	switch {
	case g.Head == 0:
		return g.hidden()
	case g.Setup.Void:
		return g.voided()
	case g.Kind == nil:
		return over
	}
	wasOver, before, sheet := g.Over(), g.Record, g.Sheet
	change, err := g.read(args, nil, directory)
	if wasOver && !g.corrected(err) {
		err = over
	}
	if err == nil {
		change.Op = OpAdd
		g.Append(change)
		err = cmp.Or(g.tally(), g.Sheet.tooLarge(sheet))
	}
	if err != nil {
		// A referee that has refused may have stopped half way.
		return errors.Join(err, g.become(before))
	}
	return nil
}

// corrected reports whether the entry just read was a correction, or was
// refused as one.
func (g *Game) corrected(err error) bool {
	if err != nil {
		return AsRefusal(err).Corrects
	}
	return g.Entries[len(g.Entries)-1].Corrects
}

// read parses an entry and applies it to the table.
func (g *Game) read(args []string, old Move, directory Directory) (Change, error) {
	p, next, err := g.understand(args, old, directory)
	if err != nil {
		return Change{}, g.address(err)
	}
	change := Change{Move: next.move, Players: p.Players[len(g.Players):]}
	g.Players = p.Players
	return change, g.address(p.Echo(g.enter(next)))
}

// address points the advice of a referee, who knows no ids, at this game.
func (g *Game) address(err error) error {
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		for i := range refusal.Offers {
			switch action := &refusal.Offers[i].Action; {
			case g.ID == 0 && action.Verb == "game edit":
				action.Verb = Again.Verb // the refused entry was to start the game
			case action.Verb != "deck":
				action.Game = g.ID
			}
		}
	}
	return err
}

// understand makes a move of an entry's arguments. The phrase that it returns has
// the roster with whoever joins. When the entry amends another, old is that move.
func (g *Game) understand(args []string, old Move, directory Directory) (Phrase, readyMove, error) {
	r := g.lexer().understand(args, func(p Phrase) (readyMove, error) {
		if err := p.addsOrSets(); err != nil && old != nil {
			return readyMove{}, err
		}
		return g.referee.parse(p, old)
	})
	for seat := len(g.Players); r.err == nil && seat < len(r.Players); seat++ {
		r.Players[seat], r.err = g.Kind.Admit(string(r.Players[seat].Name()), directory)
	}
	return r.Phrase, r.readyMove, r.err
}

// RepeatsHand reports whether the last two entries are the same hand. In a game
// of turns that is nothing odd, and does not count.
func (g *Game) RepeatsHand() bool {
	n, hands := len(g.Entries), g.Sheet.Hands()
	if n < 2 || hands < 2 || !g.Entries[n-1].EndsHand || !g.Entries[n-2].EndsHand || g.Kind.Turns {
		return false
	}
	words := func(e Entry) []string { return slices.Sorted(strings.FieldsSeq(e.Text)) }
	return slices.Equal(words(g.Entries[n-1]), words(g.Entries[n-2])) &&
		!slices.ContainsFunc(g.Sheet.Rows, func(row Row) bool { return row.Scores[hands-1] != row.Scores[hands-2] })
}
