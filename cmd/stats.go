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
		return printer(a, (*text.Screen).Stats)(a.client().Stats(a.ctx, *filter, names))
	}
	return cmd
}
