package colorama

// A search looks for the melds that leave the fewest cards.
//
// Any three or more of one number can be laid as kinds, so only the strays of a
// hand need a home. The search takes a stray, and tries each sum and straight
// that has it, and then leaving it.
//
// The highest stray has the fewest homes, and is nearly always the one to start
// with. But where the trouble is among other cards, the search would run into it
// again for every way of laying the high ones. So an attempt that goes on too
// long is given up for a longer one that starts elsewhere.
type search struct {
	// deadEnds holds, for a hand, how many cards are sure to be left. It outlives
	// the attempts.
	deadEnds map[hand]int
	// The attempt takes the strays nearest to focus first. It is given up when
	// it has no steps left.
	focus Card
	steps int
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
	foci := [...]Card{Highest, Lowest, 12, 8, 4}
	for attempt, steps := 0, 100; ; attempt, steps = attempt+1, steps+steps/8 {
		s.focus, s.steps = foci[attempt%len(foci)], steps
		if must == 0 {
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
	if s.steps--; s.givenUp() || spare < s.deadEnds[h] {
		return nil, false
	}
	card := h.stray(s.focus)
	if card == 0 {
		return h.kinds(), true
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
