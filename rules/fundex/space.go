package fundex

import (
	"fmt"
	"slices"
)

// A Space is a place on the sheet where chips lie. It can index a [9]Pile.
type Space int

// The spaces, in the order that they are anted.
const (
	TenOfHearts Space = iota
	JackOfHearts
	QueenOfHearts
	KingOfHearts
	AceOfHearts
	KingQueen
	SevenEightNine
	Kitty
	Pot
)

// Spaces lists the spaces in order.
func Spaces() []Space {
	return []Space{TenOfHearts, JackOfHearts, QueenOfHearts, KingOfHearts, AceOfHearts, KingQueen, SevenEightNine, Kitty, Pot}
}

// ParseSpace reads a space as it is typed or as it is shown, in any case.
func ParseSpace(text string) (Space, bool) {
	before, suit, suited := CutSuit(text)
	switch {
	case suited && suit != Hearts:
	case before == "KQ" || before == "K-Q":
		return KingQueen, true
	case suited:
		if card, ok := ParseCard(text); ok {
			return card.space()
		}
	case before == "789" || before == "7-8-9":
		return SevenEightNine, true
	case before == "KITTY":
		return Kitty, true
	case before == "POT":
		return Pot, true
	}
	return 0, false
}

// String is the space as it is typed.
func (s Space) String() string {
	return [...]string{"10H", "JH", "QH", "KH", "AH", "KQ", "789", "kitty", "pot"}[s]
}

// Label is the space as it is shown.
func (s Space) Label() string {
	return [...]string{"10♥", "J♥", "Q♥", "K♥", "A♥", "K-Q♥", "7-8-9", "kitty", "pot"}[s]
}

// ForCards reports whether the space is won by playing cards, and not by going out.
func (s Space) ForCards() bool { return s < Kitty }

// MarshalText implements encoding.TextMarshaler.
func (s Space) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Space) UnmarshalText(text []byte) error {
	space, ok := ParseSpace(string(text))
	if !ok {
		return fmt.Errorf("%.20q is not a space on the sheet", text)
	}
	*s = space
	return nil
}

// KingAndQueen is the run that collects [KingQueen].
func KingAndQueen() Run { return Run{Hearts, Queen, King} }

// SevenToNine is the run in a suit that collects [SevenEightNine].
func SevenToNine(suit Suit) Run { return Run{suit, 7, 9} }

// space is the space that the card collects by itself, if there is one.
func (c Card) space() (Space, bool) {
	if c.Suit != Hearts || c.Rank < 10 {
		return 0, false
	}
	return TenOfHearts + Space(c.Rank-10), true
}

// Play adds cards to those that one player has played in a deal, and lists the
// spaces that they newly collect, in the sheet's order.
func (h Hand) Play(cards ...Card) (Hand, []Space) {
	var spaces []Space
	for _, card := range cards {
		before := h
		h |= HandOf(card)
		completes := func(run Run) bool { return h.Has(run.Cards()...) && !before.Has(run.Cards()...) }
		if space, ok := card.space(); ok && h != before {
			spaces = append(spaces, space)
		}
		if completes(KingAndQueen()) {
			spaces = append(spaces, KingQueen)
		}
		if completes(SevenToNine(card.Suit)) {
			spaces = append(spaces, SevenEightNine)
		}
	}
	slices.Sort(spaces)
	return h, spaces
}
