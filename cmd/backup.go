package cmd

import (
	"os"

	"github.com/spf13/cobra"

	"github.com/colorama/colorama/cmd/internal/text"
	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/db"
)

func (a *app) backupCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "backup FILE",
		Short:   "Copy the database, even while a game is being scored",
		Example: "  colorama backup safe.db\n  colorama standings --db safe.db\n  colorama restore safe.db",
		Args:    takes(1, 1),
	}
	force := addForceFlag(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if err := a.makeFile(args[0], *force, db.OwnerOnly, func(f *os.File) error { return a.store().Backup(a.ctx, f.Name()) }); err != nil {
			return err
		}
		return a.reply(struct {
			File string `json:"file"`
		}{args[0]}, func(s *text.Screen) {
			s.Say("Copied %s to %s.", a.db, args[0])
			s.Offer("To go back to it one day", view.Restoring(args[0]))
		})
	}
	return cmd
}
