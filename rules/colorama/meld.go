package colorama

import (
	"fmt"
	"slices"
	"strings"
)

// What cards are worth.
const (
	// CardPoints are won for each card laid, and lost for each card left.
	CardPoints = 5
	// WhiteOutPoints are the usual worth of a White Out's three cards.
	WhiteOutPoints = 30
)

// SumTotal is what the cards of a sum add up to.
const SumTotal = 17

// The sizes of combinations.
const (
	shortest = 3 // straight, or of a kind
	mostKind = 6
)

// A Kind is a sort of combination. The zero Kind is no combination.
type Kind string

// The kinds of combination.
const (
	Sum      Kind = "sum"
	Straight Kind = "straight"
	OfAKind  Kind = "kind"
	WhiteOut Kind = "whiteout"
)

// A Meld is cards laid together, lowest first.
type Meld []Card

// NewMeld puts a copy of cards in order.
func NewMeld(cards ...Card) Meld { return slices.Sorted(slices.Values(cards)) }

// WhiteOutMeld is the cards of a White Out.
func WhiteOutMeld() Meld { return Meld{2, 6, 7} }

// Kind says which combination the meld is, if any. No meld is two at once.
func (m Meld) Kind() Kind {
	switch {
	case len(m) < 2 || !slices.IsSorted(m) || m[0] < Lowest || m.top() > Highest:
		return ""
	case m.sum() == SumTotal:
		return Sum
	case len(m) >= shortest && m.rises(1):
		return Straight
	case len(m) >= shortest && len(m) <= mostKind && m.rises(0):
		return OfAKind
	case slices.Equal(m, WhiteOutMeld()):
		return WhiteOut
	}
	return ""
}

// Points is what a combination scores, given the worth of a White Out.
func (m Meld) Points(whiteOut int) int {
	if m.Kind() == WhiteOut {
		return whiteOut
	}
	return len(m) * CardPoints
}

// String is the meld as it is typed: 8+9, 3-4-5, 9-9-9 or 6-7-2.
func (m Meld) String() string {
	switch m.Kind() {
	case WhiteOut:
		return "6-7-2"
	case Straight, OfAKind:
		return Join(m, "-")
	}
	return Join(m, "+")
}

// Describe names a combination in a sentence: "a straight", "four of a kind".
func (m Meld) Describe() string {
	switch m.Kind() {
	case Sum:
		return "a 17-sum"
	case Straight:
		return "a straight"
	case OfAKind:
		return inWords(len(m)) + " of a kind"
	case WhiteOut:
		return "a White Out"
	}
	return "no combination"
}

// Join writes cards, or melds, with a separator between them.
func Join[T fmt.Stringer](items []T, separator string) string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = item.String()
	}
	return strings.Join(words, separator)
}

func (m Meld) top() Card { return m[len(m)-1] }

func (m Meld) sum() Card {
	var sum Card
	for _, card := range m {
		sum += card
	}
	return sum
}

// rises reports whether each card is step higher than the one before.
func (m Meld) rises(step Card) bool {
	for i := 1; i < len(m); i++ {
		if m[i] != m[i-1]+step {
			return false
		}
	}
	return true
}
