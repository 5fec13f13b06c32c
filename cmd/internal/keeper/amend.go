package keeper

import (
	"context"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

// Amend rewrites the entry numbered n.
func (c Client) Amend(ctx context.Context, n string, words []string) (view.Update, error) {
	return c.AmendWinner(ctx, n, words, "")
}

// AmendWinner is Amend for a result, which may also be given a stated winner.
func (c Client) AmendWinner(ctx context.Context, n string, words []string, winner string) (view.Update, error) {
	return c.change(ctx, onEntry(n, func(ch *change, g *score.Game, i int) (err error) {
		ch.did("Before, %s", quote(g.Entries[i]))
		switch {
		case g.Kind == nil:
			err = ch.amendResult(g, words, winner)
		case winner != "":
			err = score.Unclear("Game %d is won by its totals.", g.ID).Try("--winner is for a result.")
		default:
			err = g.Amend(i, words, ch.enrol)
		}
		if err == nil {
			ch.did("After, %s", quote(g.Entries[i]))
			ch.tell(g, i)
		}
		return err
	}))
}

// Insert adds an entry before the one numbered n.
func (c Client) Insert(ctx context.Context, n string, words []string) (view.Update, error) {
	return c.change(ctx, onEntry(n, func(ch *change, g *score.Game, i int) error {
		if err := g.Insert(i, words, ch.enrol); err != nil {
			return err
		}
		ch.did("Inserted %s", quote(g.Entries[i]))
		ch.tell(g, i)
		return nil
	}))
}

// Delete removes the entry numbered n.
func (c Client) Delete(ctx context.Context, n string) (view.Update, error) {
	return c.change(ctx, onEntry(n, func(ch *change, g *score.Game, i int) error {
		ch.did("Deleted %s", quote(g.Entries[i]))
		return g.Delete(i)
	}))
}

// onEntry makes a step of a change to one entry, whose index it finds.
func onEntry(n string, do func(ch *change, g *score.Game, index int) error) step {
	return on(func(ch *change, g *score.Game) error {
		i, err := g.Find(n)
		if err != nil {
			return err
		}
		return do(ch, g, i)
	})
}
