package cmd

import (
	"context"
	"slices"

	"github.com/spf13/cobra"

	"github.com/colorama/colorama/cmd/internal/keeper"
	"github.com/colorama/colorama/cmd/internal/text"
	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

func (a *app) scoreCommand() *cobra.Command {
	cmd := withID(&cobra.Command{
		Use:   "score WORDS...",
		Short: "Record a hand, and see the sheet",
		Long: `Record one entry: go round the table, and after each name say what they did.
With no game under way it starts a game of Colorama. On a terminal it asks
for the players that you leave out, so "colorama score" alone will do.

In Colorama, give the cards laid (or "laid N"), and then "left N" or "out".
With no name, the cards are only valued. For other games: colorama rules GAME`,
		Example: `  colorama score Ann 8+9 3-4-5 1+16 out  Bob 10+7 left 5  Cy left 6
  colorama score Ann laid 4 left 3  Bob 9 9 9 left 2  Cy whiteout left 4
  colorama score Ann=15 Bob=-20 Cy skips
  colorama score Dee joins at 40
  colorama score 8+9 6-7-2 left 1`,
	})
	a.addDryRunFlag(cmd)
	flagged := addRuleFlags(cmd, options(a.kinds[0]))
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		e := keeper.Entry{Words: args, Rules: flagged()}
		switch nameless, err := a.nameless(args); {
		case err != nil:
			return err
		case nameless:
			return a.worth(e)
		case a.interactive():
			return a.guide(e)
		}
		return a.record(e)
	}
	return cmd
}

// nameless reports whether words are only Colorama cards, and belong to no game.
func (a *app) nameless(words []string) (bool, error) {
	p, strangers, err := a.kinds[0].Lex(words)
	seats := func(w score.Word) bool { return a.kinds[0].Classify(w.Key) == score.Seating }
	if err != nil || len(strangers) > 0 || len(p.Words) == 0 || slices.ContainsFunc(p.Words, seats) {
		return false, err
	}
	numbers := !slices.ContainsFunc(p.Words, func(w score.Word) bool { return !score.IsNumber(w.Key) })
	g, err := a.client().Current(a.ctx)
	if g == nil || g.Status() != score.Open {
		return true, err
	}
	// A player's name may look like a card, and in another game a number is not one.
	return g.Affinity(words) == 0 && (!numbers || g.Setup.Game == a.kinds[0].Name), err
}

func (a *app) record(e keeper.Entry) error {
	return a.change(func(c keeper.Client, ctx context.Context) (view.Update, error) { return c.Record(ctx, e) })
}

func (a *app) worth(e keeper.Entry) error {
	return a.learning(func() error {
		advisor, err := a.advisor(e.Rules)
		if err != nil {
			return err
		}
		points, working, err := advisor.Worth(e.Words)
		if err != nil {
			return err
		}
		return a.reply(struct {
			Points score.Points `json:"points"`
		}{points}, func(s *text.Screen) {
			s.Say("%s", working)
			s.Tip("No player was named, so nothing was recorded.")
		})
	})
}
