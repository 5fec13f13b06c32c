package score

import (
	"errors"
	"fmt"
)

func (g *Game) hidden() error {
	return Illegal("The start of game %d was undone.", g.ID).Offer("To bring it back", Do("redo").On(g.ID))
}

func (g *Game) voided() error {
	return Illegal("Game %d is void.", g.ID).Offer("Put it back first", Do("game restore", g.ID.String()))
}

// become replaces the game with the replay of a record, if that succeeds.
func (g *Game) become(record Record) error {
	next, err := Replay(g.catalog, record)
	if err == nil {
		*g = *next
	}
	return err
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

// tooLarge refuses a change that takes a total to a billion. It is no part of
// replaying a game, since older versions stored such totals.
func (s Sheet) tooLarge(before Sheet) error {
	largest := func(s Sheet) (most Points) {
		for _, row := range s.Rows {
			most = max(most, row.Total, -row.Total)
		}
		return most
	}
	if most := largest(s); most >= Billion && most > largest(before) {
		return Unclear("That would take a total to a billion or more.").Try("Totals must stay below a billion.")
	}
	return nil
}
