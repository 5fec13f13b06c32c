package cmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/colorama/colorama/cmd/internal/keeper"
	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/score"
)

func (a *app) newCommand() *cobra.Command {
	cmd := withID(&cobra.Command{
		Use:   "new [colorama|fundex|sorter|runner|pad] PLAYER...",
		Short: "Start a game, or with no words a rematch",
		Long: `Start a game, and see how to set the table up. Name the players in the order
that they sit; the first deals first. With no words it is a rematch: the same
game and rules, with the next player dealing. An unfinished game is not lost.`,
		Example: `  colorama new Ann Bob Cy --target 150
  colorama new fundex Ann Bob Cy --deals 4
  colorama new pad Ann Bob --title Hearts --target 100 --low-wins
  colorama new`,
	})
	var date score.Date
	addDateFlag(cmd, &date, "date", "the `DATE` of the game, if not today")
	flagged := addRuleFlags(cmd, options(a.kinds...))
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		n := keeper.NewGame{Words: args, Rules: flagged(), Date: date}
		return a.change(func(c keeper.Client, ctx context.Context) (view.Update, error) { return c.Start(ctx, n) })
	}
	return cmd
}

func addDateFlag(cmd *cobra.Command, date *score.Date, name, usage string) {
	parsedFlag(cmd, date, func(text string) (score.Date, error) {
		date, err := exchange.ParseDate(text, "")
		if err != nil {
			return 0, score.AsRefusal(err).Try("Type the year, month and day, as in 2027-01-02.")
		}
		return date, nil
	}, name, usage)
}
