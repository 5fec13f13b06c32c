package cmd

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/colorama/colorama/cmd/internal/keeper"
	"github.com/colorama/colorama/cmd/internal/text"
	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

func (a *app) playerCommand() *cobra.Command {
	var guest bool
	add := a.rollCommand("add NAME", "Make a player, a guest, or a guest a member", "Gus --guest",
		func(c keeper.Client, ctx context.Context, names []score.Name) (view.Roll, error) {
			return c.AddPlayer(ctx, names[0], guest)
		})
	add.Long = `Make a player before their first game. If the name was once someone else's, it
now finds the new player. A known player becomes a full member, or a guest.`
	add.Flags().BoolVar(&guest, "guest", false, "count as an opponent, but stay out of the standings")
	return group(&cobra.Command{
		Use:     "player",
		Short:   "List, add, rename, merge or retire players",
		Long:    "Players are shared by all leagues, and a former name still finds its player.",
		Example: "  colorama player list\n  colorama player rename Bob Robert\n  colorama player merge Anne Ann",
		RunE:    a.listPlayers,
	},
		&cobra.Command{Use: "list", Short: "List the players", Example: "  colorama player list", Args: takes(0, 0), RunE: a.listPlayers},
		add,
		a.rollCommand("rename PLAYER NAME", "Give a player a new name", "Bob Robert",
			func(c keeper.Client, ctx context.Context, names []score.Name) (view.Roll, error) {
				return c.RenamePlayer(ctx, names[0], names[1])
			}),
		a.rollCommand("merge FROM INTO", "Make two names one player", "Anne Ann",
			func(c keeper.Client, ctx context.Context, names []score.Name) (view.Roll, error) {
				return c.MergePlayers(ctx, names[0], names[1])
			}),
		a.rollCommand("unmerge NAME", "Take a merge back", "Anne",
			func(c keeper.Client, ctx context.Context, names []score.Name) (view.Roll, error) {
				return c.UnmergePlayer(ctx, names[0])
			}),
		a.rollCommand("retire PLAYER", "Take a player out of the standings", "Cy",
			func(c keeper.Client, ctx context.Context, names []score.Name) (view.Roll, error) {
				return c.RetirePlayer(ctx, names[0])
			}),
	)
}

func (a *app) listPlayers(*cobra.Command, []string) error {
	return printer(a, (*text.Screen).Roll)(a.client().Players(a.ctx))
}

// rollCommand is a command that changes the players, and takes a name for each word of its use after the first.
func (a *app) rollCommand(use, short, example string, change func(keeper.Client, context.Context, []score.Name) (view.Roll, error)) *cobra.Command {
	words := strings.Fields(use)
	return &cobra.Command{
		Use: use, Short: short, Example: "  colorama player " + words[0] + " " + example, Args: takes(len(words)-1, len(words)-1),
		RunE: func(_ *cobra.Command, args []string) error {
			names, err := parseEach(args, score.ParseName)
			if err != nil {
				return err
			}
			return present(a, (*text.Screen).Roll, func(c keeper.Client, ctx context.Context) (view.Roll, error) { return change(c, ctx, names) })
		},
	}
}
