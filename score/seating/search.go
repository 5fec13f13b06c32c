package seating

import (
	"math"
	"math/rand/v2"
	"slices"
)

// The search's effort is counted in pairs looked at.
const (
	separateEffort = 24_000_000
	polishEffort   = 6_000_000
	stepEffort     = 5_000
)

// A search improves a plan by swapping two players within a round. It is a tabu
// search: it makes the best swap that it sees, even for the worse, and does not
// take that swap back for a few steps.
//
// A short table has an empty chair, which is treated as one more player, whom
// nobody should meet more often than the others do.
type search struct {
	Night
	// chairs holds each round's tables end to end, all of one width.
	chairs       [][]int
	width, empty int
	// pairs has an item for each two players, the empty chair included.
	pairs [][]pair
	// share is the mean number of short tables for a player, and each player's
	// must be less than leeway from it.
	share, leeway float64
	random        *rand.Rand
}

// A swap exchanges the players in two chairs of a round.
type swap struct{ round, i, j int }

func newSearch(n Night, rounds int, leeway float64) *search {
	sizes := n.Sizes()
	s := &search{Night: n, width: sizes[0], empty: n.Players, leeway: leeway, random: rand.New(rand.NewPCG(1, uint64(len(n.Played))))}
	for r := range rounds {
		line := s.random.Perm(n.Players)
		if r < len(n.Draft) {
			line = n.Draft[r].line(n.Players)
		}
		var chairs []int
		for _, table := range cut(line, sizes) {
			chairs = append(chairs, append(table, s.empty)[:s.width]...)
		}
		s.chairs = append(s.chairs, chairs)
	}
	s.count()
	return s
}

// run searches, and ends on the best plan that it saw.
func (s *search) run(effort int) {
	type move struct{ round, a, b int }
	var (
		best = cloneAll(s.chairs)
		// behind is how much more the plan costs than the best.
		behind      cost
		bannedUntil = map[move]int{}
	)
	moveOf := func(w swap) move {
		a, b := s.chairs[w.round][w.i], s.chairs[w.round][w.j]
		return move{w.round, min(a, b), max(a, b)}
	}
	for step := range effort / stepEffort {
		w, change, ok := s.bestSwap(func(w swap, change cost) bool { return behind+change < 0 || bannedUntil[moveOf(w)] <= step })
		if !ok {
			break
		}
		bannedUntil[moveOf(w)] = step + 4 + s.random.IntN(8)
		s.apply(w)
		if behind += change; behind < 0 {
			best, behind = cloneAll(s.chairs), 0
		}
	}
	s.chairs = best
	s.count()
}

// bestSwap looks at the swaps of as many ill-seated players as one step allows.
func (s *search) bestSwap(allowed func(swap, cost) bool) (best swap, least cost, ok bool) {
	perRound := len(s.chairs[0])
	all := len(s.chairs) * perRound
	least, ties := math.MaxInt64, 0
	for n, start, effort := 0, s.random.IntN(all), 0; n < all && effort < stepEffort; n++ {
		round, i := (start+n)%all/perRound, (start+n)%perRound
		if !s.illSeated(round, i) {
			continue
		}
		effort += perRound * s.width
		for j, other := range s.chairs[round] {
			if other == s.empty || j/s.width == i/s.width {
				continue
			}
			w := swap{round, i, j}
			change := s.change(w)
			if change > least || !allowed(w, change) {
				continue
			}
			if change < least {
				least, ties = change, 0
			}
			if ties++; s.random.IntN(ties) == 0 {
				best = w
			}
		}
	}
	return best, least, ties > 0
}

// illSeated reports whether the player in a chair has a reason to move.
func (s *search) illSeated(round, i int) bool {
	a := s.chairs[round][i]
	if a == s.empty {
		return false
	}
	tooFewShort := s.pairs[a][s.empty].next < 0
	return tooFewShort || slices.ContainsFunc(s.table(round, i), func(b int) bool {
		if b == s.empty && s.Met == nil { // so that the first search can finish early
			return float64(s.pairs[a][b].meetings) > math.Ceil(s.share)
		}
		return s.pairs[a][b].latest > 0
	})
}

// table is the chairs of the table that has chair i.
func (s *search) table(round, i int) []int {
	return s.chairs[round][i-i%s.width:][:s.width]
}

// relabel has two players trade places in every round, wherever that helps. A
// tight plan allows no other change.
func (s *search) relabel() {
	for effort, helped := 0, true; helped && effort < polishEffort; {
		helped = false
		for a := 0; a < s.Players && effort < polishEffort; a++ {
			for b := range a {
				if s.trade(a, b) < 0 {
					helped = true
				} else {
					s.trade(a, b)
				}
				effort += 16 * len(s.chairs) * s.width
			}
		}
	}
}

func (s *search) trade(a, b int) (change cost) {
	for round, chairs := range s.chairs {
		if w := (swap{round, slices.Index(chairs, a), slices.Index(chairs, b)}); w.i/s.width != w.j/s.width {
			change += s.change(w)
			s.apply(w)
		}
	}
	return change
}

// rounds is the plan as it stands.
func (s *search) rounds() []Round {
	rounds := make([]Round, len(s.chairs))
	for r, chairs := range s.chairs {
		for table := range slices.Chunk(slices.Clone(chairs), s.width) {
			rounds[r] = append(rounds[r], slices.DeleteFunc(table, func(player int) bool { return player == s.empty }))
		}
	}
	tidy(rounds)
	return rounds
}

func cloneAll(chairs [][]int) [][]int {
	clone := make([][]int, len(chairs))
	for r := range chairs {
		clone[r] = slices.Clone(chairs[r])
	}
	return clone
}
