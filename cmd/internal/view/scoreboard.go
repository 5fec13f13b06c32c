package view

import (
	"slices"

	"github.com/colorama/colorama/score"
)

// A Scoreboard is a league's evening, as the room sees it.
type Scoreboard struct {
	League score.League
	Today  score.Date
	// Games are in the order of their places on the screen.
	Games []Live
	// Club is set for a league whose table matters to those watching.
	Club      bool
	Standings Standings
	// Results are the latest games that count.
	Results History
	// Trouble is set while the file cannot be read, and the rest may be old.
	Trouble bool
}

// A Live is a game that players may be scoring from their phones.
type Live struct {
	Game
	Wait
	// Notes are always empty. They give the JSON the same fields as that of show.
	Notes Notes `json:"notes"`
	// Source is the game itself, which is shared and must not be changed.
	Source *score.Game `json:"-"`
}

// A Wait is how far the next entry has got.
type Wait struct {
	// Saw is the game's version, for a change to send back.
	Saw score.Version `json:"version"`
	// Awaiting are those from whom the game needs to hear.
	Awaiting []score.Name `json:"awaiting"`
	Pending
}

// Pending is a hand that is coming in parts, and is not recorded yet.
type Pending struct {
	Parts []Part `json:"parts"`
	// Refused or Doubt says why the parts, which are all in, have not made a hand.
	Refused string `json:"refused,omitempty"`
	Doubt   string `json:"doubt,omitempty"`
}

// A Part is one seat's share of a hand: the words sent, and what they are worth.
type Part struct {
	Seat   score.Seat `json:"-"`
	Player score.Name `json:"player"`
	Words  string     `json:"words"`
	Text   string     `json:"text"`
	// Points are unknown where they depend on the others' parts.
	Points score.Maybe[score.Points] `json:"points"`
}

// Await says how far the next entry has got, given the parts that have come.
// A game of turns awaits only whoever is to move.
func (g Game) Await(pending Pending) Wait {
	p := Wait{g.Version, []score.Name{}, pending}
	p.Parts = []Part{}
	for _, player := range g.Players {
		switch i := slices.IndexFunc(pending.Parts, func(part Part) bool { return part.Seat == player.Seat }); {
		case g.Status != score.Open || player.Gone:
		case i >= 0:
			part := pending.Parts[i]
			part.Player = player.Name // they may have been renamed since
			p.Parts = append(p.Parts, part)
		case !g.Kind.Turns || g.Next.Value == player.Name:
			p.Awaiting = append(p.Awaiting, player.Name)
		}
	}
	return p
}
