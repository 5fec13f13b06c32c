package cmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/colorama/colorama/cmd/internal/keeper"
	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

func (a *app) amendCommand() *cobra.Command {
	cmd := withID(&cobra.Command{
		Use:   "amend N WORDS...",
		Short: "Rewrite, delete or insert an entry",
		Long: `Rewrite entry N, as numbered by show. Everything after it is worked out again,
the standings too. In Colorama, on the pad and in a result, name only the
players whose part was wrong, and the rest is kept.`,
		Example: `  colorama amend 2 Bob left 4
  colorama amend 1 Kim=150 --id 143
  colorama amend 2 --delete
  colorama amend 2 --insert Ann=15 Bob=-20 Cy=5`,
		Args: takes(1, many),
	})
	remove := cmd.Flags().Bool("delete", false, "remove entry N")
	insert := cmd.Flags().Bool("insert", false, "add the words as an entry before N")
	winner := addWinnerFlag(cmd)
	a.addDryRunFlag(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		n, words := args[0], args[1:]
		switch {
		case *remove && (*insert || len(words) > 0):
			return score.Unclear("--delete only removes an entry, and takes no words.").Try("Leave out either --delete or the rest.")
		case !*remove && len(words) == 0 && *winner == "":
			return score.Unclear("Nothing says what entry %.20s should be.", n).Try("Type its number from show, and then the right words or --delete.")
		}
		return a.change(func(c keeper.Client, ctx context.Context) (view.Update, error) {
			switch {
			case *remove:
				return c.Delete(ctx, n)
			case *insert:
				return c.Insert(ctx, n, words)
			}
			return c.AmendWinner(ctx, n, words, *winner)
		})
	}
	return cmd
}
