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
	// recent spares most seats a look in the map, which is a fifth of a long fold.
	recent [512]*Line
}

// A TitleCount is how often one game has been played.
type TitleCount struct {
	Games int
	// LowWins is the direction of the latest of those games that had scores.
	LowWins bool `json:",omitzero"`
}

// A Line is one player's part of a table.
type Line struct {
	Player score.PlayerID
	Figures
	// Eve is the figures as they stood before Day, the player's latest.
	Eve Figures
	Day score.Date
	// Night is the points that Day brought, attendance included.
	Night float64
	// Counted are the points of the best nights before Day, the least first. They
	// are kept only under a rule of best nights.
	Counted []float64 `json:",omitzero"`
	// Streak is the number of games won since the last one lost.
	Streak int
	Totals []TitleTotal
}

// Figures are what players are ranked by.
type Figures struct {
	Played, Won, Opponents int
	// Beaten counts the opponents placed below, and half of those level.
	Beaten float64
	Points float64
	// Total adds up the totals of every game. Those of a low-wins game count against.
	Total  score.Total
	Rating Rating
}

// Average is the share of opponents beaten, from 0 to 1.
func (f Figures) Average() float64 { return f.Beaten / float64(max(f.Opponents, 1)) }

// A TitleTotal is the sum of a player's totals in one game.
type TitleTotal struct {
	Title TitleID
	Total score.Total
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

func (l *Line) beginNight(day score.Date, rules *Rules) {
	if rules.Best > 0 && l.Day != 0 {
		i, _ := slices.BinarySearch(l.Counted, l.Night)
		if l.Counted = slices.Insert(l.Counted, i, l.Night); len(l.Counted) > rules.Best {
			l.Counted = slices.Delete(l.Counted, 0, 1)
		}
	}
	l.Day, l.Eve, l.Night = day, l.Figures, rules.Attendance
}

// record notes what a game was to the player, whatever the league's rules.
func (l *Line) record(g *Game, seat *Seat) {
	l.Played++
	if seat.Place == 1 {
		l.Won++
		l.Streak++
	} else {
		l.Streak = 0
	}
	if !seat.Total.Known {
		return
	}
	i := slices.IndexFunc(l.Totals, func(t TitleTotal) bool { return t.Title == g.Title })
	if i < 0 {
		i, l.Totals = len(l.Totals), append(l.Totals, TitleTotal{Title: g.Title})
	}
	l.Totals[i].Total += seat.Total.Value
	if g.LowWins {
		l.Total -= seat.Total.Value
	} else {
		l.Total += seat.Total.Value
	}
}

// earn sets the player's seat against the others, and adds the points that it brings.
func (l *Line) earn(mine *Seat, seats []*Seat, rules *Rules) {
	beaten, sidesAbove, sidesLevel := 0.0, 0, 1
	for i, theirs := range seats {
		if theirs.Side == mine.Side {
			continue
		}
		l.Opponents++
		beaten += earned(mine.Place, theirs.Place)
		switch {
		case i > 0 && theirs.Side == seats[i-1].Side: // a partner of one who is counted
		case theirs.Place < mine.Place:
			sidesAbove++
		case theirs.Place == mine.Place:
			sidesLevel++
		}
	}
	l.Beaten += beaten
	if len(rules.Points) == 0 {
		l.Night += beaten
	} else {
		l.Night += rules.worth(sidesAbove, sidesLevel)
	}
	gain := l.Night
	if rules.Best > 0 && len(l.Counted) == rules.Best {
		gain = max(l.Night-l.Counted[0], 0) // tonight counts only in place of a worse night
	}
	l.Points = l.Eve.Points + gain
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

func newLine(player score.PlayerID) *Line {
	return &Line{Player: player, Figures: Figures{Rating: FirstRating}, Eve: Figures{Rating: FirstRating}}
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
