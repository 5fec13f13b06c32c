package page

import (
	"fmt"

	"github.com/colorama/colorama/rules/fundex"
	"github.com/colorama/colorama/rules/sorter"
)

// A heap is a pile's chips of one colour.
type heap struct {
	Colour fundex.Colour
	Count  fundex.Count
}

func chipsOf(pile fundex.Pile) []heap {
	var heaps []heap
	for _, colour := range fundex.Colours() {
		if count := pile.Of(colour); count != 0 {
			heaps = append(heaps, heap{colour, count})
		}
	}
	return heaps
}

// Spaces are those of the Fundex sheet, unless the table only counts its stacks.
func (g game) Spaces() []fundex.Space {
	if g.Bank == nil || g.Sheet == nil {
		return nil
	}
	return fundex.Spaces()
}

// Discrepancy says what a recount left short or over.
func (g game) Discrepancy() []string {
	var notes []string
	short, over := g.Unaccounted.Signs()
	if !short.IsZero() {
		notes = append(notes, short.Words()+" unaccounted for")
	}
	if !over.IsZero() {
		notes = append(notes, over.Words()+" more than were handed out")
	}
	return notes
}

// A fan is a sorter player's cards of one colour, and the gaps in their set.
type fan struct {
	sorter.Stack
	Fill  string
	Slots [sorter.SetSize]struct{ Real, Rainbow bool }
}

func fanOf(stack sorter.Stack) fan {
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

// The runner's ring is drawn 200 across, with a track for each player inside it.
const (
	outerTrack = 72
	trackWidth = 10
	// ringNumbers is as many cards as there is room to number.
	ringNumbers = 48
)

// A ring is the runner's circle of cards, and the race round it.
type ring struct {
	Numbers []spot
	Tracks  []track
}

// A spot is a card's number, and its angle clockwise from the top.
type spot struct {
	Card  int
	Angle float32
}

// A track is the way that one runner has come.
type track struct {
	lane
	Radius   int
	From, To spot
}

// Course is the runner's ring, or nil in any other game.
func (g game) Course() *ring {
	if g.Ring == 0 {
		return nil
	}
	at := func(card int) spot { return spot{card, 360 * float32(card-1) / float32(g.Ring)} }
	r := new(ring)
	for card := 1; card <= g.Ring; card += (g.Ring + ringNumbers - 1) / ringNumbers {
		r.Numbers = append(r.Numbers, at(card))
	}
	for _, l := range g.Lanes() {
		r.Tracks = append(r.Tracks, track{l, outerTrack - trackWidth*l.Counter.Hue, at(l.Start), at(l.At)})
	}
	return r
}
