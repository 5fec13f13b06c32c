// Package seating splits the players of a club night among tables, round after
// round, so that they meet as many different people as they can.
//
// Players are numbers from 0. The same night always gets the same plan: the
// search is bounded by steps, and never by the clock.
package seating

import (
	"cmp"
	"slices"
)

// The largest night that is planned.
const (
	MaxPlayers = 200
	MaxRounds  = 12
)

// A Table is the players who sit together.
type Table []int

// A Round seats everyone who is present.
type Round []Table

// A Night is what a plan must take into account.
type Night struct {
	// Players is the number present, and Size the most at one table.
	Players, Size int
	// Played are tonight's rounds so far. Whoever has since left has a number
	// from Players up.
	Played []Round
	// Draft is what was planned to follow them, before people came or went.
	Draft []Round
	// Met, if it is set, counts the games that each pair has shared before.
	Met [][]int
}

// Sizes are those of the fewest tables that seat everyone. They differ by one
// at most, and the short tables come last.
func (n Night) Sizes() []int {
	tables := (n.Players + n.Size - 1) / n.Size
	sizes := make([]int, tables)
	for i := range sizes {
		sizes[i] = (n.Players + tables - 1 - i) / tables
	}
	return sizes
}

// How far a player's number of short tables may be from the mean. Even shares
// differ by one at most, and rough shares by two.
const (
	evenShares  = 1
	roughShares = 1.5
	anyShares   = MaxRounds
)

// Plan seats the next rounds together. Its aims, in order: no pair meets more
// often than some pair must; the short tables are shared out roughly; few pairs
// meet twice; the short tables are shared out evenly; and those who meet have
// seldom met before.
func (n Night) Plan(rounds int) []Round {
	best := n.plan(rounds, anyShares)
	for _, leeway := range []float64{roughShares, evenShares} {
		was := n.flaws(best)
		if float64(was.shortGap) < 2*leeway {
			continue
		}
		fairer := n.plan(rounds, leeway)
		now := n.flaws(fairer)
		if now.shortGap < was.shortGap && now.mostMeetings <= was.mostMeetings && (now.repeats <= was.repeats || leeway == roughShares) {
			best = fairer
		}
	}
	return best
}

// flaws are what plans are compared by.
type flaws struct {
	repeats, mostMeetings int
	// shortGap is between the most short tables that a player sits at, and the fewest.
	shortGap int
}

// flaws judges the whole night, if some rounds follow those played.
func (n Night) flaws(planned []Round) (f flaws) {
	n.Played = slices.Concat(n.Played, planned)
	met := map[[2]int]int{}
	eachPair(n.Played, func(a, b int) {
		met[[2]int{a, b}]++
		f.mostMeetings = max(f.mostMeetings, met[[2]int{a, b}])
	})
	shorts := n.shorts()
	f.repeats, f.shortGap = Repeats(n.Played), slices.Max(shorts)-slices.Min(shorts)
	return f
}

func (n Night) plan(rounds int, leeway float64) []Round {
	tonight := n
	if tonight.Met = nil; len(n.Played) == 0 {
		tonight.Draft = known(n.Sizes())
	}
	s := newSearch(tonight, rounds, leeway)
	s.run(separateEffort)
	n.Draft = s.rounds()
	// Only now does the past count, as it would have narrowed the search for a plan.
	s = newSearch(n, rounds, leeway)
	s.relabel()
	s.run(polishEffort)
	s.relabel()
	planned := s.rounds()
	if len(n.Played) == 0 && !slices.ContainsFunc(n.Met, func(met []int) bool { return slices.Max(met) > 0 }) {
		Renumber(planned, slices.Concat(planned[0]...)) // strangers may as well start in order
		tidy(planned)
	}
	return planned
}

// Neighbours seats one round in the players' order, with 0 at the first table.
// The short tables fall to those who have had the fewest, and else to the last.
func (n Night) Neighbours() Round {
	sizes, shorts := n.Sizes(), n.shorts()
	long := len(sizes)
	if i := slices.Index(sizes, sizes[0]-1); i >= 0 {
		long = i
	}
	var (
		best  Round
		least int
	)
	for above := long; above >= 0; above-- {
		round, burden := cut(InOrder(n.Players), slices.Concat(sizes[:above], sizes[long:], sizes[above:long])), 0
		for _, player := range slices.Concat(round[above : above+len(sizes)-long]...) {
			burden += shorts[player]
		}
		if best == nil || burden < least {
			best, least = round, burden
		}
	}
	return best
}

// shorts counts the short tables that each player has sat at tonight.
func (n Night) shorts() []int {
	shorts := make([]int, n.Players)
	for _, round := range n.Played {
		full := len(slices.MaxFunc(round, func(a, b Table) int { return len(a) - len(b) }))
		for _, table := range round {
			for _, player := range table {
				if len(table) < full && player < n.Players {
					shorts[player]++
				}
			}
		}
	}
	return shorts
}

// Repeats adds up, for each pair, the meetings after their first.
func Repeats(rounds []Round) (repeats int) {
	met := map[[2]int]bool{}
	eachPair(rounds, func(a, b int) {
		if met[[2]int{a, b}] {
			repeats++
		}
		met[[2]int{a, b}] = true
	})
	return repeats
}

// Renumber gives each player in some rounds the number of their place in an order.
func Renumber(rounds []Round, order []int) {
	for _, table := range slices.Concat(rounds...) {
		for i, player := range table {
			table[i] = slices.Index(order, player)
		}
	}
}

// tidy puts each table in the players' order, and the tables in order of size and then of those.
func tidy(rounds []Round) {
	for _, round := range rounds {
		for _, table := range round {
			slices.Sort(table)
		}
		slices.SortFunc(round, func(a, b Table) int { return cmp.Or(len(b)-len(a), a[0]-b[0]) })
	}
}

// eachPair visits every meeting, with the lower number first.
func eachPair(rounds []Round, visit func(a, b int)) {
	for _, table := range slices.Concat(rounds...) {
		for i, a := range table {
			for _, b := range table[:i] {
				visit(min(a, b), max(a, b))
			}
		}
	}
}

// InOrder is the numbers of so many players.
func InOrder(players int) []int {
	order := make([]int, players)
	for i := range order {
		order[i] = i
	}
	return order
}

// cut fills tables of some sizes from a line of players, whose array they share.
func cut(line, sizes []int) Round {
	round := make(Round, len(sizes))
	for i, size := range sizes {
		round[i], line = line[:size:size], line[size:]
	}
	return round
}
