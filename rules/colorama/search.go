package colorama

import "math"

// A search looks for the melds that leave the fewest cards.
//
// Any three or more of one number can be laid as kinds, so only the strays of a
// hand need a home. The search takes a stray, and tries each sum and straight
// that has it, and then leaving it.
//
// A hand is dropped as soon as more of its cards have no home than may be left.
//
// The highest stray is nearly always the one to start with. But where the trouble
// is among other cards, the search would run into it again for every way of laying
// the high ones. So an attempt that goes on too long is given up for a longer one,
// and every other attempt starts with the stray that has given most trouble for
// its number of homes.
type search struct {
	// deadEnds holds, for a hand, how many cards are sure to be left.
	deadEnds map[hand]int
	// trouble counts the times that each number has been found with no home.
	trouble [Highest + 1]float64
	// The attempt is given up when it has no steps left.
	steps   int
	topDown bool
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
	for attempt, steps := 0, 50; ; attempt, steps = attempt+1, steps+steps/8 {
		if s.steps, s.topDown = steps, attempt%2 == 0; must == 0 {
			melds, ok = s.cover(h, spare)
		} else {
			melds, ok = s.lay(h, must, spare)
		}
		if ok || !s.givenUp() {
			return melds, ok
		}
	}
}

func (s *search) givenUp() bool { return s.steps <= 0 }

// cover looks for melds that leave at most spare cards.
func (s *search) cover(h hand, spare int) ([]Meld, bool) {
	if s.givenUp() || spare < s.deadEnds[h] {
		return nil, false
	}
	s.steps--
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
	if !ok && !s.givenUp() {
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
		if s.givenUp() {
			break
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
			if ease += 1 / (1 + s.trouble[card]); s.topDown || ease >= least {
				break
			}
		}
		if ease == 0 {
			homeless += int(h[card])
		}
		if ease == 0 || neediest == 0 || !s.topDown && ease < least {
			neediest, least = card, ease
		}
	}
	return neediest, homeless
}
