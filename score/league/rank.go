package league

import (
	"cmp"
	"slices"

	"github.com/colorama/colorama/score"
)

// An Order is a figure to rank the players by.
type Order string

// The orders.
const (
	ByPoints  Order = "points"
	ByWins    Order = "wins"
	ByAverage Order = "average"
	ByRating  Order = "rating"
	ByTotal   Order = "total"
)

// Orders lists every order.
func Orders() []Order { return []Order{ByPoints, ByWins, ByAverage, ByRating, ByTotal} }

// Of is the figure that ranks. More is better.
func (o Order) Of(f *Figures) float64 {
	switch o {
	case ByWins:
		return float64(f.Won)
	case ByAverage:
		return f.Average()
	case ByRating:
		return float64(f.Rating.Rounded())
	case ByTotal:
		return float64(f.Total)
	}
	return f.Points
}

// A Ranking departs from a league's rules for one look at the standings. The
// zero Ranking follows them.
type Ranking struct {
	// Order comes before the league's order of merit.
	Order    Order
	MinGames score.Maybe[int]
}

// Under is the rules with a ranking laid over them.
func (r Rules) Under(ranking Ranking) Rules {
	if first := ranking.Order; first != "" {
		r.Rank = append([]Order{first}, slices.DeleteFunc(slices.Clone(r.Merit()), func(o Order) bool { return o == first })...)
	}
	if ranking.MinGames.Known {
		r.MinGames = ranking.MinGames.Value
	}
	return r
}

// A Standing is a line with its rank, and with adjustments in its points.
// Players who cannot be parted share a rank.
type Standing struct {
	// Line's Eve is the figures before the table's latest day, whoever played on it.
	Line
	Rank int
	// Was is the rank before that day, or 0 for a newcomer.
	Was int
	// Adjusted is the part of the points that adjustments gave.
	Adjusted float64
}

// Moved is the places gained on the table's latest day.
func (s Standing) Moved() int { return cmp.Or(s.Was, s.Rank) - s.Rank }

// Unranked is a player's standing with no rank, whether or not they have played.
func (t *Table) Unranked(player score.PlayerID, adjustments []Adjustment) Standing {
	for _, s := range t.adjust(adjustments) {
		if s.Player == player {
			return s
		}
	}
	return Standing{Line: *newLine(player)}
}

// Rank orders the players that are listed, best first. One who has an adjustment
// is among them, even with no game.
func (t *Table) Rank(ranking Ranking, adjustments []Adjustment, listed func(score.PlayerID) bool) []Standing {
	rules := t.Rules.Under(ranking)
	standings := slices.DeleteFunc(t.adjust(adjustments), func(s Standing) bool { return s.Played < rules.MinGames || !listed(s.Player) })
	var before, now []*Figures
	for i := range standings {
		s := &standings[i]
		if now = append(now, &s.Figures); s.Eve.Played > 0 || s.Eve.Points != 0 {
			before = append(before, &s.Eve)
		}
	}
	ranks, were := rules.ranks(now), rules.ranks(before)
	for i := range standings {
		s := &standings[i]
		s.Rank, s.Was = ranks[&s.Figures], were[&s.Eve]
	}
	slices.SortStableFunc(standings, func(a, b Standing) int { return a.Rank - b.Rank })
	return standings
}

// adjust copies the lines, and adds adjustments to them. Only one that is dated
// on the table's latest day is a part of that day's moves.
func (t *Table) adjust(adjustments []Adjustment) []Standing {
	standings, index := make([]Standing, len(t.Lines)), map[score.PlayerID]int{}
	for i, line := range t.Lines {
		if standings[i].Line, index[line.Player] = *line, i; line.Day != t.Day {
			standings[i].Eve = line.Figures
		}
	}
	for _, a := range adjustments {
		i, ok := index[a.Player.ID]
		if !ok {
			i, index[a.Player.ID] = len(standings), len(standings)
			standings = append(standings, Standing{Line: *newLine(a.Player.ID)})
		}
		s := &standings[i]
		if s.Points, s.Adjusted = s.Points+a.Points, rounded(s.Adjusted+a.Points); a.Date != t.Day {
			s.Eve.Points += a.Points
		}
	}
	for i := range standings {
		for _, f := range [...]*Figures{&standings[i].Figures, &standings[i].Eve} {
			f.Points, f.Total = rounded(f.Points), f.Total.Rounded()
		}
	}
	return standings
}

// ranks numbers some figures by the order of merit: 1, 1, 3.
func (r Rules) ranks(figures []*Figures) map[*Figures]int {
	merit := r.Merit()
	compare := func(a, b *Figures) int {
		for _, order := range merit {
			if c := cmp.Compare(order.Of(b), order.Of(a)); c != 0 {
				return c
			}
		}
		return 0
	}
	slices.SortFunc(figures, compare)
	ranks := make(map[*Figures]int, len(figures))
	for i, f := range figures {
		if ranks[f] = i + 1; i > 0 && compare(figures[i-1], f) == 0 {
			ranks[f] = ranks[figures[i-1]]
		}
	}
	return ranks
}
