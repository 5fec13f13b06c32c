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

// saveCheckpoints drops the checkpoints that a change has reached, and moves
// on those that have fallen far behind.
func (tx *Tx) saveCheckpoints() error {
	for id, at := range tx.stale {
		if err := tx.exec("DELETE FROM checkpoints WHERE league = ? AND (date, started, uid) >= (?, ?, ?)",
			id, at.date, at.started, at.uid); err != nil {
			return err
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
	// back is the position some games from the end, if the checkpoint is before it.
	back := func(games int) (at position, ok bool, err error) {
		query, args := Filter{League: id, after: point.at, newestFirst: true}.query("date, started, uid")
		ok, err = found(at.scan(tx.get(query+" LIMIT 1 OFFSET ?", append(args, games)...)))
		return at, ok, err
	}
	if _, behind, err := back(2 * tx.lag); !behind {
		return err
	}
	to, _, err := back(tx.lag)
	if err != nil {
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
