package cmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/colorama/colorama/cmd/internal/keeper"
	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

func (a *app) gameCommand() *cobra.Command {
	return group(&cobra.Command{
		Use:     "game",
		Short:   "Edit, void, restore or resume a game",
		Example: "  colorama game edit --target 150\n  colorama game void 3\n  colorama game resume 2",
		RunE:    func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	},
		a.editCommand(),
		a.gameSubcommand("void", "Take a game out of the league", keeper.Client.Void),
		a.gameSubcommand("restore", "Put a void game back in the league", keeper.Client.Unvoid),
		a.gameSubcommand("resume", "Make a game the current one", keeper.Client.Resume),
	)
}

// gameSubcommand makes a command whose one word, if it has one, is a game's id.
func (a *app) gameSubcommand(name, short string, change useCase[view.Update]) *cobra.Command {
	return withID(&cobra.Command{
		Use: name + " [ID]", Short: short, Example: "  colorama game " + name + " 3", Args: takes(0, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			for _, arg := range args {
				id, err := parseID(arg)
				if err != nil {
					return err
				}
				if cmd.Flags().Changed("id") && id != a.id {
					return score.Unclear("That names two games: %d and %d.", id, a.id).Try("Leave out --id.")
				}
				a.id = id
			}
			return a.change(change)
		},
	})
}

func (a *app) editCommand() *cobra.Command {
	var (
		cmd    *cobra.Command
		game   gameFlags
		moveTo score.Name
	)
	cmd = a.gameSubcommand("edit", "Change a game's date, league, note or house rules", func(c keeper.Client, ctx context.Context) (view.Update, error) {
		n, noted := game(nil), cmd.Flags().Changed("note")
		if n.Date == 0 && moveTo == "" && len(n.Rules) == 0 && !noted {
			return view.Update{}, score.Unclear("Nothing says what to change.").Try("Add --date, --move-to, --note, or a house rule such as --target.")
		}
		return c.Edit(ctx, keeper.Edit{Date: n.Date, MoveTo: moveTo, Rules: n.Rules, Note: score.Maybe[string]{Value: n.Note, Known: noted}})
	})
	cmd.Example = "  colorama game edit --target 150\n  colorama game edit 3 --date 2026-12-24 --move-to club"
	parsedFlag(cmd, &moveTo, score.ParseName, "move-to", "the `LEAGUE` to move it to")
	game = addSetupFlags(cmd, options(a.kinds...))
	return cmd
}
