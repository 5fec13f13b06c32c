// Package league derives standings, ratings and statistics by folding the
// results of games, oldest first, into a [Table].
//
// A league's [Rules] say what a game is worth, and how players rank. Ratings are
// Elo for several players; see [Rate].
package league

import (
	"slices"

	"github.com/colorama/colorama/score"
)

// A TitleID stands for a game's name in the league, such as colorama or Hearts.
type TitleID int32

// A Game is all that the league needs to know of one game.
type Game struct {
	ID      score.GameID
	League  score.LeagueID
	Title   TitleID
	Date    score.Date
	Status  score.Status
	LowWins bool
	// Round and Table place the game in a club's night, or are 0.
	Round, Table int
	Seats        []Seat
}

// A Seat is how one player came out. One who has not earned a place has 0.
type Seat struct {
	Player score.PlayerID
	// Side is the same for partners, who stand together.
	Side score.Seat
	score.Placing
	BestHand score.Maybe[score.Points]
	Tallies  []score.Tally
}

// Summarise reduces a game to what the league needs.
func Summarise(g *score.Game, title TitleID) Game {
	game := Game{g.ID, g.Setup.League.ID, title, g.Setup.Date, g.Status(), g.Sheet.LowWins, g.Setup.Round, g.Setup.Table, make([]Seat, 0, len(g.Finishes))}
	for i, finish := range g.Finishes {
		for _, player := range finish.Side {
			game.Seats = append(game.Seats, Seat{player.ID, score.Seat(i), finish.Placing, finish.BestHand(game.LowWins), finish.Tallies})
		}
	}
	return game
}

// Seat finds a player's seat, or returns nil.
func (g *Game) Seat(player score.PlayerID) *Seat {
	for i := range g.Seats {
		if g.Seats[i].Player == player {
			return &g.Seats[i]
		}
	}
	return nil
}

// Placed reports whether a player has a place in the game.
func (g *Game) Placed(player score.PlayerID) bool {
	seat := g.Seat(player)
	return seat != nil && seat.Place != 0
}

// Clone copies a game out of a scan, which reuses its seats.
func (g *Game) Clone() Game {
	clone := *g
	clone.Seats = slices.Clone(g.Seats)
	for i := range clone.Seats {
		clone.Seats[i].Tallies = slices.Clone(clone.Seats[i].Tallies)
	}
	return clone
}
