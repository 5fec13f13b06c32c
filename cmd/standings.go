package cmd

import (
	"github.com/spf13/cobra"

	"github.com/colorama/colorama/cmd/internal/text"
	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score/league"
)

func (a *app) standingsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "standings",
		Short: "Show the league table",
		Long: `Rank the players over the finished games. A game gives one league point for each
opponent placed below you, and a half for each level with you. Beaten is the
share of opponents beaten, and Rating is Elo, from 1000.`,
		Example: `  colorama standings
  colorama standings --game fundex --since 2027-01-01
  colorama standings --sort rating --min-games 5 --chart`,
		Args: takes(0, 0),
	}
	ranking := addRankingFlags(cmd)
	chart := cmd.Flags().Bool("chart", false, "draw the ratings over time")
	scoped := addScopeFlags(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		standings, err := readScope(a, scoped, func(v visit, scope view.Scope) (view.Standings, error) {
			standings, err := view.NewStandings(v.Tx, scope, *ranking)
			if err == nil && *chart {
				err = standings.AddChart(v.Tx)
			}
			return standings, err
		})
		if err != nil {
			return err
		}
		return a.reply(standings, func(s *text.Screen) { s.Standings(standings) })
	}
	return cmd
}

func addRankingFlags(cmd *cobra.Command) *view.Ranking {
	ranking := new(view.Ranking)
	parsedFlag(cmd, &ranking.Order, oneOf(league.Orders()...), "sort", "the `ORDER`: points, wins, average or rating")
	parsedFlag(cmd, &ranking.MinGames, atLeast(0), "min-games", "only players with `N` games or more")
	return ranking
}
