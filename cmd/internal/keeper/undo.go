package keeper

import (
	"context"
	"fmt"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

// Undo takes back the game's last change.
func (c Client) Undo(ctx context.Context) (view.Update, error) {
	return c.change(ctx, func(ch *change) (*score.Game, error) {
		g, err := ch.logged()
		if err != nil {
			return nil, err
		}
		before := *g
		change, err := g.Undo()
		if err == nil {
			ch.did("Took back %s", describe(&before, change))
		}
		return g, err
	})
}

// Redo restores what Undo took back.
func (c Client) Redo(ctx context.Context) (view.Update, error) {
	return c.change(ctx, func(ch *change) (*score.Game, error) {
		g, err := ch.logged()
		if err != nil {
			return nil, err
		}
		ch.makeCurrent = g.Status() == score.Hidden
		change, err := g.Redo()
		if err == nil {
			ch.did("Restored %s", describe(g, change))
		}
		return g, err
	})
}

// describe names a change that is the last in force in a game.
func describe(g *score.Game, change score.Change) string {
	switch change.Op {
	case score.OpStart:
		return fmt.Sprintf("the whole of game %d.", g.ID)
	case score.OpAdd:
		return quote(g.Entries[len(g.Entries)-1])
	case score.OpInsert:
		return "the inserted " + quote(g.Entries[change.Entry])
	case score.OpAmend:
		return "the amendment of " + quote(g.Entries[change.Entry])
	case score.OpDelete:
		return "the deletion of an entry."
	case score.OpEnd:
		return "the end of the game."
	}
	return "the change to the game's set-up."
}

func quote(entry score.Entry) string { return fmt.Sprintf("entry %s: %s", entry.N, entry.Text) }
