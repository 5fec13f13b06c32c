package cmd

import (
	"github.com/spf13/cobra"

	"github.com/colorama/colorama/cmd/internal/text"
	"github.com/colorama/colorama/cmd/internal/view"
)

func (a *app) showCommand() *cobra.Command {
	return withID(&cobra.Command{
		Use:     "show",
		Short:   "Show the sheet, with its entries numbered",
		Example: "  colorama show\n  colorama show --id 3",
		Args:    takes(0, 0),
		RunE: func(*cobra.Command, []string) error {
			g, err := a.client().Show(a.ctx)
			if err != nil {
				return err
			}
			return a.reply(view.Update{Game: &g}, func(s *text.Screen) { s.Show(g) })
		},
	})
}
