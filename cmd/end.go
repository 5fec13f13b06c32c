package cmd

import (
	"github.com/spf13/cobra"

	"github.com/colorama/colorama/cmd/internal/keeper"
)

func (a *app) endCommand() *cobra.Command {
	return withID(&cobra.Command{
		Use:     "end",
		Short:   "Finish the game now, on the hands completed",
		Example: "  colorama end\n  colorama end --id 3",
		Args:    takes(0, 0),
		RunE: func(*cobra.Command, []string) error {
			return a.change(keeper.Client.End)
		},
	})
}
