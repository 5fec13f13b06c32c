package sorter

// SetSize is the number of cards in a set.
const SetSize = 4

// A Stack is one player's cards of one colour.
type Stack struct {
	Color Color
	// Cards includes the rainbows.
	Cards, Rainbows int
}

// IsSet reports whether the stack is complete.
func (s Stack) IsSet() bool { return s.Cards == SetSize }

// Nearest finds the most of a set that some cards hold, and the cards that are
// no part of it. They are a set if the stack is one and nothing is spare. Of
// equally common colours the first wins; rainbows alone have no colour.
func Nearest(cards []Color) (stack Stack, spare []Color) {
	counts, most := map[Color]int{}, 0
	for _, card := range cards {
		counts[card]++
	}
	for _, card := range cards {
		if card != Rainbow && counts[card] > most {
			stack.Color, most = card, counts[card]
		}
	}
	genuine := min(most, Copies)
	stack.Rainbows = min(counts[Rainbow], Rainbows, SetSize-genuine)
	stack.Cards = genuine + stack.Rainbows

	wanted := map[Color]int{stack.Color: genuine, Rainbow: stack.Rainbows}
	for _, card := range cards {
		if wanted[card]--; wanted[card] < 0 {
			spare = append(spare, card)
		}
	}
	return stack, spare
}
