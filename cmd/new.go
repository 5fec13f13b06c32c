package cmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/colorama/colorama/cmd/internal/keeper"
	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

func (a *app) newCommand() *cobra.Command {
	cmd := withID(&cobra.Command{
		Use:   "new [GAME] PLAYER...",
		Short: "Start a game, or with no words a rematch",
		Long: `Start a game, and see how to set the table up. The game is colorama (the
default), fundex, sorter, runner, pad, or a title for the pad such as hearts.
Name the players in the order that they sit, and partners as Ann+Cy.

With no names it seats the last game's players. With no words it is a rematch:
the same game and rules, with the next player dealing.`,
		Example: `  colorama new Ann Bob Cy --target 150 --start Cy=50
  colorama new hearts Ann Bob Cy Dee
  colorama new pad Ann+Cy Bob+Dee --title Tichu --target 1000
  colorama new fundex
  colorama new`,
	})
	game := a.addGameFlags(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		return a.change(func(c keeper.Client, ctx context.Context) (view.Update, error) { return c.Start(ctx, game(args)) })
	}
	return cmd
}

// gameFlags gives what a command's words and flags say of a game.
type gameFlags func(words []string) keeper.NewGame

// addGameFlags defines the flags of a game that is to be played.
func (a *app) addGameFlags(cmd *cobra.Command) gameFlags {
	dealer := cmd.Flags().String("dealer", "", "the `NAME` of who deals first")
	starts := cmd.Flags().StringArray("start", nil, "a head start, as `NAME=POINTS`; can be repeated")
	game := addSetupFlags(cmd, options(a.kinds...))
	return func(words []string) keeper.NewGame {
		n := game(words)
		n.Dealer, n.HeadStarts = *dealer, *starts
		return n
	}
}

// addSetupFlags defines the flags that any game has, played with us or not.
func addSetupFlags(cmd *cobra.Command, rules []score.Option) gameFlags {
	var n keeper.NewGame
	addDateFlag(cmd, &n.Date, "date", "the `DATE` of the game, if not today")
	cmd.Flags().StringVar(&n.Note, "note", "", "some `TEXT` to keep with the game")
	flagged := addRuleFlags(cmd, rules)
	return func(words []string) keeper.NewGame {
		n.Words, n.Rules = words, flagged()
		return n
	}
}
