package keeper

import (
	"context"
	"slices"

	cards "github.com/colorama/colorama/rules/colorama"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games"
	"github.com/colorama/colorama/score/games/colorama"
)

// A cardTable is what a question about cards goes by: the deck, and the house
// rules of the game under way or else the owner's. It needs no database.
type cardTable struct {
	client Client
	deck   cards.Deck
	setup  score.Setup
	// given are Colorama's rules for this one question.
	given score.HouseRules
}

func (c Client) cardTable(ctx context.Context, given score.HouseRules) (cardTable, error) {
	t := cardTable{client: c, given: given}
	if !c.Store.Exists() && c.League == "" && c.Game == 0 {
		return t, nil
	}
	return read(ctx, c, func(tx *leagueTx) (cardTable, error) {
		g, err := tx.current()
		if err != nil {
			return t, err
		}
		if g != nil && (isOpen(g) || c.Game != 0) {
			t.setup = g.Setup
		}
		t.deck, err = tx.Deck()
		return t, err
	})
}

func (t cardTable) rules(kind *score.Kind) (rules score.HouseRules, err error) {
	if rules = t.setup.Rules; t.setup.Game != kind.Name {
		rules, err = t.client.houseRules(kind)
	}
	if kind.Name == colorama.Name {
		rules = score.Overlay(rules, t.given)
	}
	return rules, err
}

func (c Client) advisor(ctx context.Context, given score.HouseRules) (colorama.Advisor, error) {
	t, err := c.cardTable(ctx, given)
	if err != nil {
		return colorama.Advisor{}, err
	}
	rules, err := t.rules(colorama.Kind(t.deck))
	if err != nil {
		return colorama.Advisor{}, err
	}
	return colorama.NewAdvisor(t.deck, rules)
}

// Check says whether cards, of any game, are one combination.
func (c Client) Check(ctx context.Context, words []string, rules score.HouseRules) (score.Verdict, error) {
	t, err := c.cardTable(ctx, rules)
	if err != nil {
		return score.Verdict{}, err
	}
	return games.All(t.deck).Check(words, t.rules)
}

// Hint finds the best use of a Colorama hand, and of a discard pile given top card first.
func (c Client) Hint(ctx context.Context, hand, pile []string, rules score.HouseRules) (colorama.Hint, error) {
	advisor, err := c.advisor(ctx, rules)
	if err != nil {
		return colorama.Hint{}, err
	}
	return advisor.Hint(hand, pile)
}

// Worth values an entry that is only Colorama cards, with no name. Any other
// entry is for [Client.Record], and isCards is then false.
func (c Client) Worth(ctx context.Context, e Entry) (worth colorama.Worth, isCards bool, err error) {
	p, strangers, err := Kinds()[0].Lex(e.Words)
	if err != nil || len(strangers) > 0 || len(p.Words) == 0 || slices.ContainsFunc(p.Words, func(w score.Word) bool { return w.Is(score.Joins) }) {
		return worth, false, err
	}
	advisor, err := c.advisor(ctx, e.Rules)
	if err != nil {
		return worth, false, err
	}
	worth, unvalued := advisor.Worth(e.Words)
	isHand, err := read(ctx, c, func(tx *leagueTx) (bool, error) { return tx.isHand(p, unvalued == nil) })
	if isHand || err != nil {
		return colorama.Worth{}, false, err
	}
	return worth, true, unvalued
}

// isHand reports whether words that have no stranger in them are meant for a
// game, rather than to be valued.
func (tx *leagueTx) isHand(p score.Phrase, valued bool) (bool, error) {
	short, words := slices.ContainsFunc(p.Words, colorama.GoesRound), p.Texts()
	g, err := tx.current()
	switch {
	case err != nil || short && len(words) > 1:
		return true, err
	case g == nil:
		return false, nil
	case isOpen(g) && (short || g.Affinity(words) > 0): // a player's name may look like a card
		return true, nil
	}
	every := func(is func(string) bool) bool {
		return !slices.ContainsFunc(p.Words, func(w score.Word) bool { return !is(w.Key) })
	}
	// In another game a number is not a card, and figures that are no cards may be a hand.
	if g.Kind != nil && g.Kind.Name != colorama.Name && (isOpen(g) && every(score.IsNumber) || !valued && len(words) > 1 && every(score.IsFigure)) {
		return true, nil
	}
	rivals, err := tx.rivals(g)
	return !valued && slices.ContainsFunc(rivals, func(rival *score.Game) bool { return mayTake(rival, words) }), err
}
