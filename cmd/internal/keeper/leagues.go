package keeper

import (
	"cmp"
	"context"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// These use cases do not need the client's league to exist, so that they can be
// used to make it or to find its name.

// Leagues lists the leagues.
func (c Client) Leagues(ctx context.Context) (leagues view.Leagues, err error) {
	err = c.Store.View(ctx, func(tx *db.Tx) (err error) {
		leagues, err = view.NewLeagues(tx, c.League)
		return err
	})
	return leagues, err
}

// changeLeagues makes a change, which says what it did, and lists the leagues.
func (c Client) changeLeagues(ctx context.Context, change func(tx *db.Tx, done *view.Notes) error) (leagues view.Leagues, err error) {
	err = c.update(ctx, func(tx *db.Tx) (err error) {
		var done view.Notes
		if err := change(tx, &done); err != nil {
			return err
		}
		leagues, err = view.NewLeagues(tx, c.League)
		leagues.Done = done
		return err
	})
	return leagues, err
}

// NewLeague makes a league, with the rules of the one in use.
func (c Client) NewLeague(ctx context.Context, name score.Name) (view.Leagues, error) {
	return c.changeLeagues(ctx, func(tx *db.Tx, done *view.Notes) error {
		model, err := tx.League(c.League)
		if score.IsRefusal(err) { // there is no such league yet
			model, err = tx.League("")
		}
		if err != nil {
			return err
		}
		season, err := tx.Season(model.ID)
		if err != nil {
			return err
		}
		made, err := tx.NewLeague(name)
		if err != nil {
			return err
		}
		if err := tx.Did(db.Deed{What: "the making of the league " + string(name)}); err != nil {
			return err
		}
		use := score.Do("league use", string(name))
		if season.Rules.Equal(league.Rules{}) {
			done.Offer(use, "Made the league %s. To play in it", name)
			return nil
		}
		done.Offer(use, "Made the league %s, with the rules of %s. To play in it", name, model.Name)
		return tx.SaveSeason(made.ID, league.Season{Rules: season.Rules, Ruled: season.Ruled})
	})
}

// UseLeague makes a league the default.
func (c Client) UseLeague(ctx context.Context, name score.Name) (view.Leagues, error) {
	return c.changeLeagues(ctx, func(tx *db.Tx, done *view.Notes) error {
		l, err := tx.League(name)
		if err != nil {
			return err
		}
		if done.Add("%s is now the default league.", l.Name); c.League != "" && c.League.Key() != l.Name.Key() {
			done.Add("But %s is used for as long as a flag, the environment or the config file names it.", c.League)
		}
		return tx.Use(l)
	})
}

// RenameLeague gives a league a new name. With no old one it is the client's league.
func (c Client) RenameLeague(ctx context.Context, old, name score.Name) (view.Leagues, error) {
	if old = cmp.Or(old, c.League); c.League != "" && c.League.Key() == old.Key() {
		c.League = name
	}
	return c.changeLeagues(ctx, func(tx *db.Tx, done *view.Notes) error {
		l, err := tx.League(old)
		if err != nil {
			return err
		}
		done.Add("The league %s is now %s.", l.Name, name)
		if err := tx.RenameLeague(l, name); err != nil {
			return err
		}
		return tx.Did(db.Deed{What: "the renaming of the league " + string(l.Name), Inverse: score.Do("league rename", string(name), string(l.Name))})
	})
}
