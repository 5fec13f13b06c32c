package cmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/colorama/colorama/cmd/internal/keeper"
	"github.com/colorama/colorama/cmd/internal/text"
	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

func (a *app) leagueCommand() *cobra.Command {
	return group(&cobra.Command{
		Use:     "league",
		Short:   "Make, choose, list or rename leagues",
		Long:    "A league is a group or a season, with games and standings of its own.",
		Example: "  colorama league new club\n  colorama league use club\n  colorama league list",
		RunE:    a.listLeagues,
	}, &cobra.Command{
		Use: "list", Short: "List the leagues, and their champions", Example: "  colorama league list", Args: takes(0, 0), RunE: a.listLeagues,
	}, &cobra.Command{
		Use: "new NAME", Short: "Make a league", Example: `  colorama league new "Spring 2027"`, Args: takes(1, 1),
		RunE: a.changeLeagues(func(c keeper.Client, ctx context.Context, names []score.Name) (view.Leagues, error) {
			return c.NewLeague(ctx, names[0])
		}),
	}, &cobra.Command{
		Use: "use NAME", Short: "Make a league the default", Example: "  colorama league use club", Args: takes(1, 1),
		RunE: a.changeLeagues(func(c keeper.Client, ctx context.Context, names []score.Name) (view.Leagues, error) {
			return c.UseLeague(ctx, names[0])
		}),
	}, &cobra.Command{
		Use: "rename [LEAGUE] NAME", Short: "Give a league a new name", Example: "  colorama league rename home family", Args: takes(1, 2),
		RunE: a.changeLeagues(func(c keeper.Client, ctx context.Context, names []score.Name) (view.Leagues, error) {
			if len(names) == 1 {
				return c.RenameLeague(ctx, "", names[0])
			}
			return c.RenameLeague(ctx, names[0], names[1])
		}),
	}, a.leagueSetCommand(), a.leagueAdjustCommand(), a.leagueCloseCommand())
}

func (a *app) listLeagues(*cobra.Command, []string) error {
	return printer(a, (*text.Screen).Leagues)(a.client().Leagues(a.ctx))
}

// changeLeagues makes a command whose words are the names of leagues.
func (a *app) changeLeagues(change func(keeper.Client, context.Context, []score.Name) (view.Leagues, error)) func(*cobra.Command, []string) error {
	return func(_ *cobra.Command, args []string) error {
		names, err := parseEach(args, score.ParseName)
		if err != nil {
			return err
		}
		return printer(a, (*text.Screen).Leagues)(carryOut(a, func(c keeper.Client, ctx context.Context) (view.Leagues, error) {
			return change(c, ctx, names)
		}))
	}
}
