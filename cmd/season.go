package cmd

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/colorama/colorama/cmd/internal/keeper"
	"github.com/colorama/colorama/cmd/internal/text"
	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

func (a *app) leagueSetCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "set",
		Short: "Give the league its own points and order of merit",
		Long: `Change the rules that are named, and keep the others; with no flags, print them.
They apply to all of the league's games, past ones too. A night is a date.`,
		Example: `  colorama league set --points 4,3,2,1 --attendance 1 --best 8
  colorama league set --rank wins,total --min-games 5
  colorama league set`,
		Args: takes(0, 0),
	}
	var edits ruleEdits
	addRuleEdit(cmd, &edits, func(r *league.Rules) *[]float64 { return &r.Points }, parseScale,
		"points", "the `POINTS` for each place, as 4,3,2,1, or opponents")
	addRuleEdit(cmd, &edits, func(r *league.Rules) *float64 { return &r.Attendance }, league.ParsePoints,
		"attendance", "add `N` points to each night on which a player finishes a game")
	addRuleEdit(cmd, &edits, func(r *league.Rules) *int { return &r.Best }, atLeast(0),
		"best", "count only each player's `N` best nights, or all with 0")
	addRuleEdit(cmd, &edits, func(r *league.Rules) *int { return &r.MinGames }, atLeast(0),
		"min-games", "list only players with `N` games or more")
	addRuleEdit(cmd, &edits, func(r *league.Rules) *[]league.Order { return &r.Rank }, commaList(oneOf(league.Orders()...)),
		"rank", "the `ORDER` of merit, from points, wins, average, rating and total")
	cmd.RunE = func(*cobra.Command, []string) error {
		if edits != nil {
			return present(a, (*text.Screen).LeagueRules, func(c keeper.Client, ctx context.Context) (view.LeagueRules, error) {
				return c.SetLeagueRules(ctx, edits...)
			})
		}
		return printer(a, (*text.Screen).LeagueRules)(a.client().LeagueRules(a.ctx))
	}
	return cmd
}

// ruleEdits are the changes that flags have asked for.
type ruleEdits []func(*league.Rules)

func addRuleEdit[T any](cmd *cobra.Command, edits *ruleEdits, rule func(*league.Rules) *T, parse func(string) (T, error), name, usage string) {
	cmd.Flags().Func(name, usage, func(text string) error {
		value, err := parse(text)
		*edits = append(*edits, func(rules *league.Rules) { *rule(rules) = value })
		return err
	})
}

func parseScale(text string) ([]float64, error) {
	if score.Fold(text) == league.Opponents {
		return nil, nil
	}
	points, err := commaList(league.ParsePoints)(text)
	if err != nil {
		return nil, score.AsRefusal(err).Try("Type the points for each place, as in 4,3,2,1, or else opponents.")
	}
	return points, nil
}

// commaList reads values with commas between.
func commaList[T any](parse func(string) (T, error)) func(string) ([]T, error) {
	return func(text string) ([]T, error) {
		return parseEach(each(strings.Split(text, ","), strings.TrimSpace), parse)
	}
}

func (a *app) leagueAdjustCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "adjust [PLAYER POINTS REASON]",
		Short: "Give or take points outside any game",
		Long:  "An adjustment is added after the best nights are chosen. With no words, list them.",
		Example: `  colorama league adjust Ann -2 "late"
  colorama league adjust
  colorama league adjust --delete 1`,
	}
	var (
		date     score.Date
		deletion int
	)
	addDateFlag(cmd, &date, "date", "the `DATE` of the adjustment, if not today")
	parsedFlag(cmd, &deletion, atLeast(1), "delete", "remove adjustment number `N`")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		switch {
		case deletion != 0 && len(args) == 0 && date == 0:
			return present(a, (*text.Screen).Adjustments, func(c keeper.Client, ctx context.Context) (view.Adjustments, error) {
				return c.DeleteAdjustment(ctx, deletion)
			})
		case deletion != 0:
			return score.Unclear("--delete takes an adjustment's number, and nothing else.").Offer("To list them", score.Do("league adjust"))
		case len(args) > 0 || date != 0:
			return a.adjust(args, date)
		}
		return printer(a, (*text.Screen).Adjustments)(a.client().Adjustments(a.ctx))
	}
	return cmd
}

func (a *app) adjust(args []string, date score.Date) error {
	if len(args) < 3 {
		return score.Unclear("An adjustment needs a player, the points and a reason.").Try("Give them in that order, as in Ann -2 late.")
	}
	name, err := score.ParseName(args[0])
	if err != nil {
		return err
	}
	points, err := league.ParsePoints(args[1])
	if err != nil {
		return score.Echo(score.AsRefusal(err), args, 1)
	}
	return present(a, (*text.Screen).Adjustments, func(c keeper.Client, ctx context.Context) (view.Adjustments, error) {
		return c.Adjust(ctx, name, points, strings.TrimSpace(strings.Join(args[2:], " ")), date)
	})
}

func (a *app) leagueCloseCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "close",
		Short:   "End the season, and name its champion",
		Long:    "Whoever is first in the standings is the champion, and stays so until this is run again.",
		Example: "  colorama league close",
		Args:    takes(0, 0),
		RunE: func(*cobra.Command, []string) error {
			return present(a, (*text.Screen).Closing, keeper.Client.CloseLeague)
		},
	}
}
