package keeper

import (
	"context"

	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/rules/colorama"
	"github.com/colorama/colorama/score"
)

// Deck is what is known of Colorama's colour pairs.
func (c Client) Deck(ctx context.Context) (colorama.Deck, error) {
	return read(ctx, c, func(tx *leagueTx) (colorama.Deck, error) { return tx.Deck() })
}

// Teach gives a colour pair its number.
func (c Client) Teach(ctx context.Context, colours, number string) (colorama.Deck, error) {
	card, err := colorama.ParseCard(number)
	if err != nil {
		return colorama.Deck{}, score.AsRefusal(err).Try("Type the number that is on the card, from %d to %d.", colorama.Lowest, colorama.Highest)
	}
	return c.changeDeck(ctx, colours, func(deck *colorama.Deck, pair colorama.Pair) error {
		err := deck.Teach(pair, card)
		if err == nil {
			return nil
		}
		refusal := score.Illegal("%v", err).Try("Look at the card again.")
		if without := *deck; without.Forget(pair) == nil {
			refusal = refusal.Offer("If it was taught wrong", score.Do("deck remove", pair.String()))
		}
		return refusal
	})
}

// Forget takes back a colour pair that was taught.
func (c Client) Forget(ctx context.Context, colours string) (colorama.Deck, error) {
	return c.changeDeck(ctx, colours, func(deck *colorama.Deck, pair colorama.Pair) error {
		if err := deck.Forget(pair); err != nil {
			return score.Illegal("%v", err).Offer("To see what is known", score.Do("deck"))
		}
		return nil
	})
}

func (c Client) changeDeck(ctx context.Context, colours string, change func(*colorama.Deck, colorama.Pair) error) (deck colorama.Deck, err error) {
	pair, err := colorama.ParsePair(score.Fold(colours))
	if err != nil {
		return deck, score.AsRefusal(err).Try("Type the two colours of the card, as in green/white.")
	}
	err = c.update(ctx, func(tx *db.Tx) (err error) {
		if deck, err = tx.Deck(); err != nil {
			return err
		}
		if err := change(&deck, pair); err != nil {
			return err
		}
		return tx.SaveDeck(deck)
	})
	return deck, err
}
