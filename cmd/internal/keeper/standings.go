package keeper

import (
	"context"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// A Filter narrows or widens the games that figures are over. The zero Filter
// is all of the client's league.
type Filter struct {
	Title score.Name
	// Since and Until are both included.
	Since, Until score.Date
	AllLeagues   bool
}

// readScope is read, for a use case that has a filter.
func readScope[T any](ctx context.Context, c Client, f Filter, fn func(*leagueTx, view.Scope) (T, error)) (T, error) {
	return read(ctx, c, func(tx *leagueTx) (result T, err error) {
		if f.Until != 0 && f.Until < f.Since {
			return result, score.Unclear("The period would start on %s, after it ends on %s.", f.Since, f.Until).Try("Swap the dates.")
		}
		var scope view.Scope
		if !f.AllLeagues {
			scope = view.WholeLeague(tx.league)
		}
		scope.Filter.Since, scope.Filter.Until = f.Since, f.Until
		if f.Title != "" {
			if scope.Filter.Title, scope.Game, err = tx.Title(f.Title); err != nil {
				return result, err
			}
		}
		return fn(tx, scope)
	})
}

// Standings gives the league table and, if asked, a chart of its leaders' ratings.
func (c Client) Standings(ctx context.Context, f Filter, ranking league.Ranking, chart bool) (view.Standings, error) {
	return readScope(ctx, c, f, func(tx *leagueTx, scope view.Scope) (view.Standings, error) {
		standings, err := view.NewStandings(tx.Tx, scope, ranking)
		if err == nil && chart {
			err = standings.AddChart(tx.Tx)
		}
		return standings, err
	})
}

// Why explains a player's row of the league table.
func (c Client) Why(ctx context.Context, f Filter, ranking league.Ranking, name score.Name) (view.Why, error) {
	return readScope(ctx, c, f, func(tx *leagueTx, scope view.Scope) (view.Why, error) {
		member, err := tx.Player(name)
		if err != nil {
			return view.Why{}, err
		}
		return view.NewWhy(tx.Tx, scope, ranking, member.Player)
	})
}

// Stats gives a player's statistics, set against a rival if a second is named.
func (c Client) Stats(ctx context.Context, f Filter, names []score.Name) (view.Stats, error) {
	return readScope(ctx, c, f, func(tx *leagueTx, scope view.Scope) (view.Stats, error) {
		ids := make([]score.PlayerID, len(names))
		for i, name := range names {
			member, err := tx.Player(name)
			if err != nil {
				return view.Stats{}, err
			}
			if ids[i] = member.ID; i > 0 && ids[i] == ids[0] {
				return view.Stats{}, score.Unclear("%s and %s are one player.", names[0], name).Try("Name somebody else as the rival.")
			}
		}
		titles, err := tx.titles()
		if err != nil {
			return view.Stats{}, err
		}
		return view.NewStats(tx.Tx, scope, titles, ids[0], ids[1:]...)
	})
}

// History lists the latest games, or all with a limit of 0. With a player, it
// lists only theirs.
func (c Client) History(ctx context.Context, f Filter, player score.Name, limit int) (view.History, error) {
	return readScope(ctx, c, f, func(tx *leagueTx, scope view.Scope) (view.History, error) {
		if player != "" {
			member, err := tx.Player(player)
			if err != nil {
				return view.History{}, err
			}
			scope.Filter.Player = member.ID
		}
		return view.NewHistory(tx.Tx, scope, limit)
	})
}

// Night gives the night of a date or, with none, the latest.
func (c Client) Night(ctx context.Context, date score.Date) (view.Night, error) {
	return read(ctx, c, func(tx *leagueTx) (view.Night, error) { return view.NewNight(tx.Tx, tx.league, date) })
}

// Report gives all that the league's report shows.
func (c Client) Report(ctx context.Context, f Filter, ranking league.Ranking) (view.Report, error) {
	return readScope(ctx, c, f, func(tx *leagueTx, scope view.Scope) (view.Report, error) {
		titles, err := tx.titles()
		if err != nil {
			return view.Report{}, err
		}
		return view.NewReport(tx.Tx, scope, ranking, titles)
	})
}
