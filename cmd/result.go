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
scores and the players in finishing order. Partners are Ann+Cy. undo takes it
back, and amend 1 corrects it.`,
		Example: `  colorama result Ann=205 Bob=140 Cy=-20
  colorama result hearts Ann=26 Bob=71 --date yesterday
  colorama result sorter Cy Ann Bob
  colorama result Ann+Cy=70 Bob+Dee=70 --title Tichu --winner Ann`,
		Args: takes(1, many),
	}
	winner := addWinnerFlag(cmd)
	a.addDryRunFlag(cmd)
	game := addSetupFlags(cmd, new(score.Result).Options())
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		return a.change(func(c keeper.Client, ctx context.Context) (view.Update, error) {
			return c.Result(ctx, game(args), *winner)
		})
	}
	return cmd
}

func addWinnerFlag(cmd *cobra.Command) *string {
	return cmd.Flags().String("winner", "", "the `NAME` of a result's winner, to break a tie")
}
