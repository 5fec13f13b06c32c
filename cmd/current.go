package cmd

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/score"
)

// withID lets a command address a game other than the current one.
func withID(cmd *cobra.Command) *cobra.Command {
	cmd.Flags().String("id", "", "the game's `ID`, if not the current one (COLORAMA_ID)")
	return cmd
}

func parseID(text string) (score.GameID, error) {
	id, err := atLeast(1)(strings.TrimPrefix(strings.TrimSpace(text), "#"))
	if err != nil {
		return 0, score.Unclear("%.40q is not the id of a game.", text).Try("Type history to see the ids.")
	}
	return score.GameID(id), nil
}

// A seat is the game that a table stays with, whatever other processes do.
type seat struct {
	// db and league are where the game was found. A line that names others is not bound by it.
	db     string
	league score.LeagueID
	// game is the table's own, and last the one that it changed last.
	game, last score.GameID
	// former are the games that were its own before, which its entries can still go to.
	former []score.GameID
}

// seated is the table's seat, or the zero seat outside one.
func (v visit) seated() seat {
	if s := v.app.table; s != nil && s.db == v.app.db && s.league == v.league.ID {
		return *s
	}
	return seat{}
}

// current finds the game that a command is about, or nil if there is none: the
// one addressed, or the table's, or the league's current game.
func (v visit) current() (*score.Game, error) {
	if id := v.app.id; id != 0 {
		g, err := v.Game(id)
		if err == nil && g.Status() == score.Hidden {
			err = score.Unclear("Game %d was taken back.", id).Try("To bring it back: redo --id %d", id)
		}
		return g, err
	}
	if id := v.seated().game; id != 0 {
		if g, err := v.Game(id); err != nil || g.Status() != score.Hidden {
			return g, err
		}
	}
	focus, err := v.Focus(v.league)
	if err != nil || !focus.Current.Known {
		return nil, err
	}
	return v.Game(focus.Current.Value.ID)
}

// game is current, for a command that cannot do without a game.
func (v visit) game() (*score.Game, error) {
	g, err := v.current()
	if g == nil && err == nil {
		err = v.noGame()
	}
	return g, err
}

func (v visit) noGame() *score.Refusal {
	return score.Unclear("No game has been started in the league %s.", v.league.Name).
		Try("Add --id for a game from history, or start one: new Ann Bob")
}

// onlyGame is game, for a change that must not go to the wrong one of two tables.
func (v visit) onlyGame() (*score.Game, error) {
	g, err := v.game()
	if err != nil || v.app.id != 0 || v.seated().game == g.ID {
		return g, err
	}
	return g, v.oneTable()
}

func (v visit) oneTable() error {
	focus, err := v.Focus(v.league)
	if err != nil || !focus.Current.Known {
		return err
	}
	others, err := v.OtherTables(v.league, focus.Current.Value)
	if err != nil || len(others) == 0 {
		return err
	}
	names, err := v.Names()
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
func (v visit) logged() (*score.Game, error) {
	for _, id := range []score.GameID{v.app.id, v.seated().last, v.seated().game} {
		if id != 0 {
			return v.Game(id)
		}
	}
	switch focus, err := v.Focus(v.league); {
	case err != nil:
		return nil, err
	case focus.Hidden != 0:
		return v.Game(focus.Hidden)
	case !focus.Current.Known:
		refusal := v.noGame()
		refusal.Illegal = true // there is nothing to take back, as at the start of any log
		return nil, refusal
	}
	return v.onlyGame()
}
