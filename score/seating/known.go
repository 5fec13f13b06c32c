package seating

import "slices"

// A design is a night without a repeat, which is too tight for the search to
// find. It is given by its first round, and a rotation makes the others: the
// players stand in rings, and each takes the chair of the next in their ring.
// Any left over from the rings stay where they are.
type design struct {
	size, ring int
	first      []int
}

var designs = []design{
	{3, 7, []int{3, 5, 2, 7, 8, 0, 4, 10, 13, 11, 6, 9, 14, 12, 1}}, // Kirkman's schoolgirls
	{4, 5, []int{13, 10, 8, 7, 0, 3, 11, 12, 2, 6, 9, 1, 14, 15, 5, 4}},
	{4, 5, []int{12, 6, 9, 13, 18, 10, 1, 5, 16, 14, 15, 11, 2, 7, 8, 0, 17, 4, 3, 19}},
	{4, 7, []int{10, 20, 19, 17, 1, 14, 4, 3, 11, 22, 16, 2, 21, 7, 0, 15, 23, 6, 18, 12, 8, 5, 9, 13}},
	{4, 9, []int{14, 24, 13, 16, 9, 7, 1, 2, 26, 6, 18, 11, 21, 17, 12, 8, 4, 22, 10, 27, 25, 0, 23, 19, 20, 5, 15, 3}},
	{4, 9, []int{5, 17, 14, 12, 6, 28, 10, 24, 4, 7, 18, 2, 3, 31, 22, 13, 29, 1, 23, 15, 27, 20, 8, 16, 25, 9, 21, 19, 26, 0, 11, 30}},
	{4, 11, []int{22, 12, 33, 9, 10, 7, 1, 20, 6, 15, 21, 13, 11, 34, 25, 5, 24, 28, 17, 16, 35, 19, 8, 23, 31, 3, 26, 4, 27, 2, 18, 14, 30, 32, 29, 0}},
}

// known is the rounds of the design for tables of some sizes, if there is one.
func known(sizes []int) []Round {
	i := slices.IndexFunc(designs, func(d design) bool { return d.size == sizes[0] && len(d.first) == len(sizes)*d.size })
	if i < 0 {
		return nil
	}
	rounds := designs[i].rounds()
	// A longer night goes through the design again, with the players mixed.
	for len(rounds) < MaxRounds {
		again := designs[i].rounds()
		Renumber(again, slices.Concat(rounds[len(rounds)-2]...))
		rounds = append(rounds, again...)
	}
	return rounds
}

func (d design) rounds() (rounds []Round) {
	line := slices.Clone(d.first)
	for range d.ring {
		d.rotate(line)
		rounds = append(rounds, cut(slices.Clone(line), slices.Repeat([]int{d.size}, len(line)/d.size)))
	}
	// Those who are missing from a smaller night have the highest numbers. Put at
	// one table of the last round, they leave no other table short of two.
	Renumber(rounds, line)
	return rounds
}

func (d design) rotate(line []int) {
	for i, player := range line {
		if start := player - player%d.ring; start+d.ring <= len(line) {
			line[i] = start + (player+1)%d.ring
		}
	}
}

// line lists some players table by table, the fullest first. It leaves out those
// of the round who are not among them, and ends with any that the round lacks.
func (r Round) line(players int) []int {
	tables := make(Round, len(r))
	for i, table := range r {
		tables[i] = slices.DeleteFunc(slices.Clone(table), func(player int) bool { return player >= players })
	}
	slices.SortStableFunc(tables, func(a, b Table) int { return len(b) - len(a) })
	line := slices.Concat(tables...)
	for player := range players {
		if !slices.Contains(line, player) {
			line = append(line, player)
		}
	}
	return line
}
