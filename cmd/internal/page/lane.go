package page

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

// hues is the number of player colours in the style sheet.
const hues = 8

// A lane is one player's row in the race.
type lane struct {
	view.Player
	Label label
	// A counter stands for the player, by a colour and, since that is never enough, by an initial.
	Hue      int
	Initial  string
	Progress percent
	First    bool
	// Tag says that they are next or, while a hand comes in parts, whether theirs has.
	Tag          string
	Awaited      bool
	Gained, ToGo score.Points
	// Holding is what they have on the table, in a game with pieces.
	Holding figure
}

// lanes are the players, best first, with the unplaced last.
func (g game) lanes() []lane {
	lanes, initials := make([]lane, len(g.Players)), view.Initials(namesOf(g.Players))
	for i, p := range g.Players {
		l := lane{
			Player: p, Label: g.screen.Label(p.Name), Hue: int(p.Seat), Initial: initials[p.Name],
			Progress: percent(100 * g.Progress(p)), First: g.Leads(p),
		}
		switch {
		case p.Gone:
			l.Tag = "left"
		case len(g.Parts) > 0 && slices.Contains(g.Awaiting, p.Name):
			l.Tag, l.Awaited = "awaited", true
		case len(g.Parts) > 0:
			l.Tag = "✓ in"
		case g.Next == score.Some(p.Name):
			l.Tag = g.Lead
		}
		if hands := len(p.Scores); hands > 0 {
			l.Gained = p.Scores[hands-1].Value
		}
		if g.Status == score.Open && g.Goal > 0 && !g.LowWins && !p.Gone {
			l.ToGo = max(g.Goal-score.Points(p.Total.Value), 0)
		}
		lanes[i] = l
	}
	slices.SortStableFunc(lanes, func(a, b lane) int {
		return cmp.Compare(cmp.Or(a.Place.Value, math.MaxInt), cmp.Or(b.Place.Value, math.MaxInt))
	})
	if len(lanes) > hues { // some must share a colour, but not the leaders on the chart
		for i := range lanes {
			lanes[i].Hue = i % hues
		}
	}
	return lanes
}

// Plot charts the running totals of the leading players, once there are any.
func (g game) Plot() *plot {
	if g.Hands() == 0 || !g.charted || g.screen.detail < withChart {
		return nil
	}
	var curves []curve
	for _, l := range first(g.Lanes, plotCurves) {
		curves = append(curves, curve{g.screen.within(labelLetters, l.Name), l.Hue, g.running(l.Player)})
	}
	steps := make([]string, g.Hands()+1)
	for hand := range g.Hands() {
		steps[hand+1] = strconv.Itoa(hand + 1)
	}
	return chart{"Totals after each " + g.Hand, curves, steps, float64(g.Goal), 14}.plot()
}

// running is a player's total after each hand, from just before their first.
// It is worked back from the total, which includes any points joined with.
func (g game) running(p view.Player) []float64 {
	hands := p.Scores
	for len(hands) > 0 && !hands[0].Known && !g.Kind.Turns { // in a game of turns, all are in before their first
		hands = hands[1:]
	}
	totals := make([]float64, len(hands)+1)
	totals[len(hands)] = float64(p.Total.Value)
	for i, hand := range slices.Backward(hands) {
		totals[i] = totals[i+1] - float64(hand.Value)
		if g.Rules["total"] == "last" && i > 0 {
			totals[i] = float64(hands[i-1].Value)
		}
	}
	return totals
}
