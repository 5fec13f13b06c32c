package db

import (
	"cmp"
	"slices"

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

// newTable is an empty fold under a league's rules.
func (tx *Tx) newTable(id score.LeagueID) (*league.Table, error) {
	season, err := tx.Season(id)
	return &league.Table{Rules: season.Rules}, err
}

// Rank makes the rows of the standings from the fold of a filter's games. It
// leaves out guests and the retired, and puts those who share a rank in order of name.
func (tx *Tx) Rank(table *league.Table, f Filter, ranking league.Ranking) ([]league.Standing, error) {
	adjustments, err := tx.Adjustments(f)
	if err != nil {
		return nil, err
	}
	names, err := tx.Names()
	if err != nil {
		return nil, err
	}
	standings := table.Rank(ranking, adjustments, func(id score.PlayerID) bool { return !names.Retired(id) && !names.Guest(id) })
	slices.SortFunc(standings, func(a, b league.Standing) int {
		if a.Rank != b.Rank {
			return a.Rank - b.Rank
		}
		return cmp.Compare(names.Player(a.Player).Key(), names.Player(b.Player).Key())
	})
	return standings, nil
}

// plainStandings are a league's rows with no filter or flag.
func (tx *Tx) plainStandings(id score.LeagueID) ([]standingRow, error) {
	table, err := tx.wholeLeague(id)
	if err != nil {
		return nil, err
	}
	standings, err := tx.Rank(table, Filter{League: id}, league.Ranking{})
	rows := make([]standingRow, len(standings))
	for i, s := range standings {
		rows[i] = standingRow{s.Player, s.Rank, s.Played, s.Won, s.Points, float64(s.Rating.Rounded())}
	}
	return rows, err
}

// OpenAmong lists the games left open that a filter would take, newest first.
func (tx *Tx) OpenAmong(f Filter) (ids []score.GameID, err error) {
	var u unpacker
	err = tx.each(func(r row) error {
		var summary []byte
		if err := r.Scan(&summary); err != nil {
			return err
		}
		g, err := u.unpack(summary)
		if err == nil && f.keeps(g) && f.Spans(g.Date) {
			ids = append(ids, g.ID)
		}
		return err
	}, "SELECT summary FROM games INDEXED BY games_open WHERE status = 'open' AND ?1 IN (0, league) ORDER BY id DESC", f.League)
	return ids, err
}
