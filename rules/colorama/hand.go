package colorama

import (
	"iter"
	"slices"
)

// A hand counts the cards of each number.
type hand [Highest + 1]int16

func count(cards []Card) hand {
	var h hand
	for _, card := range cards {
		h[card]++
	}
	return h
}

// cards lists the hand, lowest first. The list is never nil.
func (h hand) cards() []Card {
	cards := []Card{}
	for card := Lowest; card <= Highest; card++ {
		for range h[card] {
			cards = append(cards, card)
		}
	}
	return cards
}

// minus takes some cards out of the hand, and reports whether it had them.
func (h hand) minus(some hand) (hand, bool) {
	for card, n := range some {
		h[card] -= n
	}
	return h, slices.Min(h[:]) >= 0
}

// kinds lays out a hand that has no strays.
func (h hand) kinds() []Meld {
	var melds []Meld
	for card := Lowest; card <= Highest; card++ {
		for n := int(h[card]); n > 0; {
			size := n
			if n > mostKind {
				size = min(mostKind, n-shortest)
			}
			melds = append(melds, slices.Repeat(Meld{card}, size))
			n -= size
		}
	}
	return melds
}

// after yields what remains of the hand after each sum and each straight that
// could be laid with one of its cards.
func (h hand) after(card Card) iter.Seq[hand] {
	return func(yield func(hand) bool) {
		rest := h
		rest[card]--
		if rest.sums(SumTotal-card, Highest, yield) {
			h.straights(card, yield)
		}
	}
}

// sums takes out each choice of cards, none above most, that adds up to need.
func (h *hand) sums(need, most Card, yield func(hand) bool) bool {
	if need == 0 {
		return yield(*h)
	}
	for card := min(need, most); card >= Lowest; card-- {
		if h[card] == 0 {
			continue
		}
		h[card]--
		more := h.sums(need-card, card, yield)
		h[card]++
		if !more {
			return false
		}
	}
	return true
}

// straights takes out each straight of up to five that has card in it. A longer
// one is two of those end to end.
func (h hand) straights(card Card, yield func(hand) bool) {
	const longest = 2*shortest - 1
	for top := card; top <= Highest && top < card+longest && h[top] > 0; top++ {
		rest := h
		for low := top; low > top-longest && h[low] > 0; low-- {
			rest[low]--
			if low <= card && top-low+1 >= shortest && !yield(rest) {
				return
			}
		}
	}
}
