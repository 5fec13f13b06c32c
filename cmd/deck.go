package cmd

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/colorama/colorama/cmd/internal/text"
	"github.com/colorama/colorama/rules/colorama"
	"github.com/colorama/colorama/score"
)

func (a *app) deckCommand() *cobra.Command {
	list := func(*cobra.Command, []string) error {
		deck, err := a.client().Deck(a.ctx)
		if err != nil {
			return err
		}
		return a.reply(newDeckReply(deck), func(s *text.Screen) { s.Deck(deck.Known()) })
	}
	return group(&cobra.Command{
		Use:   "deck",
		Short: "List Colorama's colour pairs, or teach one",
		Long: `A Colorama card can be typed as its number or as its two colours. The game's
instructions name six of the 36 pairs; teach the others from your own cards.`,
		Example: "  colorama deck\n  colorama deck add green/white 3\n  colorama deck remove green/white",
		RunE:    list,
	}, &cobra.Command{
		Use: "list", Short: "List the pairs that are known", Example: "  colorama deck list", Args: takes(0, 0), RunE: list,
	}, &cobra.Command{
		Use: "add PAIR NUMBER", Short: "Teach a pair its number", Example: "  colorama deck add green/white 3", Args: takes(2, 2),
		RunE: func(_ *cobra.Command, args []string) error {
			a.wrote = true
			deck, err := a.client().Teach(a.ctx, args[0], args[1])
			if err != nil {
				return err
			}
			return a.say(newDeckReply(deck), "%s is %s. %s", score.Fold(args[0]), args[1], progress(deck))
		},
	}, &cobra.Command{
		Use: "remove PAIR", Short: "Forget a pair that was taught", Example: "  colorama deck remove green/white", Args: takes(1, 1),
		RunE: func(_ *cobra.Command, args []string) error {
			a.wrote = true
			deck, err := a.client().Forget(a.ctx, args[0])
			if err != nil {
				return err
			}
			return a.say(newDeckReply(deck), "Forgot %s. %s", score.Fold(args[0]), progress(deck))
		},
	})
}

type deckReply struct {
	Pairs    []colorama.Face `json:"pairs"`
	Complete bool            `json:"complete"`
}

func newDeckReply(deck colorama.Deck) deckReply { return deckReply{deck.Known(), deck.Complete()} }

func progress(deck colorama.Deck) string {
	return fmt.Sprintf("%d of the %d pairs are known.", len(deck.Known()), colorama.Pairs)
}

// learning runs fn and, on a terminal, again after asking for each colour pair
// that it does not know.
func (a *app) learning(fn func() error) error {
	for {
		err := fn()
		unknown, ok := errors.AsType[*colorama.UnknownPairError](err)
		if !ok || a.dryRun || !a.interactive() {
			return err
		}
		answer, stopped := a.ask(fmt.Sprintf("What number is on %s? (Enter if it is a slip) ", unknown.Pair), nil)
		if stopped != nil || len(answer) == 0 {
			return err
		}
		if _, err := a.client().Teach(a.ctx, unknown.Pair.String(), strings.Join(answer, " ")); err != nil {
			a.complain(err)
		}
	}
}
