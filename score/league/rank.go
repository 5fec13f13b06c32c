package league

import (
	"cmp"
	"slices"
)

// An Order is a way to rank the players.
type Order string

// The orders. Each breaks its ties by league points and then wins.
const (
	ByPoints  Order = "points"
	ByWins    Order = "wins"
	ByAverage Order = "average"
	ByRating  Order = "rating"
)

// Orders lists every order, with the default first.
func Orders() []Order { return []Order{ByPoints, ByWins, ByAverage, ByRating} }

// compare is negative when a ranks above b.
func (o Order) compare(a, b Figures) int {
	first := 0
	switch o {
	case ByWins:
		first = cmp.Compare(b.Won, a.Won)
	case ByAverage:
		first = cmp.Compare(b.Average(), a.Average())
	case ByRating:
		first = cmp.Compare(b.Rating.Rounded(), a.Rating.Rounded())
	}
	return cmp.Or(first, cmp.Compare(b.Points, a.Points), cmp.Compare(b.Won, a.Won))
}

// A Standing is a line with its rank. Players who cannot be parted share one.
type Standing struct {
	*Line
	Rank int
	// Was is the rank before the table's latest day, or 0 for a newcomer.
	Was int
}

// Rank orders the lines that keep accepts, best first.
func (t *Table) Rank(order Order, keep func(*Line) bool) []Standing {
	var standings []Standing
	for _, line := range t.Lines {
		if keep(line) {
			standings = append(standings, Standing{Line: line})
		}
	}
	eve := func(l *Line) Figures {
		if l.Day == t.Day {
			return l.Eve
		}
		return l.Figures
	}
	rank(standings, order, eve)
	for i, s := range standings {
		if eve(s.Line).Played > 0 {
			standings[i].Was = s.Rank
		}
	}
	rank(standings, order, func(l *Line) Figures { return l.Figures })
	return standings
}

// rank sorts and numbers standings by some figures. Whoever had not yet played
// comes last.
func rank(standings []Standing, order Order, figures func(*Line) Figures) {
	compare := func(a, b Standing) int {
		x, y := figures(a.Line), figures(b.Line)
		return cmp.Or(min(y.Played, 1)-min(x.Played, 1), order.compare(x, y))
	}
	slices.SortStableFunc(standings, compare)
	for i := range standings {
		standings[i].Rank = i + 1
		if i > 0 && compare(standings[i-1], standings[i]) == 0 {
			standings[i].Rank = standings[i-1].Rank
		}
	}
}
