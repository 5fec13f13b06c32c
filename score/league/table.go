package league

import (
	"math"
	"slices"

	"github.com/colorama/colorama/score"
)

// A Table is the fold of some finished games. The zero Table is an empty league.
// It survives a trip through JSON exactly, so a fold can be stored and resumed.
type Table struct {
	Games int
	// Day is the date of the latest game.
	Day score.Date `json:",omitzero"`
	// Lines are the players in order of their first game.
	Lines []*Line

	byPlayer map[score.PlayerID]*Line
}

// A Line is one player's part of a table.
type Line struct {
	Player score.PlayerID
	Figures
	// Eve is the figures as they stood before Day, the player's latest.
	Eve Figures
	Day score.Date
	// Streak is the number of games won since the last one lost.
	Streak int
	Totals []TitleTotal
}

// Figures are what players are ranked by.
type Figures struct {
	Played, Won, Opponents int
	Points                 float64
	Rating                 Rating
}

// Average is the share of opponents beaten, from 0 to 1. A tie is half.
func (f Figures) Average() float64 { return f.Points / float64(max(f.Opponents, 1)) }

// A TitleTotal is the sum of a player's totals in one game.
type TitleTotal struct {
	Title TitleID
	Total score.Total
}

// Add folds in the next finished game. Players who left it are passed over.
func (t *Table) Add(g *Game) {
	var (
		lines   = make([]*Line, 0, 8)
		ratings = make([]Rating, 0, 8)
		places  = make([]score.Place, 0, 8)
	)
	for i := range g.Seats {
		if seat := &g.Seats[i]; seat.Place != 0 {
			line := t.enrol(seat.Player)
			line.play(g, seat)
			lines, ratings, places = append(lines, line), append(ratings, line.Rating), append(places, seat.Place)
		}
	}
	Rate(ratings, places)
	for i, line := range lines {
		line.Rating = ratings[i]
		line.Opponents += len(lines) - 1
		for j, theirs := range places {
			if j != i {
				line.Points += earned(places[i], theirs)
			}
		}
	}
	t.Games++
	t.Day = g.Date
}

func (l *Line) play(g *Game, seat *Seat) {
	if l.Day != g.Date {
		l.Day, l.Eve = g.Date, l.Figures
	}
	l.Played++
	if seat.Place == 1 {
		l.Won++
		l.Streak++
	} else {
		l.Streak = 0
	}
	if seat.Total.Known {
		i := slices.IndexFunc(l.Totals, func(t TitleTotal) bool { return t.Title == g.Title })
		if i < 0 {
			i, l.Totals = len(l.Totals), append(l.Totals, TitleTotal{Title: g.Title})
		}
		l.Totals[i].Total += seat.Total.Value
	}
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
	line := t.Line(player)
	if line == nil {
		line = &Line{Player: player, Figures: Figures{Rating: FirstRating}}
		t.byPlayer[player], t.Lines = line, append(t.Lines, line)
	}
	return line
}

// Agrees reports whether two tables hold the same figures. Ratings may differ
// in their last bits, as they do between kinds of processor.
func (t *Table) Agrees(other *Table) bool {
	same := func(a, b Figures) bool {
		near := math.Abs(float64(a.Rating-b.Rating)) < 1e-6
		a.Rating = b.Rating
		return near && a == b
	}
	return t.Games == other.Games && t.Day == other.Day && slices.EqualFunc(t.Lines, other.Lines, func(a, b *Line) bool {
		return a.Player == b.Player && a.Day == b.Day && a.Streak == b.Streak &&
			same(a.Figures, b.Figures) && same(a.Eve, b.Eve) && slices.Equal(a.Totals, b.Totals)
	})
}
