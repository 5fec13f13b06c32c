package fundex

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	rules "github.com/colorama/colorama/rules/fundex"
	"github.com/colorama/colorama/score"
)

// A lay is one word of cards: a card, joined cards, KQ or 789. It is stored as
// it is typed.
type lay struct {
	// cards is empty for a 789, whose suit we are not told.
	cards []rules.Card
	// short is the space whose name stood for the cards, if one did.
	short score.Maybe[rules.Space]
	at    score.Span
}

func parseLay(key string) (lay, bool) {
	switch space, _ := rules.ParseSpace(key); space {
	case rules.KingQueen:
		return lay{cards: rules.KingAndQueen().Cards(), short: score.Some(space)}, true
	case rules.SevenEightNine:
		return lay{short: score.Some(space)}, true
	}
	var l lay
	for _, part := range score.Unjoin(key) {
		card, ok := rules.ParseCard(part)
		if !ok {
			return lay{}, false
		}
		l.cards = append(l.cards, card)
	}
	return l, true
}

// looksLikeCards reports whether a word has a card in it, or a try at one: a
// number with a suit, or anything with a suit's symbol.
func looksLikeCards(key string) bool {
	return strings.ContainsAny(key, "♣♦♥♠") || slices.ContainsFunc(score.Unjoin(key), func(part string) bool {
		_, isCard := rules.ParseCard(part)
		corner, _, suited := rules.CutSuit(part)
		return isCard || suited && score.IsNumber(corner)
	})
}

func notCards(word score.Word) *score.Refusal {
	part := word.Text
	for _, part = range score.Unjoin(word.Text) {
		if _, ok := rules.ParseCard(part); !ok {
			break
		}
	}
	return score.Unclear("%.40q is not a card.", cmp.Or(part, word.Text)).Mark(word.At).
		Try("A card is 2 to 10, J, Q, K or A and then its suit, C, D, H or S, as in 10H or 7S-8S-9S.")
}

func (l lay) String() string {
	if l.short.Known {
		return l.short.Value.String()
	}
	return strings.Join(texts(l.cards, rules.Card.String), "-")
}

// MarshalText implements encoding.TextMarshaler.
func (l lay) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (l *lay) UnmarshalText(text []byte) error {
	var ok bool
	if *l, ok = parseLay(string(text)); !ok {
		return fmt.Errorf("%.40q is not a card or a run", text)
	}
	return nil
}

// whyNoRun explains why cards are not a run, and shows the nearest fix.
func whyNoRun(cards []rules.Card) string {
	var hand rules.Hand
	for _, card := range cards {
		if hand.Has(card) {
			return fmt.Sprintf("%s is there twice, and the deck has only one: leave one out.", card.Label())
		}
		hand |= rules.HandOf(card)
	}
	runs := hand.Runs()
	apart := "play them apart, as " + score.List(texts(runs, rules.Run.String), "and")
	low, high := runs[0], runs[len(runs)-1]
	if low.Suit != high.Suit {
		return fmt.Sprintf("A run keeps to one suit: %s.", cmp.Or(swapToRun(cards), apart))
	}
	if low.Low == rules.Lowest && high.High == rules.Ace && len(runs) == 2 {
		return fmt.Sprintf("Ace is high, so it follows the king and does not lead on to the 2: %s.", apart)
	}
	whole := rules.Run{Suit: low.Suit, Low: low.Low, High: high.High}
	gap := slices.DeleteFunc(whole.Cards(), func(card rules.Card) bool { return hand.Has(card) })
	return fmt.Sprintf("There is a gap: add %s, or %s.", score.List(texts(gap, rules.Card.String), "and"), apart)
}

// swapToRun finds one card whose suit is all that spoils a run, if there is one.
func swapToRun(cards []rules.Card) string {
	for i, odd := range slices.Backward(cards) {
		swapped := slices.Clone(cards)
		swapped[i].Suit = cards[(i+1)%len(cards)].Suit
		if _, ok := rules.RunOf(swapped...); ok {
			return fmt.Sprintf("it needs %s in place of %s", swapped[i], odd)
		}
	}
	return ""
}
