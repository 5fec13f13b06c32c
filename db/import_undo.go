package db

import (
	"cmp"
	"errors"
	"slices"

	"github.com/colorama/colorama/score"
)

// A Recall says what taking an import back did.
type Recall struct {
	File string
	// Removed counts the games that it had added, and Reverted those that it had changed.
	Removed, Reverted int
	// Kept are the games that have been scored here since.
	Kept []score.GameID
}

// An importedGame is what an import did to one game.
type importedGame struct {
	id                      score.GameID
	headBefore              score.Step
	stepsBefore, stepsAfter int
}

// UndoImport takes the last import back.
func (tx *Tx) UndoImport() (recall Recall, err error) {
	var (
		id                      importID
		namesBefore, namesAfter nameID
		games                   []importedGame
	)
	ok, err := found(tx.get("SELECT id, file, names_before, names_after FROM imports ORDER BY id DESC LIMIT 1").
		Scan(&id, &recall.File, &namesBefore, &namesAfter))
	if !ok {
		return recall, cmp.Or[error](err, score.Illegal("There is no import to take back.").Try("To take back an entry, type undo."))
	}
	if err := tx.each(func(r row) error {
		var g importedGame
		err := r.Scan(&g.id, &g.headBefore, &g.stepsBefore, &g.stepsAfter)
		games = append(games, g)
		return err
	}, "SELECT game, head_before, steps_before, steps_after FROM imported WHERE import = ?", id); err != nil {
		return recall, err
	}
	for _, g := range games {
		if err := tx.recall(g, &recall); err != nil {
			return recall, err
		}
	}
	for _, statement := range []string{
		"DELETE FROM deck WHERE import = ?", "DELETE FROM imported WHERE import = ?", "DELETE FROM imports WHERE id = ?",
	} {
		if err := tx.exec(statement, id); err != nil {
			return recall, err
		}
	}
	if err := tx.settle(); err != nil {
		return recall, err
	}
	tx.names = newDirectory()
	return recall, tx.dropLeagues(namesBefore, namesAfter)
}

// recall undoes what an import did to a game, unless that would lose entries typed here.
func (tx *Tx) recall(g importedGame, recall *Recall) error {
	was, err := tx.stored("id", int64(g.id))
	if err != nil || was == nil {
		return err
	}
	var record score.Record
	if g.stepsBefore > 0 || was.steps > g.stepsAfter {
		if record, err = tx.record(g.id); err != nil {
			return err
		}
		if slices.ContainsFunc(record.Log[min(g.stepsAfter, len(record.Log)):], func(c score.Change) bool { return c.Move != nil }) {
			recall.Kept = append(recall.Kept, g.id)
			return nil
		}
	}
	if err := tx.exec("DELETE FROM changes WHERE game = ? AND step > ?", int64(g.id), g.stepsBefore); err != nil {
		return err
	}
	if g.stepsBefore == 0 {
		recall.Removed++
		return errors.Join(tx.account(was, nil, position{}), tx.exec("DELETE FROM games WHERE id = ?", int64(g.id)))
	}
	recall.Reverted++
	record.Log, record.Head, was.steps = record.Log[:g.stepsBefore], g.headBefore, g.stepsBefore
	before, err := tx.replay(record)
	if err != nil {
		return err
	}
	return tx.put(before, was)
}

// dropLeagues removes the leagues among some names that no game has been in.
func (tx *Tx) dropLeagues(after, through nameID) error {
	const unused = `SELECT id FROM names WHERE kind = 'league' AND id = owner AND id > ?1 AND id <= ?2
		AND id NOT IN (SELECT league FROM changes)`
	return errors.Join(
		tx.exec("UPDATE settings SET league = 1 WHERE league IN ("+unused+")", after, through),
		tx.exec("DELETE FROM names WHERE owner IN ("+unused+")", after, through))
}
