package page

import (
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/runner"
)

// The ring is drawn 300 across, with a track for each player inside it.
const (
	outerTrack = 108
	trackWidth = 15
	// ringNumbers is as many cards as there is room to number.
	ringNumbers = 44
)

// A ring is the circle of cards, and the race round it.
type ring struct {
	Cards   int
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

// layRunner lays out the ring.
func (g *game) layRunner(b runner.Board) {
	g.class, g.coming, g.aims = "runner", b.Turn, []string{"a lap of " + score.Count(b.Ring, "card")}
	at := func(card int) spot { return spot{card, 360 * float32(card-1) / float32(b.Ring)} }
	r := ring{Cards: b.Ring}
	for card := 1; card <= b.Ring; card += (b.Ring + ringNumbers - 1) / ringNumbers {
		r.Numbers = append(r.Numbers, at(card))
	}
	for _, l := range g.Lanes {
		r.Tracks = append(r.Tracks, track{l, outerTrack - trackWidth*l.Hue, at(b.Starts[l.Seat]), at(b.At[l.Seat])})
	}
	g.Piece = figureOf("ring", r)
}
