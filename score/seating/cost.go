package seating

import (
	"math"
	"slices"
)

// A cost is how much some meetings spoil a plan.
type cost int64

// The costs are far enough apart that no lesser aim outweighs a greater.
const (
	unfairCost  cost = 1 << 38
	repeatCost  cost = 1 << 32
	shortCost   cost = 1 << 24
	historyCost cost = 1
)

// A pair is two players' meetings tonight.
type pair struct {
	meetings int
	// latest is what the last of those meetings costs, and next what one more would.
	latest, next cost
}

// count works out every pair afresh.
func (s *search) count() {
	tonight := s.Night
	tonight.Played = slices.Concat(s.Played, s.rounds())
	shorts, all := tonight.shorts(), 0
	for _, n := range shorts {
		all += n
	}
	s.share = float64(all) / float64(s.Players)
	s.pairs = make([][]pair, s.Players+1)
	for a := range s.pairs {
		s.pairs[a] = make([]pair, s.Players+1)
		for b := range a {
			s.meet(a, b, 0)
		}
	}
	eachPair(tonight.Played, func(a, b int) {
		if b < s.Players {
			s.meet(a, b, 1)
		}
	})
	for player, n := range shorts {
		s.meet(player, s.empty, n)
	}
}

// meet changes the number of a pair's meetings.
func (s *search) meet(a, b, more int) {
	m := s.pairs[a][b].meetings + more
	s.pairs[a][b] = pair{m, s.price(a, b, m-1), s.price(a, b, m)}
	s.pairs[b][a] = s.pairs[a][b]
}

// price is the cost of a meeting that follows some others tonight. It rises
// steeply, so that several second meetings are cheaper than one third.
func (s *search) price(a, b, earlier int) cost {
	if a == s.empty || b == s.empty {
		return shortCost*cost(earlier*earlier) + s.unfairness(earlier+1) - s.unfairness(earlier)
	}
	price := repeatCost * cost(earlier*earlier*earlier)
	if s.Met != nil {
		price += historyCost * cost(s.Met[a][b])
	}
	return price
}

// unfairness is the cost of a player's number of short tables, if it is too far from their share.
func (s *search) unfairness(shorts int) cost {
	over := cost(max(0, math.Abs(float64(shorts)-s.share)-s.leeway+1))
	return unfairCost * over * over
}

// change is what a swap would add to the plan's cost.
func (s *search) change(w swap) cost {
	a, b := s.chairs[w.round][w.i], s.chairs[w.round][w.j]
	return s.replacing(a, b, s.table(w.round, w.i)) + s.replacing(b, a, s.table(w.round, w.j))
}

func (s *search) replacing(out, in int, table []int) (change cost) {
	leaving, coming := s.pairs[out], s.pairs[in]
	for _, other := range table {
		if other != out {
			change += coming[other].next - leaving[other].latest
		}
	}
	return change
}

func (s *search) apply(w swap) {
	a, b := s.chairs[w.round][w.i], s.chairs[w.round][w.j]
	s.replace(w.round, w.i, b)
	s.replace(w.round, w.j, a)
}

func (s *search) replace(round, i, in int) {
	out := s.chairs[round][i]
	for _, other := range s.table(round, i) {
		if other != out {
			s.meet(out, other, -1)
			s.meet(in, other, 1)
		}
	}
	s.chairs[round][i] = in
}
