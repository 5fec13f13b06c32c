package cmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/colorama/colorama/cmd/internal/keeper"
	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

func (a *app) resultCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "result [GAME] PLAYER[=SCORE]...",
		Short: "Log a game that was played without colorama",
		Long: `Log a finished game by everyone's scores or, after the name of a game, with no
scores and the players in finishing order. undo takes it back.`,
		Example: `  colorama result Ann=205 Bob=140 Cy=-20
  colorama result sorter Cy Ann Bob
  colorama result Ann=26 Bob=71 --title Hearts --low-wins --date 2026-12-24`,
		Args: takes(1, many),
	}
	var date score.Date
	addDateFlag(cmd, &date, "date", "the `DATE` of the game, if not today")
	flagged := addRuleFlags(cmd, new(score.Result).Options())
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		n := keeper.NewGame{Words: args, Rules: flagged(), Date: date}
		return a.change(func(c keeper.Client, ctx context.Context) (view.Update, error) { return c.Result(ctx, n) })
	}
	return cmd
}
