package cmd

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/colorama/colorama/cmd/internal/text"
)

func (a *app) hintCommand() *cobra.Command {
	cmd := withID(&cobra.Command{
		Use:   "hint CARDS... [--pile CARDS...]",
		Short: "Find the best split of a Colorama hand",
		Long: `Show what to lay down for the most points, once the cards kept are paid for.
With --pile, also list each legal take from the discards, and what to lay then.`,
		Example: "  colorama hint 8 9 3 4 5 16\n  colorama hint 8 9 3 4 5 16 --pile 12 1 7",
	})
	cmd.Flags().Bool("pile", false, "the cards after it are the discard pile, top first")
	cmd.Flags().Lookup("pile").Annotations = map[string][]string{amongWords: {}}
	flagged := addRuleFlags(cmd, options(a.kinds[0]))
	cmd.RunE = func(_ *cobra.Command, hand []string) error {
		var pile []string
		if i := slices.Index(hand, "--pile"); i >= 0 {
			hand, pile = hand[:i], slices.DeleteFunc(hand[i:], func(word string) bool { return word == "--pile" || word == "" })
		}
		return a.learning(func() error {
			hint, err := a.client().Hint(a.ctx, hand, pile, flagged())
			if err != nil {
				return err
			}
			return a.reply(hint, func(s *text.Screen) { s.Hint(hint, len(pile) > 0) })
		})
	}
	return cmd
}
