package keeper

import (
	"fmt"
	"slices"
	"strings"

	"github.com/colorama/colorama/score"
)

// A Doubt is a change that is possible, but is probably a slip. It has not been
// made: ask, and if the answer is yes, send it again from a client that is Sure.
type Doubt struct {
	// Reasons are whole sentences, and Question is what yes would mean.
	Reasons  []string
	Question string
	// Instead is what to do if the answer is no.
	Instead []score.Advice
}

// Error implements error.
func (d *Doubt) Error() string { return strings.Join(d.Reasons, " ") + " " + d.Question }

// A slip is one reason for a doubt.
type slip struct {
	reason, question string
	// instead is what to do if it was a slip, and remedy what to do once it has
	// been stored, if that is not undo.
	instead, remedy score.Advice
}

// doubt raises a doubt or, for a client that is sure, makes a note of it.
func (tx *leagueTx) doubt(s slip) {
	if tx.client.Sure {
		tx.notes.Offer(s.remedy.Action, "%s", strings.TrimSpace(s.reason+" "+s.remedy.Text))
		if s.remedy.Text == "" {
			tx.undoable = score.Some(len(tx.notes) - 1)
		}
		return
	}
	d := &tx.doubts
	if d.Reasons, d.Question = append(d.Reasons, s.reason), s.question; len(d.Reasons) > 1 {
		d.Question = "Go ahead all the same?"
	}
	if s.instead.Text != "" && !slices.ContainsFunc(d.Instead, func(a score.Advice) bool { return a.String() == s.instead.String() }) {
		d.Instead = append(d.Instead, s.instead)
	}
}

// doubtClosed doubts a new game in a league that has been closed.
func (tx *leagueTx) doubtClosed() error {
	season, err := tx.Season(tx.league.ID)
	if !season.Closed.IsZero() {
		tx.doubt(slip{
			reason: fmt.Sprintf("The league %s has been closed.", tx.league.Name), question: "Add this game to it?",
			instead: score.Advice{Text: "To see the other leagues", Action: score.Do("league list")},
		})
	}
	return err
}
