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

// Ranked is the fold of some games, with the rows of the standings that it makes.
type Ranked struct {
	*league.Table
	// Rows leave out guests and the retired. Those who share a rank are in order of name.
	Rows []league.Standing
	// Season has the rules with the ranking laid over them, and only the adjustments that count.
	Season league.Season
	Names  Names
}

// Ranked folds a filter's counted games, and ranks their players. If there is a
// watch, it is shown the table after every game.
func (tx *Tx) Ranked(f Filter, ranking league.Ranking, watch func(*league.Game, *league.Table)) (Ranked, error) {
	var (
		table *league.Table
		err   error
	)
	if watch == nil {
		table, err = tx.Standings(f)
	} else {
		table, err = tx.Fold(f, watch)
	}
	if err != nil {
		return Ranked{}, err
	}
	return tx.Rank(table, f, ranking)
}

// Rank is [Tx.Ranked] for games that have been folded already.
func (tx *Tx) Rank(table *league.Table, f Filter, ranking league.Ranking) (r Ranked, err error) {
	if r.Season, err = tx.Season(f.League); err != nil {
		return r, err
	}
	if r.Names, err = tx.Names(); err != nil {
		return r, err
	}
	r.Season.Rules = r.Season.Rules.Under(ranking)
	r.Season.Adjustments = slices.DeleteFunc(r.Season.Adjustments, func(a league.Adjustment) bool {
		return a.Deleted || f.Title != 0 || !f.spans(a.Date)
	})
	r.Table, r.Rows = table, table.Rank(ranking, r.Season.Adjustments, func(id score.PlayerID) bool { return !r.Names.Retired(id) && !r.Names.Guest(id) })
	slices.SortFunc(r.Rows, func(a, b league.Standing) int {
		if a.Rank != b.Rank {
			return a.Rank - b.Rank
		}
		return cmp.Compare(r.Names.Player(a.Player).Key(), r.Names.Player(b.Player).Key())
	})
	return r, nil
}

// Of is one player's row. One who is not in the standings has no rank.
func (r Ranked) Of(player score.PlayerID) league.Standing {
	if i := slices.IndexFunc(r.Rows, func(s league.Standing) bool { return s.Player == player }); i >= 0 {
		return r.Rows[i]
	}
	return r.Unranked(player, r.Season.Adjustments)
}

// plainStandings are a league's rows with no filter or flag.
func (tx *Tx) plainStandings(id score.LeagueID) (rows []standingRow, err error) {
	ranked, err := tx.Ranked(Filter{League: id}, league.Ranking{}, nil)
	for _, s := range ranked.Rows {
		rows = append(rows, standingRow{s.Player, s.Rank, s.Played, s.Won, s.Points, float64(s.Rating.Rounded())})
	}
	return rows, err
}

// spans reports whether a date is within the filter's period.
func (f *Filter) spans(date score.Date) bool {
	return date >= f.Since && (f.Until == 0 || date <= f.Until)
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
		if err == nil && f.keeps(g) && f.spans(g.Date) {
			ids = append(ids, g.ID)
		}
		return err
	}, "SELECT summary FROM games INDEXED BY games_open WHERE status = 'open' AND ?1 IN (0, league) ORDER BY id DESC", f.League)
	return ids, err
}
