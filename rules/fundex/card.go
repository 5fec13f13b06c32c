package fundex

import (
	"math/bits"
	"strconv"
	"strings"
	"unicode/utf8"
)

// DeckSize is the number of cards in play, the jokers being left out.
const DeckSize = 52

// LargestHand is the most cards that anyone is dealt. The whole deck goes
// round, into a hand for each player and one more.
func LargestHand(players int) int { return (DeckSize + players) / (players + 1) }

// A Suit is one of the four suits.
type Suit uint8

// The suits.
const (
	Clubs Suit = iota
	Diamonds
	Hearts
	Spades
)

// Suits lists the suits.
func Suits() []Suit { return []Suit{Clubs, Diamonds, Hearts, Spades} }

// String is the suit's letter.
func (s Suit) String() string { return [...]string{"C", "D", "H", "S"}[s] }

// Label is the suit's symbol.
func (s Suit) Label() string { return [...]string{"♣", "♦", "♥", "♠"}[s] }

// CutSuit takes a suit's letter or symbol off the end of text.
func CutSuit(text string) (before string, suit Suit, found bool) {
	text = plain(text)
	last, size := utf8.DecodeLastRuneInString(text)
	for i, signs := range [...]string{"C♣♧", "D♦♢", "H♥♡❤", "S♠♤"} {
		if strings.ContainsRune(signs, last) {
			return text[:len(text)-size], Suit(i), true
		}
	}
	return text, 0, false
}

// plain puts text in capitals, less the selector that phones add to a symbol.
func plain(text string) string { return strings.TrimRight(strings.ToUpper(text), "\ufe0e\ufe0f") }

// A Rank is a card's place in its suit: its number from 2 to 10, and on up to the ace.
type Rank uint8

// The ranks that have names.
const (
	Jack Rank = iota + 11
	Queen
	King
	Ace
)

// Lowest is the rank that a suit starts from.
const Lowest Rank = 2

// String is the rank as a card's corner shows it.
func (r Rank) String() string {
	if Jack <= r && r <= Ace {
		return [...]string{"J", "Q", "K", "A"}[r-Jack]
	}
	return strconv.Itoa(int(r))
}

// A Card is one of the 52.
type Card struct {
	Rank Rank
	Suit Suit
}

// ParseCard reads a card such as 10H or 10♥, in any case.
func ParseCard(text string) (Card, bool) {
	if corner, suit, found := CutSuit(text); found {
		for rank := Lowest; rank <= Ace; rank++ {
			if corner == rank.String() {
				return Card{rank, suit}, true
			}
		}
	}
	return Card{}, false
}

// String is the card as it is typed: 10H.
func (c Card) String() string { return c.Rank.String() + c.Suit.String() }

// Label is the card as it is shown: 10♥.
func (c Card) Label() string { return c.Rank.String() + c.Suit.Label() }

// A Hand is a set of cards. The zero Hand is empty.
type Hand uint64

// HandOf gathers cards into a hand.
func HandOf(cards ...Card) Hand {
	var h Hand
	for _, c := range cards {
		h |= 1 << (16*uint(c.Suit) + uint(c.Rank))
	}
	return h
}

// Has reports whether the hand has every one of the cards.
func (h Hand) Has(cards ...Card) bool { return HandOf(cards...)&^h == 0 }

// Runs splits the hand into the fewest runs, by suit and then from low to high.
func (h Hand) Runs() []Run {
	var runs []Run
	for _, suit := range Suits() {
		for rank := Lowest; rank <= Ace; rank++ {
			switch {
			case !h.Has(Card{rank, suit}):
			case h.Has(Card{rank - 1, suit}):
				runs[len(runs)-1].High = rank
			default:
				runs = append(runs, Run{suit, rank, rank})
			}
		}
	}
	return runs
}

// Len is the number of cards in the hand.
func (h Hand) Len() int { return bits.OnesCount64(uint64(h)) }

// A Run is one or more cards of a suit that follow on from each other.
type Run struct {
	Suit      Suit
	Low, High Rank
}

// RunOf finds the run that cards make, in whatever order they come.
func RunOf(cards ...Card) (Run, bool) {
	hand := HandOf(cards...)
	if runs := hand.Runs(); len(runs) == 1 && hand.Len() == len(cards) {
		return runs[0], true
	}
	return Run{}, false
}

// Cards lists the run from low to high.
func (r Run) Cards() []Card {
	var cards []Card
	for rank := r.Low; rank <= r.High; rank++ {
		cards = append(cards, Card{rank, r.Suit})
	}
	return cards
}

// String is the run as it is typed: 7S-8S-9S.
func (r Run) String() string { return r.join(Card.String) }

// Label is the run as it is shown: 7♠-8♠-9♠.
func (r Run) Label() string { return r.join(Card.Label) }

func (r Run) join(spell func(Card) string) string {
	var parts []string
	for _, card := range r.Cards() {
		parts = append(parts, spell(card))
	}
	return strings.Join(parts, "-")
}
