package keeper

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/score"
)

// Undo takes back the game's last change.
func (c Client) Undo(ctx context.Context) (view.Update, error) {
	return c.change(ctx, func(ch *change) (*score.Game, error) {
		deed, err := ch.LastDeed()
		if err != nil {
			return nil, err
		}
		g, err := ch.gameToUndo(deed)
		if err != nil {
			return nil, orInverse(err, deed)
		}
		before := *g
		undone, err := g.Undo()
		if err != nil {
			return nil, orInverse(err, deed)
		}
		what := describe(&before, undone)
		ch.did("Took back %s", what)
		ch.deed = &db.Deed{What: fmt.Sprintf("an undo in game %d", g.ID), Game: g.ID, Inverse: score.Do("redo").On(g.ID)}
		// A prompt's undo is not in doubt because another table has changed its own game.
		otherDeed := deed.What != "" && deed.Game != g.ID && !deed.Doubted
		if otherDeed && c.Game == 0 && (deed.Game == 0 || c.Prompt == nil) {
			ch.doubtUndo(g, what, deed)
		}
		return g, nil
	})
}

// doubtUndo doubts an undo that may have been meant for the last thing done.
func (ch *change) doubtUndo(g *score.Game, what string, deed db.Deed) {
	var inverse score.Advice
	if deed.Inverse.Verb != "" {
		inverse = score.Advice{Text: "To take back " + deed.What, Action: deed.Inverse}
	}
	ch.doubt(slip{
		reason:   fmt.Sprintf("The last thing done was %s, but undo is for game %d, and takes back %s.", deed.What, g.ID, strings.TrimSuffix(what, ".")),
		question: "Take that back?", instead: inverse,
		remedy: score.Advice{Text: "To restore that", Action: score.Do("redo").On(g.ID)},
	})
	if ch.client.Sure && inverse.Text != "" {
		ch.notes = append(ch.notes, inverse)
	}
}

// orInverse adds to a refusal of undo what would take back the last thing done.
func orInverse(err error, deed db.Deed) error {
	if refusal, ok := errors.AsType[*score.Refusal](err); ok && deed.Inverse.Verb != "" {
		return refusal.Offer("To take back "+deed.What, deed.Inverse)
	}
	return err
}

// Redo restores what Undo took back.
func (c Client) Redo(ctx context.Context) (view.Update, error) {
	return c.change(ctx, func(ch *change) (*score.Game, error) {
		g, err := ch.gameToUndo(db.Deed{})
		if err != nil {
			return nil, err
		}
		ch.makeCurrent = g.Status() == score.Hidden
		redone, err := g.Redo()
		if err == nil {
			ch.did("Restored %s", describe(g, redone))
		}
		return g, err
	})
}

// gameToUndo finds the game that undo or redo is for, even a hidden one.
func (tx *leagueTx) gameToUndo(last db.Deed) (*score.Game, error) {
	if id := cmp.Or(tx.client.Game, tx.prompt().last, tx.prompt().game); id != 0 {
		return tx.Game(id)
	}
	switch focus, err := tx.Focus(tx.league); {
	case err != nil:
		return nil, err
	case focus.Hidden != 0:
		return tx.Game(focus.Hidden)
	case !focus.Current.Known:
		refusal := tx.noGame()
		refusal.Illegal = true // there is nothing to take back, as at the start of any log
		return nil, refusal
	case last.Doubted && last.Game == focus.Current.Value.ID:
		return tx.game()
	}
	return tx.onlyGame()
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
		if g.Kind == nil {
			return "the result " + g.Entries[0].Text
		}
		return "the amendment of " + quote(g.Entries[change.Entry])
	case score.OpDelete:
		return "the deletion of an entry."
	case score.OpEnd:
		return "the end of the game."
	}
	return "the change to the game's set-up."
}

func quote(entry score.Entry) string { return fmt.Sprintf("entry %s: %s", entry.N, entry.Text) }
