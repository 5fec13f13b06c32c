package view

import (
	"fmt"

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
	DryRun bool         `json:"dryRun,omitempty"`
	Notes  Notes        `json:"notes"`
}

// Did adds a sentence on what the command did.
func (u *Update) Did(format string, args ...any) {
	u.Done = append(u.Done, fmt.Sprintf(format, args...))
}

// Notes point out what was unlikely, but was recorded.
type Notes []string

// Add adds a note.
func (n *Notes) Add(format string, args ...any) { *n = append(*n, fmt.Sprintf(format, args...)) }
