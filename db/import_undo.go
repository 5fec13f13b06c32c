package db

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/colorama/colorama/score"
)

// An ImportUndone says what taking an import back did.
type ImportUndone struct {
	File string
	// Removed counts the games that it had added, and Reverted those that it had changed.
	Removed, Reverted int
	// Kept are the games left as they are, since what was typed here would be lost.
	Kept       []score.GameID
	SafetyCopy string
}

// An importedGame is what an import did to one game.
type importedGame struct {
	id                      score.GameID
	startedBefore           int64
	headBefore              score.Step
	stepsBefore, stepsAfter int
}

// An importUndoer is an import being taken back.
type importUndoer struct {
	*Tx
	ImportUndone
	id       importID
	settings settingsUndo
}

// UndoImport takes the last import back, after making a safety copy.
func (s *Store) UndoImport(ctx context.Context, dryRun bool) (undone ImportUndone, err error) {
	undo := func(tx *Tx) error {
		u := importUndoer{Tx: tx}
		err := inTurn(u.begin, u.revertChanged, u.remove, u.revertSettings, u.settle, u.dropNames)
		undone = u.ImportUndone
		return err
	}
	if dryRun {
		err = s.Rehearse(ctx, undo)
		return undone, err
	}
	safetyCopy, err := s.updateSafely(ctx, "import-undo", undo)
	undone.SafetyCopy = safetyCopy
	return undone, err
}

func (u *importUndoer) begin() error {
	var settings []byte
	ok, err := found(u.get("SELECT id, file, settings FROM imports ORDER BY id DESC LIMIT 1").Scan(&u.id, &u.File, &settings))
	if !ok {
		return cmp.Or[error](err, score.Illegal("There is no import to take back.").Try("Only an import that changed something is remembered."))
	}
	if json.Unmarshal(settings, &u.settings) != nil {
		return damaged("what import %d changed cannot be read", u.id)
	}
	return u.Did(Deed{})
}

// revertChanged deals with the games that were here before, or have changed since.
func (u *importUndoer) revertChanged() error {
	var games []importedGame
	err := u.each(func(row row) error {
		var g importedGame
		err := row.Scan(&g.id, &g.startedBefore, &g.headBefore, &g.stepsBefore, &g.stepsAfter)
		games = append(games, g)
		return err
	}, `SELECT game, started_before, head_before, steps_before, steps_after FROM imported i WHERE import = ?
		AND (steps_before > 0 OR EXISTS (SELECT 1 FROM changes c WHERE c.game = i.game AND step > steps_after))`, u.id)
	for _, g := range games {
		if err == nil {
			err = u.revert(g)
		}
	}
	return err
}

func (u *importUndoer) revert(g importedGame) error {
	was, err := u.stored(g.id)
	if err != nil || was == nil {
		return err
	}
	record, err := u.record(g.id)
	if err != nil {
		return err
	}
	since := record.Log[min(g.stepsAfter, len(record.Log)):]
	if g.stepsBefore == 0 {
		// A game that was only voided or moved goes with the rest.
		if slices.ContainsFunc(since, func(c score.Change) bool { return c.Op != score.OpEdit }) {
			return u.keep(g.id)
		}
		return nil
	}
	catalog, err := u.Catalog()
	if err != nil {
		return err
	}
	was.steps = min(g.stepsBefore, was.steps)
	record.Log, record.Head, record.Started = record.Log[:was.steps], g.headBefore, time.Unix(0, g.startedBefore)
	// It will not replay if two of the players that it had have been merged.
	before, fault := score.Replay(catalog, record)
	if len(since) > 0 || fault != nil {
		return u.keep(g.id)
	}
	if err := u.exec("DELETE FROM changes WHERE game = ? AND step > ?", g.id, was.steps); err != nil {
		return err
	}
	u.Reverted++
	return u.put(before, was)
}

func (u *importUndoer) keep(id score.GameID) error {
	u.Kept = append(u.Kept, id)
	return u.exec("DELETE FROM imported WHERE import = ? AND game = ?", u.id, id)
}

// remove deletes the games that the import brought, and all trace of it.
func (u *importUndoer) remove() (err error) {
	if u.Removed, err = u.drop("SELECT game FROM imported WHERE import = ?1 AND steps_before = 0", u.id); err != nil {
		return err
	}
	return u.execAll("DELETE FROM deck WHERE import = ?", "UPDATE sheet_games SET dropped = 0 WHERE dropped = ?",
		"DELETE FROM sheet_games WHERE ? AND uid NOT IN (SELECT uid FROM games)",
		"DELETE FROM imported WHERE import = ?", "DELETE FROM imports WHERE id = ?")
}

// dropNames removes the former names that the import brought, and its leagues
// that no game or adjustment has been in.
func (u *importUndoer) dropNames() error {
	const unused = `(SELECT id FROM names WHERE import = ?1 AND id = owner AND kind = 'league'
		AND id NOT IN (SELECT league FROM changes UNION ALL SELECT league FROM adjustments))`
	u.names = newDirectory()
	for _, table := range []string{"seasons", "nights", "ranks", "checkpoints"} {
		if err := u.execAll("DELETE FROM " + table + " WHERE league IN " + unused); err != nil {
			return err
		}
	}
	return u.execAll("UPDATE settings SET league = 1 WHERE league IN "+unused,
		"DELETE FROM names WHERE owner IN "+unused+" OR import = ?1 AND id != owner",
		"UPDATE names SET import = 0 WHERE import = ?")
}

// execAll runs statements whose one parameter is the import.
func (u *importUndoer) execAll(statements ...string) error {
	for _, statement := range statements {
		if err := u.exec(statement, u.id); err != nil {
			return err
		}
	}
	return nil
}
