package colorama

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Judge says which combination cards are, in whatever order. If they are none,
// the error says why not and gives the nearest fix, in whole sentences.
func Judge(cards []Card) (Kind, error) {
	m := NewMeld(cards...)
	if kind := m.Kind(); kind != "" {
		return kind, nil
	}
	switch {
	case len(m) == 0 || !m[0].Valid() || !m.top().Valid():
		return "", refuse("A combination is made of cards from %d to %d.", Lowest, Highest)
	case len(m) == 1:
		return "", refuse("One card is never a combination: it needs %s to make %d.", (SumTotal - m[0]).one(), SumTotal)
	}
	melds, withWhiteOut := Whole(m)
	if melds == nil {
		melds = withWhiteOut
	}
	switch {
	case melds != nil && m.rises(0):
		return "", refuse("Six of a kind is the most. These are %s.", several(melds))
	case melds != nil:
		return "", refuse("These are %s.", several(melds))
	}
	return "", sentence(strings.Join(append([]string{m.fault()}, m.fixes()...), " "))
}

// fault says why the cards are not what they most look like.
func (m Meld) fault() string {
	sum := fmt.Sprintf("It adds up to %d, not %d", m.sum(), SumTotal)
	switch {
	case m.sum() < SumTotal:
		return fmt.Sprintf("%s: it needs %s.", sum, (SumTotal - m.sum()).one())
	case m.wraps():
		return fmt.Sprintf("A straight stops at %d: it does not wrap round to %d.", Highest, Lowest)
	}
	return sum + "."
}

// wraps reports whether the cards would be a straight if 1 followed 16.
func (m Meld) wraps() bool {
	i := 1
	for i < len(m) && m[i] == m[i-1]+1 {
		i++
	}
	return m[0] == Lowest && m.top() == Highest && m[i:].rises(1)
}

// fixes gives the nearest ways to a combination that fault has not given: a
// card more or less, else a card changed, else the best of what is there.
func (m Meld) fixes() []string {
	fixes := append(m.additions(), m.removals()...)
	if len(fixes) > 0 || m.sum() < SumTotal {
		return fixes
	}
	for i, old := range slices.Backward(m) {
		for card := Lowest; card <= Highest; card++ {
			if fixed := m.without(i).with(card); fixed.Kind() != "" {
				return []string{fmt.Sprintf("With %s in place of the %d it is %s: %s.", card.one(), old, fixed.Describe(), fixed)}
			}
		}
	}
	if best := Best(m, WhiteOutPoints); len(best.Melds) > 0 {
		return []string{fmt.Sprintf("You could lay %s, and keep %s.", list(best.Melds), list(best.Left))}
	}
	return []string{"It is not a straight or all of one number either, and no part of it can be laid."}
}

// additions lists the single cards that would make a combination other than a sum.
func (m Meld) additions() []string {
	var fixes []string
	for card := Lowest; card <= Highest; card++ {
		switch fixed := m.with(card); {
		case fixed.Kind() == Straight && m[0] < card && card < m.top():
			fixes = append(fixes, fmt.Sprintf("As a straight it has a gap: add %s to make %s.", card.one(), fixed))
		case fixed.Kind() != "" && fixed.Kind() != Sum:
			fixes = append(fixes, fmt.Sprintf("With %s as well it is %s: %s.", card.one(), fixed.Describe(), fixed))
		}
	}
	return fixes
}

// removals lists the single cards that spoil a combination.
func (m Meld) removals() []string {
	var fixes []string
	for i, card := range m {
		if i > 0 && card == m[i-1] {
			continue
		}
		if fixed := m.without(i); fixed.Kind() != "" {
			fixes = append(fixes, fmt.Sprintf("Take away %s and it is %s: %s.", card.one(), fixed.Describe(), fixed))
		}
	}
	return fixes
}

func (m Meld) with(card Card) Meld {
	i, _ := slices.BinarySearch(m, card)
	return slices.Concat(m[:i], Meld{card}, m[i:])
}

func (m Meld) without(i int) Meld { return slices.Concat(m[:i], m[i+1:]) }

// several reads "two combinations: 8+9 and 3-4-5".
func several(melds []Meld) string { return inWords(len(melds)) + " combinations: " + list(melds) }

func list[T fmt.Stringer](items []T) string {
	last := len(items) - 1
	if last == 0 {
		return items[0].String()
	}
	return Join(items[:last], ", ") + " and " + items[last].String()
}

func inWords(n int) string {
	if words := [...]string{"no", "one", "two", "three", "four", "five", "six"}; n < len(words) {
		return words[n]
	}
	return strconv.Itoa(n)
}
