package cmd

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/colorama/colorama/cmd/internal/text"
	"github.com/colorama/colorama/score"
)

func (a *app) nightCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "night [DATE]",
		Short:   "Sum up the latest night, or another",
		Long:    "List a night's games in order, who took most points from it, and who moved in the league.",
		Example: "  colorama night\n  colorama night yesterday --chat",
	}
	chat := cmd.Flags().Bool("chat", false, "print it without columns, to paste into a message")
	cmd.RunE = func(_ *cobra.Command, args []string) (err error) {
		var date score.Date
		if len(args) > 0 {
			if date, err = parseDate(strings.Join(args, " ")); err != nil {
				return err
			}
		}
		draw := (*text.Screen).Night
		if *chat {
			draw = (*text.Screen).Chat
		}
		return printer(a, draw)(a.client().Night(a.ctx, date))
	}
	return cmd
}
