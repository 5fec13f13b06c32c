package db

import (
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// Standings folds a filter's counted games.
func (tx *Tx) Standings(f Filter) (*league.Table, error) {
	if f.League != 0 && f == (Filter{League: f.League}) {
		return tx.wholeLeague(f.League)
	}
	return tx.Fold(f, func(*league.Game, *league.Table) {})
}

// newTable is an empty fold for a league.
func (tx *Tx) newTable(score.LeagueID) (*league.Table, error) { return new(league.Table), nil }

// plainStandings are the rows of a league's standings, with no filter.
func (tx *Tx) plainStandings(id score.LeagueID) (rows []standingRow, err error) {
	table, err := tx.wholeLeague(id)
	if err != nil {
		return nil, err
	}
	names, err := tx.Names()
	for _, s := range table.Rank(league.ByPoints, func(l *league.Line) bool { return !names.Retired(l.Player) && !names.Guest(l.Player) }) {
		rows = append(rows, standingRow{s.Player, s.Rank, s.Played, s.Won, s.Points, float64(s.Rating.Rounded())})
	}
	return rows, err
}
