package cmd

import (
	"github.com/spf13/cobra"

	"github.com/colorama/colorama/cmd/internal/text"
	"github.com/colorama/colorama/score"
)

func (a *app) standingsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "standings",
		Short: "Show the league table",
		Long: `Rank the players over the finished games. Unless the league has rules of its
own, a game gives one point for each opponent placed below you, and a half for
each level with you. Beaten is the share of opponents beaten, and Rating is Elo,
from 1000.`,
		Example: `  colorama standings
  colorama standings --game fundex --since 2027-01
  colorama standings --sort rating --min-games 5 --chart
  colorama standings --why Ann`,
		Args: takes(0, 0),
	}
	var why score.Name
	ranking, filter := addRankingFlags(cmd), addFilterFlags(cmd)
	chart := cmd.Flags().Bool("chart", false, "draw the ratings over time")
	csv := cmd.Flags().Bool("csv", false, "print the table for a spreadsheet")
	parsedFlag(cmd, &why, score.ParseName, "why", "show how the player with this `NAME` comes by their points")
	cmd.RunE = func(*cobra.Command, []string) error {
		if *chart && *csv || why != "" && (*chart || *csv) {
			return score.Unclear("--chart, --csv and --why each print something different.").Try("Ask for one at a time.")
		}
		if why != "" {
			return printer(a, (*text.Screen).Why)(a.client().Why(a.ctx, *filter, *ranking, why))
		}
		standings, err := a.client().Standings(a.ctx, *filter, *ranking, *chart)
		if err != nil {
			return err
		}
		if !*csv {
			return a.reply(standings, func(s *text.Screen) { s.Standings(standings) })
		}
		return a.document(standings.CSV(), a.json)
	}
	return cmd
}
