package db

import (
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// Standings folds a filter's counted games.
func (tx *Tx) Standings(f Filter) (*league.Table, error) {
	point := new(checkpoint)
	if f.League != 0 && f == (Filter{League: f.League}) {
		err := tx.saveCheckpoints()
		if err == nil {
			point, err = tx.checkpoint(f.League)
		}
		if err != nil {
			return nil, err
		}
	}
	return &point.table, tx.resume(point, f)
}

// resume folds the filter's games that come after a checkpoint into it.
func (tx *Tx) resume(point *checkpoint, f Filter) error {
	f.after, f.Counted, point.at = point.at, true, f.through
	return tx.Scan(f, func(g *league.Game) error {
		point.table.Add(g)
		return nil
	})
}

// unsettle notes that a game has come to count, or has stopped counting as it did.
func (tx *Tx) unsettle(g *league.Game, at position) {
	if earliest, ok := tx.stale[g.League]; g.Status == score.Finished && (!ok || at.compare(earliest) < 0) {
		tx.stale[g.League] = at
	}
}

// saveCheckpoints drops the checkpoints and bundles that a change has reached,
// and moves on those that have fallen far behind.
func (tx *Tx) saveCheckpoints() error {
	for id, at := range tx.stale {
		for _, table := range []string{"checkpoints", "bundles"} {
			if err := tx.exec("DELETE FROM "+table+" WHERE league = ? AND (date, started, uid) >= (?, ?, ?)",
				id, at.date, at.started, at.uid); err != nil {
				return err
			}
		}
		if err := tx.advance(id); err != nil {
			return err
		}
	}
	clear(tx.stale)
	return nil
}

func (tx *Tx) advance(id score.LeagueID) error {
	point := new(checkpoint)
	if _, err := found(point.at.scan(tx.get("SELECT date, started, uid FROM checkpoints WHERE league = ?", id))); err != nil {
		return err
	}
	recent := Filter{League: id, after: point.at, newestFirst: true}
	if _, behind, err := tx.nth(recent, 2*tx.lag+1); !behind {
		return err
	}
	to, _, err := tx.nth(recent, tx.lag+1)
	if err != nil {
		return err
	}
	if err := tx.saveBundles(id, to); err != nil {
		return err
	}
	if point, err = tx.checkpoint(id); err != nil {
		return err
	}
	if err := tx.resume(point, Filter{League: id, through: to}); err != nil {
		return err
	}
	return tx.exec("REPLACE INTO checkpoints VALUES (?, ?, ?, ?, ?)", id, to.date, to.started, to.uid, packTable(&point.table))
}
