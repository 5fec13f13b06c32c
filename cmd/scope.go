package cmd

import (
	"github.com/spf13/cobra"

	"github.com/colorama/colorama/cmd/internal/keeper"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

func addFilterFlags(cmd *cobra.Command) *keeper.Filter {
	f := new(keeper.Filter)
	parsedFlag(cmd, &f.Title, score.ParseName, "game", "only the games with this `NAME`")
	addPeriodFlags(cmd, &f.Since, &f.Until)
	cmd.Flags().BoolVar(&f.AllLeagues, "all-leagues", false, "every league together")
	return f
}

func addRankingFlags(cmd *cobra.Command) *league.Ranking {
	ranking := new(league.Ranking)
	parsedFlag(cmd, &ranking.Order, oneOf(league.Orders()...), "sort", "the `ORDER`: points, wins, average, rating or total")
	parsedFlag(cmd, &ranking.MinGames, func(text string) (score.Maybe[int], error) {
		n, err := atLeast(0)(text)
		return score.Some(n), err
	}, "min-games", "only players with `N` games or more")
	return ranking
}

// parseEach reads every one of some words.
func parseEach[T any](words []string, parse func(string) (T, error)) (values []T, err error) {
	values = make([]T, len(words))
	for i, word := range words {
		if values[i], err = parse(word); err != nil {
			return nil, err
		}
	}
	return values, nil
}
