package page

import (
	rules "github.com/colorama/colorama/rules/fundex"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/fundex"
)

// A pile is some chips, with a heap for each colour that it has.
type pile struct {
	Words string
	Heaps []heap
}

type heap struct {
	Colour rules.Colour
	Count  rules.Count
}

func newPile(chips rules.Pile) pile {
	p := pile{Words: chips.Words()}
	for _, colour := range rules.Colours() {
		if count := chips.Of(colour); count != 0 {
			p.Heaps = append(p.Heaps, heap{colour, count})
		}
	}
	return p
}

// A stack is a player's chips, which may be known only by their value.
type stack struct {
	Pile  pile
	Value score.Points
}

// A sheet is the spaces in the middle of the table, and what a recount left short or over.
type sheet struct {
	Spaces []space
	Notes  []string
}

type space struct {
	Name rules.Space
	Pile pile
}

// layFundex gives each player their stack, and lays out the sheet unless the table only counts.
func (g *game) layFundex(b fundex.Board) {
	if g.class = "fundex"; b.InDeal {
		g.next = "has dealt"
	}
	for i, l := range g.Lanes {
		g.Lanes[i].Holding = figureOf("stack", stack{newPile(b.Stacks[l.Seat].Value), b.Values[l.Seat]})
	}
	if !b.Spaces.Known {
		return
	}
	var s sheet
	for _, name := range rules.Spaces() {
		s.Spaces = append(s.Spaces, space{name, newPile(b.Spaces.Value[name])})
	}
	short, over := b.Unaccounted.Signs()
	if !short.IsZero() {
		s.Notes = append(s.Notes, short.Words()+" unaccounted for")
	}
	if !over.IsZero() {
		s.Notes = append(s.Notes, over.Words()+" more than were handed out")
	}
	g.Piece = figureOf("sheet", s)
}
