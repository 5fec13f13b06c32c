package keeper

import (
	"context"
	"fmt"
	"strings"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/db"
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
	v.Address = tx.client.Game
	return v
}

// current finds the game that a command is about, or nil if there is none: the
// one addressed, or the table's, or the league's current game.
func (tx *leagueTx) current() (*score.Game, error) {
	if id := tx.client.Game; id != 0 {
		g, err := tx.Game(id)
		if err == nil && g.Status() == score.Hidden {
			err = score.Unclear("Game %d was taken back.", id).Try("To bring it back: redo --id %d", id)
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
		Try("Add --id for a game from history, or start one: new Ann Bob")
}

// onlyGame is game, for a change that must not go to the wrong one of two tables.
func (tx *leagueTx) onlyGame() (*score.Game, error) {
	g, err := tx.game()
	if err != nil || tx.client.Game != 0 || tx.prompt().game == g.ID {
		return g, err
	}
	return g, tx.oneTable()
}

func (tx *leagueTx) oneTable() error {
	focus, err := tx.Focus(tx.league)
	if err != nil || !focus.Current.Known {
		return err
	}
	others, err := tx.OtherTables(tx.league, focus.Current.Value)
	if err != nil || len(others) == 0 {
		return err
	}
	names, err := tx.Names()
	if err != nil {
		return err
	}
	var choices []string
	for _, s := range append([]db.Sitting{focus.Current.Value}, others[:min(len(others), 5)]...) {
		var players []score.Name
		for _, seat := range s.Seats {
			players = append(players, names.Player(seat.Player))
		}
		choices = append(choices, fmt.Sprintf("--id %d for %s", s.ID, score.List(players, "and")))
	}
	return score.Unclear("More than one table is playing, so it is not clear which game you mean.").
		Try("Add %s.", strings.Join(choices, ", or "))
}

// logged finds the game whose log undo or redo is to move in, even a hidden one.
func (tx *leagueTx) logged() (*score.Game, error) {
	for _, id := range []score.GameID{tx.client.Game, tx.prompt().last, tx.prompt().game} {
		if id != 0 {
			return tx.Game(id)
		}
	}
	switch focus, err := tx.Focus(tx.league); {
	case err != nil:
		return nil, err
	case focus.Hidden != 0:
		return tx.Game(focus.Hidden)
	case !focus.Current.Known:
		refusal := tx.noGame()
		refusal.Illegal = true // there is nothing to take back, as at the start of any log
		return nil, refusal
	}
	return tx.onlyGame()
}
