package cmd

import (
	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/score"
)

// A visit is one transaction in the league in use.
type visit struct {
	*db.Tx
	app    *app
	league score.League
}

func (a *app) visiting(fn func(visit) error) func(*db.Tx) error {
	return func(tx *db.Tx) error {
		league, err := tx.League(a.league)
		if err != nil {
			return err
		}
		return fn(visit{tx, a, league})
	}
}

// read runs fn in a transaction that only reads. Nothing is printed in one: a
// slow reader of the output would hold up whoever is scoring.
func read[T any](a *app, fn func(visit) (T, error)) (result T, err error) {
	err = a.store().View(a.ctx, a.visiting(func(v visit) (err error) {
		result, err = fn(v)
		return err
	}))
	return result, err
}

// write runs fn in a transaction that writes. It may run more than once.
func (a *app) write(fn func(visit) error) error { return a.update(a.visiting(fn)) }

// update is write for a command that needs no league.
func (a *app) update(fn func(*db.Tx) error) error {
	if a.wrote = true; a.dryRun {
		return a.store().Rehearse(a.ctx, fn)
	}
	return a.store().Update(a.ctx, fn)
}
