package keeper

import (
	"context"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

// Current finds the game that the client's requests are about, or nil if there is none.
func (c Client) Current(ctx context.Context) (*score.Game, error) {
	return read(ctx, c, (*leagueTx).current)
}

// Show presents the current game, or refuses if there is none.
func (c Client) Show(ctx context.Context) (view.Game, error) {
	return read(ctx, c, func(tx *leagueTx) (view.Game, error) {
		g, err := tx.game()
		if err != nil {
			return view.Game{}, err
		}
		return tx.view(g), nil
	})
}

// view presents a game to this client.
func (tx *leagueTx) view(g *score.Game) view.Game {
	v := view.NewGame(g)
	v.Address = tx.address(g.ID)
	return v
}

// address is the id that this client must give to reach a game, or 0 if it needs none.
func (tx *leagueTx) address(id score.GameID) score.GameID {
	if own := tx.prompt().game; tx.client.Game != 0 || own != 0 {
		if id == own && tx.client.Game == 0 {
			return 0
		}
		return id
	}
	if tables, err := tx.tables(); err == nil && len(tables) == 1 && tables[0].ID == id {
		return 0
	}
	return id
}

// current finds the game that a command is about, or nil if there is none: the
// one addressed, or the prompt's, or the league's current game.
func (tx *leagueTx) current() (*score.Game, error) {
	if id := tx.client.Game; id != 0 {
		g, err := tx.Game(id)
		if err == nil && g.Status() == score.Hidden {
			err = score.Unclear("Game %d was taken back.", id).Offer("To bring it back", score.Do("redo").On(id))
		}
		return g, err
	}
	if id := tx.prompt().game; id != 0 {
		if g, err := tx.Game(id); err != nil || g.Status() != score.Hidden {
			return g, err
		}
	}
	focus, err := tx.Focus(tx.league)
	if err != nil || !focus.Current.Known {
		return nil, err
	}
	return tx.Game(focus.Current.Value.ID)
}

// game is current, for a command that cannot do without a game.
func (tx *leagueTx) game() (*score.Game, error) {
	g, err := tx.current()
	if g == nil && err == nil {
		err = tx.noGame()
	}
	return g, err
}

func (tx *leagueTx) noGame() *score.Refusal {
	return score.Unclear("No game has been started in the league %s.", tx.league.Name).
		Try("Add --id for a game from history, or start one with new and the players' names.")
}

// onlyGame is game, for a change that must not go to the wrong one of two tables.
func (tx *leagueTx) onlyGame() (*score.Game, error) {
	g, err := tx.game()
	if err != nil || tx.client.Game != 0 || tx.prompt().game == g.ID {
		return g, err
	}
	return g, tx.oneTable()
}
