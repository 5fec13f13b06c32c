package db

import (
	"database/sql"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// A bundle holds the summaries of a run of a league's counted games in one row,
// and has the position at which the run ends. Fetching a row costs as much as
// folding its game, so bundles halve the time of a fold from the first game, as
// statistics and charts need. They stay behind the checkpoint.

// bundles visits a league's, in order.
func (tx *Tx) bundles(id score.LeagueID, visit func(position, []byte) error) error {
	return tx.each(func(r row) error {
		var (
			at    position
			games sql.RawBytes
		)
		if err := r.Scan(&at.date, &at.started, &at.uid, &games); err != nil {
			return err
		}
		return visit(at, games)
	}, "SELECT date, started, uid, games FROM bundles WHERE league = ? ORDER BY date, started, uid", id)
}

// scanBundles begins a scan from a league's first game, and says how far it got.
func (tx *Tx) scanBundles(f Filter, visit func(*league.Game) error) (reached position, err error) {
	var u unpacker
	_, to := f.bounds()
	err = tx.bundles(f.League, func(at position, games []byte) error {
		if to != (position{}) && at.compare(to) > 0 {
			return errStop
		}
		for r := (reader{data: games}); !r.done(); {
			if err := f.offer(&u, r.bytes(), visit); err != nil {
				return err
			}
		}
		reached = at
		return nil
	})
	return reached, err
}

func (tx *Tx) packBundle(id score.LeagueID, from, to position) ([]byte, error) {
	games := packer{}
	err := tx.scan(Filter{League: id, Counted: true, after: from, through: to}, func(g *league.Game) error {
		games.putBytes(pack(g))
		return nil
	}, "summary")
	return games, err
}

// saveBundles adds as many whole bundles as fit before a position.
func (tx *Tx) saveBundles(id score.LeagueID, through position) error {
	var from position
	if _, err := found(from.scan(tx.get(
		"SELECT date, started, uid FROM bundles WHERE league = ? ORDER BY date DESC, started DESC, uid DESC LIMIT 1", id))); err != nil {
		return err
	}
	for {
		to, ok, err := tx.nth(Filter{League: id, after: from, through: through}, tx.bundle)
		if !ok {
			return err
		}
		games, err := tx.packBundle(id, from, to)
		if err != nil {
			return err
		}
		if err := tx.exec("INSERT INTO bundles VALUES (?, ?, ?, ?, ?)", id, to.date, to.started, to.uid, games); err != nil {
			return err
		}
		from = to
	}
}
