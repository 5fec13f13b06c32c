package cmd

import (
	"os"

	"github.com/spf13/cobra"
)

func (a *app) backupCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "backup FILE",
		Short:   "Copy the database, even while a game is being scored",
		Example: "  colorama backup safe.db\n  colorama standings --db safe.db",
		Args:    takes(1, 1),
	}
	force := addForceFlag(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if err := a.makeFile(args[0], *force, func(f *os.File) error { return a.store().Backup(a.ctx, f.Name()) }); err != nil {
			return err
		}
		return a.say(struct {
			File string `json:"file"`
		}{args[0]}, "Copied %s to %s. To open the copy, add this to any command: --db %[2]s", a.db, args[0])
	}
	return cmd
}
