package view

import (
	"github.com/colorama/colorama/score"
)

// An Update is a game, and what a command has just done to it.
type Update struct {
	// Game is nil when undo has hidden a league's only game.
	*Game
	// Done says in sentences what the command did, and Lines what its entry was worth.
	Done  []string     `json:"done,omitempty"`
	Lines []score.Line `json:"lines,omitempty"`
	// Setup says how to lay out a new game, and Example is an entry that could be its first.
	Setup      []string     `json:"setup,omitempty"`
	Example    string       `json:"example,omitempty"`
	NewPlayers []score.Name `json:"newPlayers,omitempty"`
	// Shifts are set when the game counts, and the command has moved the standings.
	Shifts []Shift `json:"standings,omitempty"`
	// Hidden is the game whose start the command took back.
	Hidden score.GameID `json:"hidden,omitempty"`
	// Rematch is set for a new game whose players have just played it.
	Rematch bool `json:"-"`
	// Repeated is set when the request had been carried out already.
	Repeated bool `json:"repeated,omitempty"`
	// Tips are what to do next.
	Tips   []score.Advice `json:"-"`
	DryRun bool           `json:"dryRun,omitempty"`
	Noted
}

// Ended are the games that were finished, or made void, all at once.
type Ended struct {
	Games []Game `json:"games"`
}
