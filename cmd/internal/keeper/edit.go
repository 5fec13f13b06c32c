package keeper

import (
	"context"
	"fmt"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/score"
)

// End finishes the game on the hands completed.
func (c Client) End(ctx context.Context) (view.Update, error) {
	return c.change(ctx, on(func(_ *change, g *score.Game) error { return g.End() }))
}

// EndAll finishes every game under way, and a club's tables however long they
// have been left. Those with nothing scored become void.
func (c Client) EndAll(ctx context.Context) (view.Ended, error) {
	return write(ctx, c, func(tx *leagueTx) (view.Ended, error) {
		ended := view.Ended{Games: []view.Game{}}
		open, err := tx.OpenSittings(tx.league)
		if err != nil {
			return ended, err
		}
		for _, s := range open {
			g, err := tx.Game(s.ID)
			switch {
			case !s.Recent && (err != nil || g.Setup.Table == 0):
				continue
			case err != nil:
			case g.Sheet.Hands() == 0:
				err = setVoid(g, true)
			default:
				err = g.End()
			}
			if err == nil {
				err = tx.Save(g, false)
			}
			if err != nil {
				return ended, err
			}
			ended.Games = append(ended.Games, view.NewGame(g))
		}
		return ended, nil
	})
}

// An Edit changes a game's set-up. Its zero fields change nothing.
type Edit struct {
	Date   score.Date
	MoveTo score.Name
	Rules  score.HouseRules
	Note   score.Maybe[string]
}

// Edit changes the game's date, league, note or house rules.
func (c Client) Edit(ctx context.Context, e Edit) (view.Update, error) {
	return c.change(ctx, on(func(ch *change, g *score.Game) (err error) {
		edit := score.Edit{Rules: e.Rules, Note: e.Note}
		if e.Date != 0 {
			edit.Date = ch.date(e.Date)
		}
		if e.MoveTo != "" {
			if edit.League, err = ch.League(e.MoveTo); err != nil {
				return err
			}
		}
		ch.did("Changed game %d.", g.ID)
		return g.Edit(edit)
	}))
}

// Void takes the game out of the league.
func (c Client) Void(ctx context.Context) (view.Update, error) {
	return c.change(ctx, on(func(ch *change, g *score.Game) error {
		ch.did("Game %d is void.", g.ID)
		ch.deed = &db.Deed{What: fmt.Sprintf("the voiding of game %d", g.ID), Game: g.ID, Inverse: score.Do("game restore", g.ID.String())}
		ch.account.Tips = append(ch.account.Tips, score.Advice{Text: "To put it back", Action: ch.deed.Inverse})
		return setVoid(g, true)
	}))
}

// Unvoid puts a void game back in the league.
func (c Client) Unvoid(ctx context.Context) (view.Update, error) {
	return c.change(ctx, on(func(ch *change, g *score.Game) error {
		ch.did("Game %d is back in the league.", g.ID)
		return setVoid(g, false)
	}))
}

func setVoid(g *score.Game, void bool) error {
	if g.Setup.Void == void {
		return score.Illegal("Game %d is %s, so that would change nothing.", g.ID, g.Status()).Offer(seeGames, score.Do("history"))
	}
	return g.Edit(score.Edit{Void: score.Some(void)})
}

const seeGames = "To see the games and their ids"

// Resume makes the game the current one.
func (c Client) Resume(ctx context.Context) (view.Update, error) {
	return c.change(ctx, func(ch *change) (*score.Game, error) {
		g, err := ch.game()
		if err != nil {
			return nil, err
		}
		ch.makeCurrent, ch.movePrompt = true, true
		ch.did("Game %d is the current game of the league %s.", g.ID, g.Setup.League.Name)
		return g, nil
	})
}
