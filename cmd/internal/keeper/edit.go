package keeper

import (
	"context"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

// End finishes the game on the hands completed.
func (c Client) End(ctx context.Context) (view.Update, error) {
	return c.change(ctx, on(func(_ *change, g *score.Game) error { return g.End() }))
}

// An Edit changes a game's set-up. Its zero fields change nothing.
type Edit struct {
	Date   score.Date
	MoveTo score.Name
	Rules  score.HouseRules
}

// Edit changes the game's date, league or house rules.
func (c Client) Edit(ctx context.Context, e Edit) (view.Update, error) {
	return c.change(ctx, on(func(ch *change, g *score.Game) (err error) {
		edit := score.Edit{Rules: e.Rules}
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
		ch.account.Tips = append(ch.account.Tips, score.Advice{Text: "To put it back", Action: score.Do("game restore", g.ID.String())})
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
