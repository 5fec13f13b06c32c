package cmd

import (
	"github.com/spf13/cobra"

	"github.com/colorama/colorama/cmd/internal/keeper"
)

func (a *app) undoCommand() *cobra.Command {
	return withID(&cobra.Command{
		Use:   "undo",
		Short: "Take back the game's last change",
		Long: `Take back the game's last entry, amendment, edit or end, as often as you like.
Undoing its start hides the game. Nothing is erased: redo restores it all.`,
		Example: "  colorama undo\n  colorama undo --id 3",
		Args:    takes(0, 0),
		RunE: func(*cobra.Command, []string) error {
			return a.change(keeper.Client.Undo)
		},
	})
}

func (a *app) redoCommand() *cobra.Command {
	return withID(&cobra.Command{
		Use:     "redo",
		Short:   "Restore what undo took back",
		Example: "  colorama redo",
		Args:    takes(0, 0),
		RunE: func(*cobra.Command, []string) error {
			return a.change(keeper.Client.Redo)
		},
	})
}
