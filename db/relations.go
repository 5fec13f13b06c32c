package db

import (
	_ "embed"
	"iter"
	"strings"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// views defines results and standings. They put today's names to the rows of
// placings and ranks, which are written here and which only verify reads.
//
//go:embed views.sql
var views string

// makeViews replaces whatever has the views' names.
func (tx *Tx) makeViews() error {
	drops, err := column[string](tx, "SELECT 'DROP ' || type || ' ' || name || ';' FROM sqlite_schema WHERE name IN ('results', 'standings')")
	if err != nil {
		return err
	}
	return tx.exec(strings.Join(drops, "") + views)
}

// placed yields the seats that have a row in results.
func placed(g *league.Game) iter.Seq2[int, *league.Seat] {
	return func(yield func(int, *league.Seat) bool) {
		for i := range g.Seats {
			if g.Status == score.Finished && g.Seats[i].Place != 0 && !yield(i, &g.Seats[i]) {
				return
			}
		}
	}
}

// partnered reports whether a game's ith player is one of a side of several.
func partnered(g *league.Game, i int) bool {
	side := g.Seats[i].Side
	return i > 0 && g.Seats[i-1].Side == side || i+1 < len(g.Seats) && g.Seats[i+1].Side == side
}

// addPlacings writes a game's rows, if it counts.
func (tx *Tx) addPlacings(g *league.Game) error {
	for i, seat := range placed(g) {
		var side, total any // null, unless set
		if partnered(g, i) {
			side = int64(seat.Side)
		}
		if seat.Total.Known {
			total = float64(seat.Total.Value.Rounded())
		}
		if err := tx.insert(intoPlacings, int64(g.ID), int64(i), int64(g.Title), int64(seat.Player), side, total, int64(seat.Place)); err != nil {
			return err
		}
	}
	return nil
}

// A standingRow is one row of a league's plain standings.
type standingRow struct {
	player            score.PlayerID
	rank, played, won int
	points, rating    float64
}

// saveRanks rewrites the standings of the leagues in which anything has moved.
func (tx *Tx) saveRanks() error {
	for id := range tx.unranked {
		rows, err := tx.plainStandings(id)
		if err != nil {
			return err
		}
		if err := tx.exec("DELETE FROM ranks WHERE league = ?", id); err != nil {
			return err
		}
		for i, r := range rows {
			if err := tx.insert(intoRanks, int64(id), int64(i), int64(r.rank), int64(r.player), int64(r.played), int64(r.won), r.points, r.rating); err != nil {
				return err
			}
		}
	}
	clear(tx.unranked)
	return nil
}

// rankAgain notes that who is in the standings has changed, in any league.
func (tx *Tx) rankAgain() error {
	leagues, err := tx.Leagues()
	for _, l := range leagues {
		tx.unranked[l.ID] = true
	}
	return err
}
