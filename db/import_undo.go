package db

import (
	"cmp"
	"slices"
	"time"

	"github.com/colorama/colorama/score"
)

// A Recall says what taking an import back did.
type Recall struct {
	File string
	// Removed counts the games that it had added, and Reverted those that it had changed.
	Removed, Reverted int
	// Kept are the games left as they are, since what was typed here would be lost.
	Kept []score.GameID
}

// An importedGame is what an import did to one game.
type importedGame struct {
	id                      score.GameID
	startedBefore           int64
	headBefore              score.Step
	stepsBefore, stepsAfter int
}

// A recaller is an import being taken back.
type recaller struct {
	*Tx
	Recall
	id importID
}

// UndoImport takes the last import back.
func (tx *Tx) UndoImport() (Recall, error) {
	r := recaller{Tx: tx}
	ok, err := found(tx.get("SELECT id, file FROM imports ORDER BY id DESC LIMIT 1").Scan(&r.id, &r.File))
	if !ok {
		return Recall{}, cmp.Or[error](err, score.Illegal("There is no import to take back.").Try("To take back an entry, type undo."))
	}
	for _, step := range []func() error{r.revertChanged, r.remove, r.settle, r.dropNames} {
		if err := step(); err != nil {
			return Recall{}, err
		}
	}
	return r.Recall, nil
}

// revertChanged deals with the games that were here before, or have changed since.
func (r *recaller) revertChanged() error {
	var games []importedGame
	err := r.each(func(row row) error {
		var g importedGame
		err := row.Scan(&g.id, &g.startedBefore, &g.headBefore, &g.stepsBefore, &g.stepsAfter)
		games = append(games, g)
		return err
	}, `SELECT game, started_before, head_before, steps_before, steps_after FROM imported i WHERE import = ?
		AND (steps_before > 0 OR EXISTS (SELECT 1 FROM changes c WHERE c.game = i.game AND step > steps_after))`, r.id)
	for _, g := range games {
		if err == nil {
			err = r.revert(g)
		}
	}
	return err
}

func (r *recaller) revert(g importedGame) error {
	was, err := r.stored(g.id)
	if err != nil || was == nil {
		return err
	}
	record, err := r.record(g.id)
	if err != nil {
		return err
	}
	since := record.Log[min(g.stepsAfter, len(record.Log)):]
	if g.stepsBefore == 0 {
		// A game that was only voided or moved goes with the rest.
		if slices.ContainsFunc(since, func(c score.Change) bool { return c.Op != score.OpEdit }) {
			return r.keep(g.id)
		}
		return nil
	}
	catalog, err := r.Catalog()
	if err != nil {
		return err
	}
	was.steps = min(g.stepsBefore, was.steps)
	record.Log, record.Head, record.Started = record.Log[:was.steps], g.headBefore, time.Unix(0, g.startedBefore)
	// It will not replay if two of the players that it had have been merged.
	before, fault := score.Replay(catalog, record)
	if len(since) > 0 || fault != nil {
		return r.keep(g.id)
	}
	if err := r.exec("DELETE FROM changes WHERE game = ? AND step > ?", g.id, was.steps); err != nil {
		return err
	}
	r.Reverted++
	return r.put(before, was)
}

func (r *recaller) keep(id score.GameID) error {
	r.Kept = append(r.Kept, id)
	return r.exec("DELETE FROM imported WHERE import = ? AND game = ?", r.id, id)
}

// added selects the games that the import brought.
const added = "(SELECT game FROM imported WHERE import = ?1 AND steps_before = 0)"

// remove deletes the games that the import brought, and all trace of it.
func (r *recaller) remove() error {
	err := r.each(func(row row) error {
		var was storedGame
		if err := row.Scan(&was.at.date, &was.at.started, &was.at.uid, &was.summary); err != nil {
			return err
		}
		r.Removed++
		return r.account(&was, nil, position{})
	}, "SELECT date, started, uid, summary FROM games WHERE id IN "+added, r.id)
	if err != nil {
		return err
	}
	return r.execAll("DELETE FROM changes WHERE game IN "+added, "DELETE FROM games WHERE id IN "+added,
		"DELETE FROM deck WHERE import = ?", "DELETE FROM imported WHERE import = ?", "DELETE FROM imports WHERE id = ?")
}

// dropNames removes the former names that the import brought, and its leagues
// that no game has been in.
func (r *recaller) dropNames() error {
	const unused = "(SELECT id FROM names WHERE import = ?1 AND id = owner AND id NOT IN (SELECT league FROM changes))"
	r.names = newDirectory()
	return r.execAll("UPDATE settings SET league = 1 WHERE league IN "+unused,
		"DELETE FROM names WHERE owner IN "+unused+" OR import = ?1 AND id != owner",
		"UPDATE names SET import = 0 WHERE import = ?")
}

// execAll runs statements whose one parameter is the import.
func (r *recaller) execAll(statements ...string) error {
	for _, statement := range statements {
		if err := r.exec(statement, r.id); err != nil {
			return err
		}
	}
	return nil
}
