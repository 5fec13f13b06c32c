// Package runner keeps the score of Color Memory Runner, by the Color deck's
// sheet and the rulings in [rules.Ring]'s package.
//
// "Ann 3" is a turn of three steps, and the players not named between two turns
// missed. A player's total counts their steps, and stops at a lap. Getting all
// the way round wins, and so does "Ann wins". The one option is ring.
package runner

import (
	"strconv"

	rules "github.com/colorama/colorama/rules/runner"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/internal/turns"
)

// maxRing leaves room for several decks.
const maxRing = 500

// Kind describes the game.
func Kind() *score.Kind {
	return &score.Kind{
		Name:       "runner",
		Title:      "Color Memory Runner",
		MinPlayers: turns.MinPlayers,
		MaxPlayers: turns.MaxPlayers,
		Hand:       "turn",
		Lead:       "plays",
		Turns:      true,
		Idiom:      idiom,
		Asks:       "the steps taken, such as 3 (0 for a miss), or wins",
		Classify:   classify,
		House:      func(int) score.House { return &house{ring: rules.DefaultRing} },
	}
}

func classify(key string) score.Class {
	switch {
	case score.IsNumber(key):
		return score.Reserved
	case key != "" && score.IsNumber(key[:1]):
		return score.Shared
	}
	return turns.Classify(key)
}

type house struct{ ring rules.Ring }

func (h *house) Options() []score.Option {
	return []score.Option{
		{Name: "ring", Help: "the cards in the ring, and so the steps in a lap", Value: score.Between(&h.ring, turns.MinPlayers, maxRing)},
	}
}

func (h *house) Open(lineup score.Lineup) (score.AnyReferee, error) {
	players := lineup.Players
	if int(h.ring) < len(players) {
		return nil, score.Illegal("A ring of %d cards has no room for %d players.", h.ring, len(players)).
			Offer("To give each player a card to start on", score.Again.With("ring", strconv.Itoa(len(players))))
	}
	ledger, err := turns.NewLedger(lineup, score.Points(h.ring), "step")
	r := &referee{ring: h.ring, ledger: ledger, next: lineup.Dealer}
	for seat := range players {
		r.starts = append(r.starts, h.ring.Start(seat, len(players)))
	}
	return score.Wrap(r), err
}

// A Board is the race as it stands.
type Board struct {
	// Ring is the number of cards, which are numbered clockwise from 1.
	Ring int
	// Starts and At are the cards on which the players began and now stand, by seat.
	Starts, At []int
	// Turn is the number of the turn to come, among those typed.
	Turn int
}

// IsBoard implements [score.Board].
func (Board) IsBoard() {}
