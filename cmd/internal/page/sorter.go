package page

import (
	"fmt"
	"slices"

	rules "github.com/colorama/colorama/rules/sorter"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/sorter"
)

// A fan is a player's cards of one colour, and the gaps in their set.
type fan struct {
	rules.Stack
	Fill  string
	Slots [rules.SetSize]struct{ Real, Rainbow bool }
}

func newFan(stack rules.Stack) fan {
	f := fan{Stack: stack, Fill: "#b9b4a8"} // for a table's own name for a colour
	if rgb, ok := stack.Color.RGB(); ok {
		f.Fill = fmt.Sprintf("#%02x%02x%02x", rgb.R, rgb.G, rgb.B)
	}
	for i := range min(stack.Cards, len(f.Slots)) {
		f.Slots[i].Real = i < stack.Cards-stack.Rainbows
		f.Slots[i].Rainbow = !f.Slots[i].Real
	}
	return f
}

// laySorter gives each player their cards, which show a set or two better than a chart would.
func (g *game) laySorter(b sorter.Board) {
	g.class, g.coming, g.charted = "sorter", b.Turn, false
	g.aims = []string{"first to " + score.Count(g.Goal, "set")}
	for i, l := range g.Lanes {
		var fans []fan
		for _, stack := range slices.Concat(b.Sets[l.Seat], b.Open[l.Seat]) {
			fans = append(fans, newFan(stack))
		}
		g.Lanes[i].Holding = figureOf("fans", fans)
	}
}
