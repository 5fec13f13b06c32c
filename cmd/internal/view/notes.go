package view

import (
	"encoding/json"
	"fmt"

	"github.com/colorama/colorama/score"
)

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

// Noted is the part of a command's result that holds its notes.
type Noted struct {
	Notes Notes `json:"notes"`
}

// Remarks gives the notes of any result that has them.
func (n Noted) Remarks() Notes { return n.Notes }
