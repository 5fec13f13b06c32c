package page

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

// A lane is one player's row in the race.
type lane struct {
	view.Player
	Counter      counter
	Progress     percent
	First, Next  bool
	Gained, ToGo score.Points
}

// A counter stands for a player, by a colour and, since that is never enough,
// by the start of their name.
type counter struct {
	Hue     int
	Initial string
}

// hues is the number of player colours in the style sheet.
const hues = 8

func newCounter(seat int, players []view.Player) counter {
	start := func(p view.Player, letters int) string { return string(first([]rune(p.Name), letters)) }
	me, letters := players[seat], 1
	if slices.ContainsFunc(players, func(p view.Player) bool { return p.Name != me.Name && strings.EqualFold(start(p, 1), start(me, 1)) }) {
		letters = 2
	}
	return counter{seat, start(me, letters)}
}

// Lanes are the players, best first, with those who left last.
func (g game) Lanes() []lane {
	lanes := make([]lane, len(g.Players))
	for seat, p := range g.Players {
		l := lane{
			Player: p, Counter: newCounter(seat, g.Players), Progress: percent(100 * g.Progress(p)),
			First: g.Leads(p), Next: g.Next == score.Some(p.Name),
		}
		if hands := len(p.Scores); hands > 0 {
			l.Gained = p.Scores[hands-1].Value
		}
		if g.Next.Known && g.Goal > 0 && !g.LowWins && p.Place.Known {
			l.ToGo = max(g.Goal-score.Points(p.Total.Value), 0)
		}
		lanes[seat] = l
	}
	slices.SortStableFunc(lanes, func(a, b lane) int {
		return cmp.Compare(cmp.Or(a.Place.Value, math.MaxInt), cmp.Or(b.Place.Value, math.MaxInt))
	})
	if len(lanes) > hues { // some must share a colour, but not the leaders on the chart
		for i := range lanes {
			lanes[i].Counter.Hue = i % hues
		}
	}
	return lanes
}
