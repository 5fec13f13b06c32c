package score

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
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

func (g *Game) hidden() error {
	return Illegal("The start of game %d was undone.", g.ID).Offer("To bring it back", Do("redo").On(g.ID))
}

func (g *Game) voided() error {
	return Illegal("Game %d is void.", g.ID).Offer("Put it back first", Do("game restore", g.ID.String()))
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

// become replaces the game with the replay of a record, if that succeeds.
func (g *Game) become(record Record) error {
	next, err := Replay(g.catalog, record)
	if err == nil {
		*g = *next
	}
	return err
}

// Find gives the index of the entry numbered n.
func (g *Game) Find(n string) (int, error) {
	if i := slices.IndexFunc(g.Entries, func(e Entry) bool { return e.N == n }); i >= 0 {
		return i, nil
	}
	refusal := Unclear("Game %d has no entry %.20q.", g.ID, n)
	if len(g.Entries) == 0 {
		return 0, refusal.Try("Nothing has been scored yet.")
	}
	return 0, refusal.Offer("The last is "+g.Entries[len(g.Entries)-1].N+". To see them all", Do("show").On(g.ID))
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

// Conclude makes a result the whole of the game, in place of the one that it had
// or of a game with nothing scored. An empty note keeps the old one.
func (g *Game) Conclude(result *Result, players Roster, note string) error {
	setup := g.Setup
	setup.Game, setup.Rules, setup.Dealer, setup.HeadStarts = "", nil, 0, nil
	setup.Result, setup.Note = result, cmp.Or(note, setup.Note)
	return g.commit(Change{Op: OpAmend, Setup: &setup, Players: players})
}

// Amend rewrites the entry at an index.
func (g *Game) Amend(index int, args []string, directory Directory) error {
	return g.rewrite(OpAmend, index, g.Entries[index].move, args, directory)
}

// Insert adds an entry before the one at an index.
func (g *Game) Insert(index int, args []string, directory Directory) error {
	return g.rewrite(OpInsert, index, nil, args, directory)
}

// Delete removes the entry at an index.
func (g *Game) Delete(index int) error {
	if g.Kind == nil {
		return g.onlyResult()
	}
	return g.commit(Change{Op: OpDelete, Entry: index})
}

func (g *Game) onlyResult() error {
	return Illegal("Game %d is only a result, which is its one entry.", g.ID).Offer("To take it out of the league", Do("game void", g.ID.String()))
}

// rewrite reads an entry at the table as it stood before the one at an index.
func (g *Game) rewrite(op Op, index int, old Move, args []string, directory Directory) error {
	if g.Kind == nil {
		return g.onlyResult()
	}
	then, moves, err := outline(g.catalog, g.Record)
	if err != nil {
		return err
	}
	if err := then.play(moves[:index]); err != nil {
		return err
	}
	change, err := then.read(args, old, directory)
	if err != nil {
		return err
	}
	change.Op, change.Entry = op, index
	return g.commit(change)
}

// commit appends a change and replays the game, unless that breaks an entry.
func (g *Game) commit(change Change) error {
	record := g.Record
	record.Append(change)
	next, err := Replay(g.catalog, record)
	if err == nil {
		if err = next.Sheet.tooLarge(g.Sheet); err == nil {
			*g = *next
		}
	}
	broken, ok := errors.AsType[*brokenEntry](err)
	if !ok {
		return err
	}
	index := broken.index
	switch change.Op {
	case OpInsert:
		index--
	case OpDelete:
		index++
	}
	entry := g.Entries[max(index, 0)]
	return Illegal("Entry %s (%s) would become illegal. %s", entry.N, entry.Text, broken.refusal.What).
		Try("Amend or delete entry %s first.", entry.N)
}

// End finishes the game on the hands completed so far.
func (g *Game) End() error {
	switch {
	case g.Setup.Void:
		return g.voided()
	case g.Status() != Open:
		return Illegal("Game %d is %s already.", g.ID, g.Status()).Offer("For a rematch", Do("new").On(g.ID))
	}
	return g.commit(Change{Op: OpEnd})
}

// An Edit changes a game's set-up. Its zero fields change nothing.
type Edit struct {
	League League
	Date   Date
	Rules  HouseRules
	Void   Maybe[bool]
	Note   Maybe[string]
}

// Edit changes the game's set-up, and derives everything again.
func (g *Game) Edit(edit Edit) (err error) {
	if g.Head == 0 {
		return g.hidden()
	}
	setup := g.Setup
	if edit.League != (League{}) {
		setup.League = edit.League
	}
	if edit.Date != 0 {
		setup.Date = edit.Date
	}
	if edit.Void.Known {
		setup.Void = edit.Void.Value
	}
	if edit.Note.Known {
		setup.Note = edit.Note.Value
	}
	if g.Kind == nil {
		setup.Result, err = setup.Result.Under(edit.Rules)
	} else {
		rules := HouseRules{}
		maps.Copy(rules, setup.Rules)
		maps.Copy(rules, edit.Rules)
		setup.Rules, err = g.Kind.freeze(rules, g.founders)
	}
	if err != nil || setup.same(&g.Setup) {
		return err
	}
	return g.commit(Change{Op: OpEdit, Setup: &setup})
}

// Undo takes back the last change, and returns it.
func (g *Game) Undo() (Change, error) {
	if g.Head == 0 {
		return Change{}, Illegal("There is nothing more to undo.").Offer(fmt.Sprintf("To bring game %d back", g.ID), Do("redo").On(g.ID))
	}
	record, change := g.Record, g.Log[g.Head-1]
	record.Head = change.After
	return change, g.become(record)
}

// Redo restores the change that was last undone, and returns it.
func (g *Game) Redo() (Change, error) {
	undone := g.Undone()
	if len(undone) == 0 {
		return Change{}, Illegal("There is nothing to redo.").Try("Only what undo took back can be restored.")
	}
	record := g.Record
	record.Head = undone[len(undone)-1]
	return record.Log[record.Head-1], g.become(record)
}
