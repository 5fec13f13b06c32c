package keeper

import (
	"cmp"
	"context"
	"slices"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// scoreboardResults is the number of results that a scoreboard lists.
const scoreboardResults = 5

// Scoreboard reads the client's league as the room sees it. If that league has
// been renamed since an earlier scoreboard showed it, this one follows it.
func (c Client) Scoreboard(ctx context.Context, earlier score.League) (view.Scoreboard, error) {
	named := c.League
	c.League = ""
	return read(ctx, c, func(tx *leagueTx) (b view.Scoreboard, err error) {
		if named != "" {
			if tx.league, err = tx.follow(named, earlier.ID); err != nil {
				return b, err
			}
		}
		b = view.Scoreboard{League: tx.league, Today: tx.today()}
		if b.Games, err = tx.onShow(); err != nil {
			return b, err
		}
		if b.Standings, err = view.NewStandings(tx.Tx, view.WholeLeague(tx.league), league.Ranking{}); err != nil {
			return b, err
		}
		scope := b.Standings.Scope
		scope.Filter.Counted = true
		b.Results, err = view.NewHistory(tx.Tx, scope, scoreboardResults)
		b.Club = named != "" || clubLike(b)
		return b, err
	})
}

// clubLike reports whether a league has been run as only a club runs one: with
// rules of its own, a champion, or rounds.
func clubLike(b view.Scoreboard) bool {
	return !b.Standings.Rules.IsZero() || len(b.Standings.Champions) > 0 ||
		slices.ContainsFunc(b.Games, func(g view.Live) bool { return g.Round > 0 }) ||
		slices.ContainsFunc(b.Results.Games, func(g view.Past) bool { return g.Round > 0 })
}

// follow finds a league by its id or, failing that, by its name.
func (tx *leagueTx) follow(name score.Name, id score.LeagueID) (score.League, error) {
	leagues, err := tx.Leagues()
	if err != nil {
		return score.League{}, err
	}
	if i := slices.IndexFunc(leagues, func(l score.League) bool { return l.ID == id }); i >= 0 {
		return leagues[i], nil
	}
	return tx.League(name)
}

// onShow presents the games on the scoreboard, a club's in the order of its tables.
func (tx *leagueTx) onShow() ([]view.Live, error) {
	sittings, err := tx.OnShow(tx.league)
	if err != nil {
		return nil, err
	}
	games := make([]view.Live, len(sittings))
	for i, sitting := range sittings {
		g, err := tx.Game(sitting.ID)
		if err != nil {
			return nil, err
		}
		games[i] = liveOf(g, nil)
	}
	slices.SortStableFunc(games, func(a, b view.Live) int { return cmp.Compare(a.Table, b.Table) })
	return games, nil
}

// Repeats reports whether the client's request has been carried out already.
func (c Client) Repeats(ctx context.Context) (bool, error) {
	id, err := read(ctx, c, func(tx *leagueTx) (score.GameID, error) { return tx.Answered(c.Request) })
	return id != 0, err
}
