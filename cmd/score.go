package cmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/colorama/colorama/cmd/internal/keeper"
	"github.com/colorama/colorama/cmd/internal/text"
	"github.com/colorama/colorama/cmd/internal/view"
)

func (a *app) scoreCommand() *cobra.Command {
	cmd := withID(&cobra.Command{
		Use:   "score WORDS...",
		Short: "Record a hand, and see the sheet",
		Long: `Record one entry. With a game under way, give each seat one word, in seat order:
in Colorama, the cards laid and the cards left, as 5/3. Or go round by name,
in your own words. On a terminal it asks for the players that you leave out,
so "colorama score" alone will do.

With no game under way, the names start a game of Colorama. Cards with no name
are only valued. "colorama rules" has the words of each game.`,
		Example: `  colorama score 5/3 7/0 2/4
  colorama score Ann w/4 others left 6
  colorama score Ann 8+9 3-4-5 1+16 out  Bob 10+7 left 5  Cy left 6
  colorama score Ann=15 Bob=-20 Cy skips
  colorama score Dee joins at 40
  colorama score 8+9 6-7-2 left 1`,
	})
	a.addDryRunFlag(cmd)
	flagged := addRuleFlags(cmd, options(a.kinds[0]))
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		e := keeper.Entry{Words: args, Rules: flagged()}
		switch isCards, err := a.worth(e); {
		case isCards || err != nil:
			return err
		case a.interactive():
			return a.guide(e)
		}
		return a.record(e)
	}
	return cmd
}

func (a *app) record(e keeper.Entry) error {
	return a.change(func(c keeper.Client, ctx context.Context) (view.Update, error) { return c.Record(ctx, e) })
}

// worth prints what an entry scores, if it is only cards.
func (a *app) worth(e keeper.Entry) (isCards bool, err error) {
	err = a.learning(func() error {
		worth, valued, err := a.client().Worth(a.ctx, e)
		if isCards = valued; !isCards || err != nil {
			return err
		}
		return a.reply(worth, func(s *text.Screen) {
			s.Say("%s", worth.Working)
			s.Tip("No player was named, so nothing was recorded.")
		})
	})
	return isCards, err
}
