package cmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/colorama/colorama/cmd/internal/keeper"
	"github.com/colorama/colorama/cmd/internal/text"
	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

func (a *app) seatCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "seat [GAME] PLAYER...",
		Short: "Split a club night among tables, or start its next round",
		Long: `Seat those present at the fewest tables, and start a game at each. The rounds
are planned together, so that people meet as many others as they can.

With no names it starts the next round, once the last has ended. The game, its
rules and the date stay as they were.`,
		Example: `  colorama seat hearts Ann Bob Cy Dee Eve Flo Gus Hal --rounds 3
  colorama seat
  colorama seat --add Ivy --drop Bob
  colorama seat --by standings`,
	}
	var s keeper.Seating
	parsedFlag(cmd, &s.Size, atLeast(1), "size", "at most `N` at a table (default 4)")
	parsedFlag(cmd, &s.Rounds, atLeast(1), "rounds", "plan `N` rounds together (default 1)")
	parsedFlag(cmd, &s.ByStandings, func(text string) (score.Maybe[bool], error) {
		by, err := oneOf("meetings", "standings")(text)
		return score.Some(by == "standings"), err
	}, "by", "the `WAY` to seat: meetings, for the fewest repeats, or standings")
	cmd.Flags().StringArrayVar(&s.Add, "add", nil, "the `NAME` of a latecomer; can be repeated")
	cmd.Flags().StringArrayVar(&s.Drop, "drop", nil, "the `NAME` of someone who has left; can be repeated")
	game := a.addGameFlags(cmd)
	a.addDryRunFlag(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		s.NewGame = game(args)
		return present(a, (*text.Screen).Seating, func(c keeper.Client, ctx context.Context) (view.Seating, error) { return c.Seat(ctx, s) })
	}
	return cmd
}
