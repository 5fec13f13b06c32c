package cmd

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/colorama/colorama/cmd/internal/text"
	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/rules/colorama"
	"github.com/colorama/colorama/score"
)

func (a *app) deckCommand() *cobra.Command {
	list := func(*cobra.Command, []string) error {
		deck, err := read(a, func(v visit) (colorama.Deck, error) { return v.Deck() })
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
			deck, err := a.teach(args[0], args[1])
			if err != nil {
				return err
			}
			return a.say(newDeckReply(deck), "%s is %s. %s", score.Fold(args[0]), args[1], progress(deck))
		},
	}, &cobra.Command{
		Use: "remove PAIR", Short: "Forget a pair that was taught", Example: "  colorama deck remove green/white", Args: takes(1, 1),
		RunE: func(_ *cobra.Command, args []string) error {
			deck, err := a.changeDeck(args[0], "Type deck to see what is known.", (*colorama.Deck).Forget)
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

func (a *app) teach(pair, number string) (colorama.Deck, error) {
	card, err := colorama.ParseCard(number)
	if err != nil {
		return colorama.Deck{}, score.AsRefusal(err).Try("Type the number that is on the card, from %d to %d.", colorama.Lowest, colorama.Highest)
	}
	return a.changeDeck(pair, "Look at the card again. A pair that was taught wrong goes with deck remove.",
		func(deck *colorama.Deck, pair colorama.Pair) error { return deck.Teach(pair, card) })
}

// changeDeck changes what is known of one pair. If the deck will not have it, fix says what to do.
func (a *app) changeDeck(text, fix string, change func(*colorama.Deck, colorama.Pair) error) (deck colorama.Deck, err error) {
	pair, err := colorama.ParsePair(score.Fold(text))
	if err != nil {
		return deck, score.AsRefusal(err).Try("Type the two colours of the card, as in: green/white")
	}
	err = a.update(func(tx *db.Tx) (err error) {
		if deck, err = tx.Deck(); err != nil {
			return err
		}
		if err := change(&deck, pair); err != nil {
			return score.Illegal("%v", err).Try("%s", fix)
		}
		return tx.SaveDeck(deck)
	})
	return deck, err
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
		wrote := a.wrote
		if _, err := a.teach(unknown.Pair.String(), strings.Join(answer, " ")); err != nil {
			a.complain(err)
		}
		a.wrote = wrote
	}
}
