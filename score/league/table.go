package league

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/colorama/colorama/score"
)

// A Table is the fold of some finished games. The zero Table is an empty league
// under the default rules. All but its rules survive a trip through JSON exactly,
// so a fold can be stored, and resumed under the same rules.
type Table struct {
	Rules Rules `json:"-"`
	Games int
	// Day is the date of the latest game.
	Day    score.Date             `json:",omitzero"`
	Titles map[TitleID]TitleCount `json:",omitzero"`
	// Lines are the players in order of their first game.
	Lines []*Line

	byPlayer map[score.PlayerID]*Line
	// recent caches byPlayer, whose lookups would otherwise take a fifth of a long fold.
	recent [512]*Line
}

// A TitleCount is how often one game has been played.
type TitleCount struct {
	Games int
	// LowWins is the direction of the latest of those games that had scores.
	LowWins bool `json:",omitzero"`
}

// Add folds in the next finished game. Players who have no place are passed over.
func (t *Table) Add(g *Game) {
	var (
		seats   = make([]*Seat, 0, 8)
		lines   = make([]*Line, 0, 8)
		ratings = make([]Rating, 0, 8)
		title   = t.Titles[g.Title]
	)
	for i := range g.Seats {
		if seat := &g.Seats[i]; seat.Place != 0 {
			line := t.enrol(seat.Player)
			seats, lines, ratings = append(seats, seat), append(lines, line), append(ratings, line.Rating)
			if seat.Total.Known {
				title.LowWins = g.LowWins
			}
		}
	}
	Rate(ratings, seats)
	for i, line := range lines {
		if line.Day != g.Date {
			line.beginNight(g.Date, &t.Rules)
		}
		line.Rating = ratings[i]
		line.record(g, seats[i])
		line.earn(seats[i], seats, &t.Rules)
	}
	if t.Titles == nil {
		t.Titles = map[TitleID]TitleCount{}
	}
	title.Games++
	t.Games, t.Day, t.Titles[g.Title] = t.Games+1, g.Date, title
}

// Line is a player's line, or nil before their first game.
func (t *Table) Line(player score.PlayerID) *Line {
	if t.byPlayer == nil {
		t.byPlayer = make(map[score.PlayerID]*Line, len(t.Lines))
		for _, line := range t.Lines {
			t.byPlayer[line.Player] = line
		}
	}
	return t.byPlayer[player]
}

func (t *Table) enrol(player score.PlayerID) *Line {
	recent := &t.recent[uint(player)%uint(len(t.recent))]
	if *recent != nil && (*recent).Player == player {
		return *recent
	}
	if *recent = t.Line(player); *recent == nil {
		*recent = newLine(player)
		t.byPlayer[player], t.Lines = *recent, append(t.Lines, *recent)
	}
	return *recent
}

// MostPlayed lists the titles, the most played first, and else the first known.
func (t *Table) MostPlayed() []TitleID {
	return slices.SortedFunc(maps.Keys(t.Titles), func(a, b TitleID) int {
		return cmp.Or(t.Titles[b].Games-t.Titles[a].Games, cmp.Compare(a, b))
	})
}

// Agrees reports whether two tables hold the same figures. Ratings may differ
// in their last bits, as they do between kinds of processor.
func (t *Table) Agrees(other *Table) bool {
	same := func(a, b Figures) bool {
		near := math.Abs(float64(a.Rating-b.Rating)) < 1e-6
		a.Rating = b.Rating
		return near && a == b
	}
	return t.Games == other.Games && t.Day == other.Day && maps.Equal(t.Titles, other.Titles) &&
		slices.EqualFunc(t.Lines, other.Lines, func(a, b *Line) bool {
			return a.Player == b.Player && a.Day == b.Day && a.Night == b.Night && a.Streak == b.Streak &&
				same(a.Figures, b.Figures) && same(a.Eve, b.Eve) && slices.Equal(a.Counted, b.Counted) && slices.Equal(a.Totals, b.Totals)
		})
}
