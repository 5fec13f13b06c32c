// Package keeper does everything that a scorekeeper does: it starts games,
// finds the one that an entry is for, records, amends and undoes, and asks when
// something looks like a slip. The command line, the prompt and the phones are
// its three clients, and it knows nothing of any of them.
//
// A use case is one transaction. Its error is a [score.Refusal], a [Doubt] or
// [Stale], and anything else is a failure. With an error, nothing is stored.
package keeper

import (
	"context"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/rules/colorama"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games"
)

// A Client is who is asking, and about what. It is a small value, to be copied
// and changed for each request. Only Store is needed.
type Client struct {
	Store *db.Store
	// House gives the owner's rules for a kind of game.
	House func(*score.Kind) (score.HouseRules, error)
	// League is empty for the one in use, and Game is 0 for the current one.
	League score.Name
	Game   score.GameID
	// Rehearsing does all that a change would, and keeps none of it.
	Rehearsing bool
	// Sure answers every doubt with yes, and makes a note of it.
	Sure bool
	// Saw, if set, is the version of Game that a change is meant for.
	Saw score.Version
	// Request, if set, is the key of a change. One that has been made is not made again.
	Request string
	// Prompt is set for a prompt, which stays with its own game.
	Prompt *Prompt
}

// Kinds are the games on offer, without what the owner has taught of the deck.
func Kinds() score.Catalog { return games.All(colorama.Deck{}) }

// houseRules are the owner's for a kind of game.
func (c Client) houseRules(kind *score.Kind) (score.HouseRules, error) {
	if c.House == nil {
		return score.HouseRules{}, nil
	}
	return c.House(kind)
}

// A leagueTx is one transaction in a client's league.
type leagueTx struct {
	*db.Tx
	client Client
	league score.League
	// notes and doubts are gathered as the use case goes.
	notes  view.Notes
	doubts Doubt
	// undoable is the index of the last note of a doubt that undo would put right.
	undoable score.Maybe[int]
}

// quietly is the same transaction, with its notes and doubts thrown away.
func (tx *leagueTx) quietly() *leagueTx {
	return &leagueTx{Tx: tx.Tx, client: tx.client, league: tx.league}
}

// read runs fn in a transaction that only reads.
func read[T any](ctx context.Context, c Client, fn func(*leagueTx) (T, error)) (result T, err error) {
	err = c.Store.View(ctx, inLeague(c, fn, &result))
	return result, err
}

// write runs fn in a transaction that writes, and rolls it back if fn has
// raised a doubt that is still to be answered. fn may run more than once.
func write[T any](ctx context.Context, c Client, fn func(*leagueTx) (T, error)) (result T, err error) {
	err = c.update(ctx, inLeague(c, fn, &result))
	return result, err
}

// update is write for a use case that needs no league, and has no doubts.
func (c Client) update(ctx context.Context, fn func(*db.Tx) error) error {
	if c.Rehearsing {
		return c.Store.Rehearse(ctx, fn)
	}
	return c.Store.Update(ctx, fn)
}

func inLeague[T any](c Client, fn func(*leagueTx) (T, error), result *T) func(*db.Tx) error {
	return func(dbTx *db.Tx) (err error) {
		tx := &leagueTx{Tx: dbTx, client: c}
		if tx.league, err = dbTx.League(c.League); err != nil {
			return err
		}
		if *result, err = fn(tx); err == nil && len(tx.doubts.Reasons) > 0 {
			return &tx.doubts
		}
		return err
	}
}

func (tx *leagueTx) today() score.Date { return score.DateOf(tx.Now) }

// date is the day of a new game: the one given, or today.
func (tx *leagueTx) date(given score.Date) score.Date {
	if given == 0 {
		return tx.today()
	}
	if given > tx.today() {
		tx.notes.Add("The date %s is in the future.", given)
	}
	return given
}
