package cmd

import (
	"github.com/spf13/cobra"

	"github.com/colorama/colorama/cmd/internal/text"
)

func (a *app) verifyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "verify",
		Short: "Check the database against a replay of every game",
		Long: `Check the file, replay every game from its entries, and compare every stored
figure. It exits with 1 if any differs.`,
		Example: "  colorama verify\n  colorama verify --repair",
		Args:    takes(0, 0),
	}
	repair := cmd.Flags().Bool("repair", false, "work the figures that differ out again")
	cmd.RunE = func(*cobra.Command, []string) error {
		audit, err := a.client().Verify(a.ctx, *repair)
		if err != nil {
			return err
		}
		a.wrote = audit.Repaired
		if err = a.reply(audit, func(s *text.Screen) { s.Audit(audit) }); err == nil && !audit.OK {
			err = exitStatus(statusIllegal)
		}
		return err
	}
	return cmd
}
