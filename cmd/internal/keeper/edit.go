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

// EndAll finishes every open game, and voids those with nothing scored.
func (c Client) EndAll(ctx context.Context) (view.Ended, error) {
	return write(ctx, c, func(tx *leagueTx) (view.Ended, error) {
		ended := view.Ended{Games: []view.Game{}}
		open, err := tx.OpenSittings(tx.league)
		if err != nil || len(open) == 0 {
			return ended, err
		}
		for _, s := range open {
			g, err := tx.Game(s.ID)
			switch {
			case err != nil && !s.Recent: // an old game that will not replay must not hold up tonight's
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
		deed := db.Deed{What: "the ending of " + score.Count(len(open), "game")}
		if len(open) == 1 {
			deed.Game, deed.Inverse = open[0].ID, score.Do("undo").On(open[0].ID)
		}
		return ended, tx.Did(deed)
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
		if err := g.Edit(edit); err != nil {
			return err
		}
		return ch.mentionDirection(g, e.Rules)
	}))
}

// mentionDirection says that a game has kept its direction, if its new title runs the other way.
func (ch *change) mentionDirection(g *score.Game, edited score.HouseRules) error {
	if edited[score.RuleTitle] == "" || edited[score.RuleLowWins] != "" {
		return nil
	}
	titles, err := ch.titles()
	if err == nil && titles.LowWins(g.Title) && !g.Sheet.LowWins {
		ch.notes.Offer(score.Do("game edit", g.ID.String()).With(score.RuleLowWins, ""), "The lowest total wins %s, but the highest still wins this game. To change that", g.Title)
	}
	return err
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
		return score.Illegal("Game %d is %s, so that would change nothing.", g.ID, g.Status()).Offer("To see the games and their ids", score.Do("history"))
	}
	return g.Edit(score.Edit{Void: score.Some(void)})
}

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
