package view

import (
	"encoding/json"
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
	// Rematch is set for a new game whose players have just played it.
	Rematch bool `json:"-"`
	// Repeated is set when the request had been carried out already.
	Repeated bool `json:"repeated,omitempty"`
	// Tips are what to do next.
	Tips   []score.Advice `json:"-"`
	DryRun bool           `json:"dryRun,omitempty"`
	Notes  Notes          `json:"notes"`
}

// Did adds a sentence on what the command did.
func (u *Update) Did(format string, args ...any) {
	u.Done = append(u.Done, fmt.Sprintf(format, args...))
}

// Notes point out what was unlikely, but was recorded. In JSON each is a string.
type Notes []score.Advice

// Add adds a note.
func (n *Notes) Add(format string, args ...any) {
	*n = append(*n, score.Advice{Text: fmt.Sprintf(format, args...)})
}

// Offer adds a note that leads up to an action.
func (n *Notes) Offer(action score.Action, format string, args ...any) {
	*n = append(*n, score.Advice{Text: fmt.Sprintf(format, args...), Action: action})
}

// Say adds a note for each of some sentences.
func (n *Notes) Say(sentences ...string) {
	for _, sentence := range sentences {
		n.Add("%s", sentence)
	}
}

// MarshalJSON implements json.Marshaler.
func (n Notes) MarshalJSON() ([]byte, error) {
	texts := make([]string, len(n))
	for i, note := range n {
		texts[i] = note.String()
	}
	return json.Marshal(texts)
}

// Ended are the games that were finished, or made void, all at once.
type Ended struct {
	Games []Game `json:"games"`
}
