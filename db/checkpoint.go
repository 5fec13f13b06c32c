package db

import (
	"encoding/json"
	"math"
	"slices"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// A checkpoint is a league's table up to and including the game at a position.
//
// It is kept some games behind the league. So whatever an evening does to its
// own games, finishing them out of order, undoing or amending, leaves it valid,
// and the standings cost a short fold however long the history is.
type checkpoint struct {
	at    position
	table *league.Table
}

// wholeLeague is the fold of all of a league's counted games.
func (tx *Tx) wholeLeague(id score.LeagueID) (*league.Table, error) {
	if err := tx.moveCheckpoints(); err != nil {
		return nil, err
	}
	point, err := tx.checkpoint(id)
	if err != nil {
		return nil, err
	}
	return point.table, tx.foldOn(point, id, position{})
}

// checkpoint reads a league's. One that has none starts from nothing.
func (tx *Tx) checkpoint(id score.LeagueID) (point checkpoint, err error) {
	if point.table, err = tx.newTable(id); err != nil {
		return point, err
	}
	var fold []byte
	ok, err := found(tx.get("SELECT date, started, uid, fold FROM checkpoints WHERE league = ?", id).
		Scan(&point.at.date, &point.at.started, &point.at.uid, &fold))
	if ok && (json.Unmarshal(fold, point.table) != nil || slices.Contains(point.table.Lines, nil)) {
		return point, damaged("the stored standings cannot be read")
	}
	return point, err
}

// foldOn adds the games after a checkpoint to its table, up to a position or, with none, to the last.
func (tx *Tx) foldOn(point checkpoint, id score.LeagueID, through position) error {
	return tx.Scan(Filter{League: id, Counted: true, after: point.at, through: through}, func(g *league.Game) error {
		point.table.Add(g)
		return nil
	})
}

// gameChanged notes that a game has come to count, or has stopped counting as it did.
func (tx *Tx) gameChanged(g *league.Game, at position) {
	if earliest, ok := tx.stale[g.League]; g.Status == score.Finished && (!ok || at.compare(earliest) < 0) {
		tx.stale[g.League], tx.unranked[g.League] = at, true
	}
}

// leagueChanged notes that all of a league's figures are to be derived again.
func (tx *Tx) leagueChanged(id score.LeagueID) {
	tx.stale[id], tx.unranked[id] = position{date: math.MinInt32}, true
}

// moveCheckpoints drops the checkpoints that a change has reached, and moves on
// those that have fallen far behind.
func (tx *Tx) moveCheckpoints() error {
	for id, at := range tx.stale {
		if err := tx.exec("DELETE FROM checkpoints WHERE league = ? AND (date, started, uid) >= (?, ?, ?)",
			id, at.date, at.started, at.uid); err != nil {
			return err
		}
		if err := tx.catchUp(id); err != nil {
			return err
		}
	}
	clear(tx.stale)
	return nil
}

func (tx *Tx) catchUp(id score.LeagueID) error {
	recent := Filter{League: id, newestFirst: true}
	if _, err := found(recent.after.scan(tx.get("SELECT date, started, uid FROM checkpoints WHERE league = ?", id))); err != nil {
		return err
	}
	if _, behind, err := tx.nth(recent, 2*tx.lag+1); !behind {
		return err
	}
	to, _, err := tx.nth(recent, tx.lag+1)
	if err != nil {
		return err
	}
	point, err := tx.checkpoint(id)
	if err == nil {
		err = tx.foldOn(point, id, to)
	}
	if err != nil {
		return err
	}
	fold, err := json.Marshal(point.table)
	if err != nil {
		return err
	}
	return tx.exec("REPLACE INTO checkpoints VALUES (?, ?, ?, ?, ?)", id, to.date, to.started, to.uid, fold)
}
