package cmd

import (
	"github.com/spf13/cobra"

	"github.com/colorama/colorama/cmd/internal/text"
)

func (a *app) checkCommand() *cobra.Command {
	cmd := withID(&cobra.Command{
		Use:   "check CARDS...",
		Short: "Say whether cards are a legal combination",
		Long: `Judge cards as one combination. A no says why, shows the nearest fix, and exits
with 1. The cards of each game are known by their look.`,
		Example: `  colorama check 4 6 7
  colorama check blue/white black/white brown/white
  colorama check 7H 8H 9H
  colorama check red red rainbow rainbow`,
	})
	flagged := addRuleFlags(cmd, options(a.kinds[0]))
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		return a.learning(func() error {
			verdict, err := a.client().Check(a.ctx, args, flagged())
			if err == nil {
				err = a.reply(verdict, func(s *text.Screen) { s.Verdict(verdict.Legal, verdict.Summary+verdict.Reason) })
			}
			if err == nil && !verdict.Legal {
				err = exitStatus(statusIllegal)
			}
			return err
		})
	}
	return cmd
}
