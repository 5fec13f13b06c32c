package colorama

import "math"

// A search looks for the melds that leave the fewest cards.
//
// Any three or more of one number can be laid as kinds, so only the strays of a
// hand need a home. The search takes a stray, and tries each sum and straight
// that has it, and then leaving it.
//
// It starts with the stray that has the fewest homes and has given most trouble,
// and drops a hand as soon as more of its cards have no home than may be left.
// Otherwise it would run into the same trouble again for every way of laying the
// cards that are no part of it.
type search struct {
	// deadEnds holds, for a hand, how many cards are sure to be left.
	deadEnds map[hand]int
	// trouble counts the times that each number has been found with no home.
	trouble [Highest + 1]float64
}

func newSearch() *search { return &search{deadEnds: map[hand]int{}} }

// fewest finds the melds, White Outs aside, that lay must and leave least.
func (s *search) fewest(h hand, must Card) ([]Meld, bool) {
	if h[must] >= shortest {
		must = 0 // a number that could make a kind is never left whole
	}
	for spare := range int(Highest)*(shortest-1) + 1 {
		if melds, ok := s.solve(h, must, spare); ok {
			return melds, true
		}
	}
	return nil, false
}

// solve finds melds that leave at most spare cards, and have must in a sum or a
// straight unless it is 0.
func (s *search) solve(h hand, must Card, spare int) (melds []Meld, ok bool) {
	if must == 0 {
		return s.cover(h, spare)
	}
	return s.lay(h, must, spare)
}

// cover looks for melds that leave at most spare cards.
func (s *search) cover(h hand, spare int) ([]Meld, bool) {
	if spare < s.deadEnds[h] {
		return nil, false
	}
	card, homeless := s.neediest(&h)
	switch {
	case card == 0:
		return h.kinds(), true
	case homeless > spare:
		s.trouble[card]++
		return nil, false
	}
	melds, ok := s.lay(h, card, spare)
	if !ok && spare > 0 {
		rest := h
		rest[card]--
		melds, ok = s.cover(rest, spare-1)
	}
	if !ok {
		s.deadEnds[h] = spare + 1
	}
	return melds, ok
}

// lay is cover, with card in a sum or a straight.
func (s *search) lay(h hand, card Card, spare int) ([]Meld, bool) {
	for rest := range h.after(card) {
		if melds, ok := s.cover(rest, spare); ok {
			meld, _ := h.minus(rest)
			return append(melds, meld.cards()), true
		}
	}
	return nil, false
}

// neediest chooses the stray to start with, or 0 if there is none, and counts the
// cards that have no home. A stray has too few of its number to make a kind.
func (s *search) neediest(h *hand) (neediest Card, homeless int) {
	least := math.Inf(1)
	for card := Highest; card >= Lowest; card-- {
		if h[card] == 0 || h[card] >= shortest {
			continue
		}
		ease := 0.0
		for range h.after(card) {
			if ease += 1 / (1 + s.trouble[card]); ease >= least {
				break
			}
		}
		if ease == 0 {
			homeless += int(h[card])
		}
		if ease < least {
			neediest, least = card, ease
		}
	}
	return neediest, homeless
}
