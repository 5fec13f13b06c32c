package league

import (
	"slices"

	"github.com/colorama/colorama/score"
)

// A Line is one player's part of a table.
type Line struct {
	Player score.PlayerID
	Figures
	// Eve is the figures as they stood before Day, the date of the player's latest game.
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

func newLine(player score.PlayerID) *Line {
	return &Line{Player: player, Figures: Figures{Rating: FirstRating}, Eve: Figures{Rating: FirstRating}}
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
