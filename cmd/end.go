package cmd

import (
	"github.com/spf13/cobra"

	"github.com/colorama/colorama/cmd/internal/keeper"
	"github.com/colorama/colorama/cmd/internal/text"
	"github.com/colorama/colorama/score"
)

func (a *app) endCommand() *cobra.Command {
	cmd := withID(&cobra.Command{
		Use:     "end",
		Short:   "Finish the game now, on the hands completed",
		Example: "  colorama end\n  colorama end --id 3\n  colorama end --all",
		Args:    takes(0, 0),
	})
	all := cmd.Flags().Bool("all", false, "end every open game of the league, and void those with nothing scored")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		switch {
		case !*all:
			return a.change(keeper.Client.End)
		case cmd.Flags().Changed("id"):
			return score.Unclear("--all and --id do not go together.").Try("Leave one out.")
		}
		return printer(a, (*text.Screen).Ended)(carryOut(a, keeper.Client.EndAll))
	}
	return cmd
}
