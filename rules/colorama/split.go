package colorama

import (
	"cmp"
	"slices"
)

// A Split is a hand sorted into combinations and the cards left over. Its
// slices are never nil.
type Split struct {
	// Points are those of the melds, net of the cards left.
	Points int    `json:"points"`
	Melds  []Meld `json:"melds"`
	Left   []Card `json:"left"`
}

// A Take is a legal draw on the discard pile, and the best split of the hand
// that it makes in which the deepest card is laid.
type Take struct {
	Count   int  `json:"take"`
	Deepest Card `json:"-"`
	Split
}

// Best finds the split of valid cards that scores most. It has at most one
// White Out, which is worth whiteOut.
func Best(cards []Card, whiteOut int) Split {
	split, _ := newSearch().best(count(cards), 0, whiteOut)
	return split
}

// Takes lists the legal draws on a pile, which is given top card first. The
// list is never nil.
func Takes(cards, pile []Card, whiteOut int) []Take {
	s, h, takes := newSearch(), count(cards), []Take{}
	for i, deepest := range pile {
		h[deepest]++
		if split, legal := s.best(h, deepest, whiteOut); legal {
			takes = append(takes, Take{i + 1, deepest, split})
		}
	}
	return takes
}

// Whole splits valid cards so that none is left, once without a White Out and
// once with one. Where there is no such split, it returns nil.
func Whole(cards []Card) (without, with []Meld) {
	s, h := newSearch(), count(cards)
	if all := NewMeld(cards...); all.Kind() != "" && all.Kind() != WhiteOut {
		without = []Meld{all}
	} else if melds, ok := s.solve(h, 0, 0); ok {
		without = tidy(melds)
	}
	if rest, held := h.minus(count(WhiteOutMeld())); held {
		if melds, ok := s.solve(rest, 0, 0); ok {
			with = tidy(append(melds, WhiteOutMeld()))
		}
	}
	return without, with
}

// best finds the best split that lays the card must, unless that is 0.
func (s *search) best(h hand, must Card, whiteOut int) (best Split, found bool) {
	if melds, ok := s.fewest(h, must); ok {
		best, found = h.split(melds, whiteOut), true
	}
	rest, held := h.minus(count(WhiteOutMeld()))
	if !held {
		return best, found
	}
	if slices.Contains(WhiteOutMeld(), must) {
		must = 0
	}
	if melds, ok := s.fewest(rest, must); ok {
		if with := h.split(append(melds, WhiteOutMeld()), whiteOut); !found || with.Points > best.Points {
			return with, true
		}
	}
	return best, found
}

// split scores melds that come from the hand.
func (h hand) split(melds []Meld, whiteOut int) Split {
	split := Split{Melds: tidy(melds)}
	for _, meld := range split.Melds {
		h, _ = h.minus(count(meld))
		split.Points += meld.Points(whiteOut)
	}
	split.Left = h.cards()
	split.Points -= len(split.Left) * CardPoints
	return split
}

// tidy puts the highest melds first, and joins straights that meet.
func tidy(melds []Meld) []Meld {
	slices.SortFunc(melds, func(a, b Meld) int { return cmp.Or(cmp.Compare(b.top(), a.top()), slices.Compare(a, b)) })
	tidied := make([]Meld, 0, len(melds))
	for _, meld := range melds {
		above := slices.IndexFunc(tidied, func(m Meld) bool { return m[0] == meld.top()+1 && m.Kind() == Straight })
		if above >= 0 && meld.Kind() == Straight {
			tidied[above] = slices.Concat(meld, tidied[above])
		} else {
			tidied = append(tidied, meld)
		}
	}
	return tidied
}
