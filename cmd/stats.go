package cmd

import (
	"github.com/spf13/cobra"

	"github.com/colorama/colorama/cmd/internal/text"
	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

func (a *app) statsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "stats PLAYER [RIVAL]",
		Short:   "Show a player's form, bests and rivals",
		Example: "  colorama stats Ann\n  colorama stats Ann Bob --game colorama",
		Args:    takes(1, 2),
	}
	scoped := addScopeFlags(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		stats, err := readScope(a, scoped, func(v visit, scope view.Scope) (view.Stats, error) {
			players, err := v.players(args)
			switch {
			case err != nil:
				return view.Stats{}, err
			case len(players) == 1:
				return view.NewStats(v.Tx, scope, players[0].ID)
			case players[0].Is(players[1]):
				return view.Stats{}, score.Unclear("%s and %s are one player.", args[0], args[1]).Try("Name somebody else as the rival.")
			}
			return view.NewStats(v.Tx, scope, players[0].ID, players[1].ID)
		})
		if err != nil {
			return err
		}
		return a.reply(stats, func(s *text.Screen) { s.Stats(stats) })
	}
	return cmd
}
