package page

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

const (
	// feedLines is the number of lines that the latest entries may fill.
	feedLines = 6
	// bannerLetters is as much of a name as leaves room for the rest of a banner.
	bannerLetters = 24
)

// A game lays a view out for the templates.
type game struct{ view.Game }

// Classes tell the style sheet what it has to make room for.
func (g game) Classes() string {
	digits := 0
	for _, p := range g.Players {
		digits = max(digits, len(p.Total.Value.String()))
	}
	seats, pieces := "seats"+strconv.Itoa(len(g.Players)), "plain"
	switch {
	case len(g.Players) > 12:
		seats = "crowd"
	case len(g.Players) > 6:
		seats = "party"
	case g.Bank != nil:
		pieces = "fundex"
	case g.sorts():
		pieces = "sorter"
	}
	if g.Ring > 0 || g.Spaces() != nil {
		pieces += " furnished"
	}
	return fmt.Sprintf("%s %s %s digits%d", g.Status, seats, pieces, digits)
}

func (g game) sorts() bool { return g.Players[0].Colors != nil }

// Facts say which game this is, how far it has got and what ends it.
func (g game) Facts() []string {
	facts := []string{fmt.Sprintf("Game %d", g.ID), g.Date.String()}
	if g.Next.Known {
		facts[1] = fmt.Sprintf("%s %d", g.Hand, g.Hands()+1)
	}
	switch {
	case g.Ring > 0:
		facts = append(facts, "a lap of "+score.Count(g.Ring, "card"))
	case g.sorts():
		facts = append(facts, "first to "+score.Count(g.Goal, "set"))
	case g.Goal > 0:
		facts = append(facts, fmt.Sprintf("playing to %d", g.Goal))
	}
	if g.LowWins {
		facts = append(facts, "lowest wins")
	}
	return facts
}

// Banner is the verdict, with any very long name cut short.
func (g game) Banner() string {
	g.Next.Value, g.Winners = clip(g.Next.Value, bannerLetters), slices.Clone(g.Winners)
	for i, name := range g.Winners {
		g.Winners[i] = clip(name, bannerLetters)
	}
	if g.Next.Known && g.Bank != nil && g.InDeal {
		return fmt.Sprintf("%s has dealt.", g.Next.Value)
	}
	return g.Verdict()
}

// Feed is the last entry, and as many before it as there is room for.
func (g game) Feed() []view.Entry {
	var feed []view.Entry
	lines := 0
	for _, entry := range slices.Backward(g.Entries) {
		if len(entry.Lines) == 0 {
			entry.Lines = []score.Line{{Text: entry.Text}}
		}
		if lines += len(entry.Lines); lines > feedLines && feed != nil {
			break
		}
		feed = append(feed, entry)
	}
	return feed
}

// Plot charts the running totals of the leading players, once there are any. The
// sorter's are a set or two, which its cards show better.
func (g game) Plot() *plot {
	if g.Hands() == 0 || g.sorts() {
		return nil
	}
	var curves []curve
	for _, l := range first(g.Lanes(), plotCurves) {
		curves = append(curves, curve{l.Name, l.Counter.Hue, g.running(l.Player)})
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
	for len(hands) > 0 && !hands[0].Known && g.Ring == 0 { // a runner is in the race before their first step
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
