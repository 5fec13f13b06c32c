package cmd

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/colorama/colorama/cmd/internal/text"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/fundex"
)

func (a *app) checkCommand() *cobra.Command {
	cmd := withID(&cobra.Command{
		Use:   "check CARDS...",
		Short: "Say whether cards are a legal combination",
		Long: `Judge cards as one combination. A no says why, shows the nearest fix, and exits
with 1. The cards of each game are known by their look.`,
		Example: `  colorama check 4 6 7
  colorama check blue/white black/white brown/white
  colorama check 7H 8H 9H
  colorama check red red rainbow rainbow`,
	})
	flagged := addRuleFlags(cmd, options(a.kinds[0]))
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if fundex.LooksLikeCards(args) {
			v, err := fundex.Check(args)
			return a.verdict(v, v.Legal, v.Summary+v.Reason, err)
		}
		if slices.ContainsFunc(args, func(arg string) bool { return !score.IsNumber(arg) }) {
			switch house, err := a.sorterHouse(); {
			case err != nil:
				return err
			case house.LooksLikeCards(args):
				v, err := house.Check(args)
				return a.verdict(v, v.Legal, v.Summary+v.Reason, err)
			}
		}
		return a.learning(func() error {
			advisor, err := a.advisor(flagged())
			if err != nil {
				return err
			}
			v, err := advisor.Check(args)
			return a.verdict(v, v.Legal, v.Summary+v.Reason, err)
		})
	}
	return cmd
}

// verdict prints a game's judgement of some cards, unless it could not read them.
func (a *app) verdict(result any, legal bool, why string, err error) error {
	if err == nil {
		err = a.reply(result, func(s *text.Screen) { s.Verdict(legal, why) })
	}
	if err == nil && !legal {
		err = quietly(statusIllegal)
	}
	return err
}
