package keeper

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// changeSeason stores a change to the season of the client's league, if the result
// is valid. The change is named by what, for an undo that comes after it.
func changeSeason[T any](ctx context.Context, c Client, what string, change func(*leagueTx, *league.Season) (T, error)) (T, error) {
	return write(ctx, c, func(tx *leagueTx) (result T, err error) {
		season, err := tx.Season(tx.league.ID)
		if err != nil {
			return result, err
		}
		if err := tx.Did(db.Deed{What: what}); err != nil {
			return result, err
		}
		if result, err = change(tx, &season); err != nil {
			return result, err
		}
		if err := season.Check(); err != nil {
			return result, err
		}
		return result, tx.SaveSeason(tx.league.ID, season)
	})
}

// after is the time to stamp a change with: now or, if another machine's clock
// stamped the earlier change later than that, just after it.
func (tx *leagueTx) after(earlier time.Time) time.Time {
	if tx.Now.After(earlier) {
		return tx.Now
	}
	return earlier.Add(time.Nanosecond)
}

// mentionClosed says that a change to a closed league has not moved its champions.
func (tx *leagueTx) mentionClosed(season *league.Season) {
	if !season.Closed.IsZero() {
		tx.notes.Offer(score.Do("league close"), "%s is closed, and %s. To name the champion afresh", tx.league.Name, view.Crown(score.Side(season.Champions).Names()))
	}
}

// LeagueRules gives the league's rules.
func (c Client) LeagueRules(ctx context.Context) (view.LeagueRules, error) {
	return read(ctx, c, func(tx *leagueTx) (view.LeagueRules, error) {
		season, err := tx.Season(tx.league.ID)
		return view.LeagueRules{League: tx.league.Name, Rules: view.Rules{Rules: season.Rules}}, err
	})
}

// SetLeagueRules changes some of the league's rules.
func (c Client) SetLeagueRules(ctx context.Context, edits ...func(*league.Rules)) (view.LeagueRules, error) {
	const what = "the change to the league's rules"
	return changeSeason(ctx, c, what, func(tx *leagueTx, season *league.Season) (view.LeagueRules, error) {
		deed := db.Deed{What: what, Inverse: view.Rules{Rules: season.Rules}.Setting().With("league", string(tx.league.Name))}
		for _, edit := range edits {
			edit(&season.Rules)
		}
		season.Ruled = tx.after(season.Ruled)
		if !slices.IsSortedFunc(season.Rules.Points, func(a, b float64) int { return cmp.Compare(b, a) }) {
			tx.notes.Add("These points give more for a worse place, and the most points still rank first.")
		}
		tx.mentionClosed(season)
		return view.LeagueRules{League: tx.league.Name, Rules: view.Rules{Rules: season.Rules}, Noted: view.Noted{Notes: tx.notes}}, tx.Did(deed)
	})
}

// Adjustments lists the league's adjustments.
func (c Client) Adjustments(ctx context.Context) (view.Adjustments, error) {
	return read(ctx, c, func(tx *leagueTx) (view.Adjustments, error) {
		season, err := tx.Season(tx.league.ID)
		return tx.adjustments(&season), err
	})
}

func (tx *leagueTx) adjustments(season *league.Season) view.Adjustments {
	all := view.NewAdjustments(*season, func(score.PlayerID) bool { return true })
	return view.Adjustments{League: tx.league.Name, Adjustments: all, Noted: view.Noted{Notes: tx.notes}}
}

// Adjust gives a player points outside any game, or takes some. The date is zero for today.
func (c Client) Adjust(ctx context.Context, name score.Name, points float64, reason string, date score.Date) (view.Adjustments, error) {
	return changeSeason(ctx, c, "the adjustment", func(tx *leagueTx, season *league.Season) (view.Adjustments, error) {
		member, err := tx.Player(name)
		if err != nil {
			return view.Adjustments{}, err
		}
		added := league.Adjustment{
			Number: len(season.Adjustments) + 1, UID: score.UID(uuid.NewString()),
			Player: member.Player, Date: tx.date(date), Points: points, Reason: reason,
		}
		season.Adjustments = append(season.Adjustments, added)
		tx.mentionClosed(season)
		v := tx.adjustments(season)
		v.Added = new(view.NewAdjustment(added))
		return v, tx.Did(db.Deed{What: "the adjustment", Inverse: v.Added.Removal().With("league", string(tx.league.Name))})
	})
}

// DeleteAdjustment removes the adjustment with a number.
func (c Client) DeleteAdjustment(ctx context.Context, n int) (view.Adjustments, error) {
	return changeSeason(ctx, c, "the removal of an adjustment", func(tx *leagueTx, season *league.Season) (view.Adjustments, error) {
		if n < 1 || n > len(season.Adjustments) || season.Adjustments[n-1].Deleted {
			return view.Adjustments{}, score.Unclear("%s has no adjustment %d.", tx.league.Name, n).Offer("To list them", score.Do("league adjust"))
		}
		season.Adjustments[n-1].Deleted = true
		tx.mentionClosed(season)
		v := tx.adjustments(season)
		v.Deleted = new(view.NewAdjustment(season.Adjustments[n-1]))
		return v, nil
	})
}

// CloseLeague names those who are first in the standings as champions.
func (c Client) CloseLeague(ctx context.Context) (view.Closing, error) {
	return changeSeason(ctx, c, "the closing of the league", func(tx *leagueTx, season *league.Season) (view.Closing, error) {
		standings, err := view.NewStandings(tx.Tx, view.WholeLeague(tx.league), league.Ranking{})
		if err != nil {
			return view.Closing{}, err
		}
		if len(standings.Players) == 0 {
			return view.Closing{}, score.Illegal("Nobody is in the standings of %s, so it has no champion.", tx.league.Name).
				Offer("To see why", score.Do("standings"))
		}
		season.Champions, season.Closed = nil, tx.after(season.Closed)
		for _, p := range standings.Players {
			if p.Rank == 1 {
				season.Champions = append(season.Champions, score.Player{ID: p.ID, Name: p.Name})
			}
		}
		if len(standings.Open) > 0 {
			tx.notes.Offer(score.Do("show").On(standings.Open[0]), "That leaves out %s still open. To see the latest", score.Count(len(standings.Open), "game"))
		}
		return view.Closing{League: tx.league.Name, Champions: score.Side(season.Champions).Names(), Standings: standings, Noted: view.Noted{Notes: tx.notes}}, nil
	})
}
