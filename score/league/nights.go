package league

import (
	"cmp"
	"slices"

	"github.com/colorama/colorama/score"
)

// A Diary follows one player's nights through a fold.
type Diary struct {
	Player score.PlayerID
	nights []Night
}

// A Night is what one date brought a player.
type Night struct {
	Date   score.Date `json:"date"`
	Played int        `json:"played"`
	Won    int        `json:"won"`
	// Points include attendance.
	Points float64 `json:"points"`
	// Dropped marks a night that is not among the best that count.
	Dropped bool `json:"dropped"`
}

// Latest is the player's latest night, as far as it has gone.
func (l *Line) Latest() Night {
	return Night{Date: l.Day, Played: l.Played - l.Eve.Played, Won: l.Won - l.Eve.Won, Points: rounded(l.Night)}
}

// Add notes a game that the table has just folded in.
func (d *Diary) Add(g *Game, table *Table) {
	if !g.Placed(d.Player) {
		return
	}
	if last := len(d.nights) - 1; last >= 0 && d.nights[last].Date == g.Date {
		d.nights = d.nights[:last]
	}
	d.nights = append(d.nights, table.Line(d.Player).Latest())
}

// Nights are in order of date. Of equal nights, it is the later that is dropped.
func (d *Diary) Nights(rules Rules) []Night {
	nights := append([]Night{}, d.nights...)
	if rules.Best > 0 {
		slices.SortStableFunc(nights, func(a, b Night) int { return cmp.Compare(b.Points, a.Points) })
		for i := rules.Best; i < len(nights); i++ {
			nights[i].Dropped = true
		}
		slices.SortFunc(nights, func(a, b Night) int { return cmp.Compare(a.Date, b.Date) })
	}
	return nights
}
