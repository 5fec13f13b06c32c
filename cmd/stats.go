package cmd

import (
	"github.com/spf13/cobra"

	"github.com/colorama/colorama/cmd/internal/text"
	"github.com/colorama/colorama/score"
)

func (a *app) statsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "stats PLAYER [RIVAL]",
		Short:   "Show a player's form, bests and rivals",
		Example: "  colorama stats Ann\n  colorama stats Ann Bob --game colorama",
		Args:    takes(1, 2),
	}
	filter := addFilterFlags(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		names, err := parseEach(args, score.ParseName)
		if err != nil {
			return err
		}
		stats, err := a.client().Stats(a.ctx, *filter, names)
		if err != nil {
			return err
		}
		return a.reply(stats, func(s *text.Screen) { s.Stats(stats) })
	}
	return cmd
}
