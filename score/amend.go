package score

import (
	"cmp"
	"slices"
	"strings"
)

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

// addsOrSets refuses "Kim +5", which in an amendment has two meanings.
func (p Phrase) addsOrSets() error {
	for i, word := range p.Words {
		if n, signed := strings.CutPrefix(word.Key, "+"); signed && IsNumber(word.Key) && (i == 0 || p.Words[i-1].Seat.Known || !p.Named()) {
			return Unclear("%.40s could be %.40[2]s, or %.40[2]s more than before.", word.Text, n).Mark(word.At).
				Try("Type the whole figure for that entry, with no plus.")
		}
	}
	return nil
}
