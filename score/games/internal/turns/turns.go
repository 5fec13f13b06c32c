// Package turns is what the two Color games share: an entry holds one or more
// turns and is one hand of the sheet, and the game ends when a player reaches
// the goal or is said to win.
package turns

import (
	"slices"
	"strings"

	"github.com/colorama/colorama/score"
)

// The size of a table.
const (
	MinPlayers = 2
	MaxPlayers = 6
)

// Wins is the word that finishes a game at once.
const Wins = "wins"

// An Act is one thing that one player does. A game embeds it in a struct that
// says what, unless the act is to win.
type Act struct {
	Seat score.Seat `json:"seat"`
	Wins bool       `json:"wins,omitempty"`
	At   score.Span `json:"-"`
}

func (a Act) act() Act { return a }

type actor interface{ act() Act }

// A Move is an entry: acts, in the order that they happened.
type Move[A actor] struct {
	Acts []A `json:"acts"`
}

// Parse reads a phrase clause by clause. An empty one leaves out the next player.
func Parse[A actor](p score.Phrase, next score.Seat, read func(score.Clause) ([]A, error)) (Move[A], error) {
	var move Move[A]
	if len(p.Words) == 0 {
		return move, p.Players.LeavesOut([]score.Seat{next}).Try("Type the name, and then what happened in that turn.")
	}
	clauses, err := p.Clauses()
	if err != nil {
		return move, err
	}
	for _, clause := range clauses {
		acts, err := read(clause)
		if err != nil {
			return move, err
		}
		move.Acts = append(move.Acts, acts...)
	}
	return move, nil
}

// Spell writes each act after its player's name.
func Spell[A actor](move Move[A], players score.Roster, spell func(A) string) string {
	var words []string
	for _, a := range move.Acts {
		text := Wins
		if !a.act().Wins {
			text = spell(a)
		}
		words = append(words, players.Name(a.act().Seat).Typed(), text)
	}
	return strings.Join(words, " ")
}

// A Ledger keeps the sheet.
type Ledger struct {
	rows   []score.Row
	goal   score.Points
	winner score.Maybe[score.Seat]
}

// NewLedger starts the sheet of a race to a goal.
func NewLedger(players int, goal score.Points) *Ledger {
	l := &Ledger{rows: make([]score.Row, players), goal: goal}
	for seat := range l.rows {
		l.rows[seat].Seat = score.Seat(seat)
	}
	return l
}

// Total is a player's points so far.
func (l *Ledger) Total(seat score.Seat) score.Points { return l.rows[seat].Total }

// Won reports whether the game has a winner.
func (l *Ledger) Won() bool { return l.winner.Known }

// Sheet is the score as it stands.
func (l *Ledger) Sheet(next score.Seat, board score.Board) score.Sheet {
	return score.Sheet{Rows: slices.Clone(l.rows), Goal: l.goal, Over: l.Won(), Winner: l.winner, Next: next, Board: board}
}

// A Result is what one act was worth, and how to tell of it.
type Result struct {
	Points     score.Points
	Text, Note string
}

// Apply enters a move as one hand. It sees to the seats and to winning, and
// leaves every other act to play.
func Apply[A actor](l *Ledger, move Move[A], players score.Roster, play func(A) (Result, error)) (score.Outcome, error) {
	outcome := score.Outcome{EndsHand: true}
	if len(move.Acts) == 0 {
		return outcome, score.Unclear("The entry has no turn in it.")
	}
	hand := make([]score.Maybe[score.Points], len(l.rows))
	for _, a := range move.Acts {
		act, result := a.act(), Result{Text: "wins"}
		err := l.admit(act, players)
		if err == nil && !act.Wins {
			result, err = play(a)
		}
		if err != nil {
			return outcome, score.AsRefusal(err).Mark(act.At)
		}
		hand[act.Seat] = score.Some(hand[act.Seat].Value + result.Points)
		l.rows[act.Seat].Total += result.Points
		if act.Wins || l.Total(act.Seat) >= l.goal {
			l.winner = score.Some(act.Seat)
		}
		outcome.Lines = append(outcome.Lines, score.Line{Who: players.Name(act.Seat), Text: result.Text})
		if result.Note != "" {
			outcome.Notes = append(outcome.Notes, result.Note)
		}
	}
	for seat, points := range hand {
		l.rows[seat].Scores = append(l.rows[seat].Scores, points)
	}
	return outcome, nil
}

func (l *Ledger) admit(act Act, players score.Roster) error {
	switch {
	case !players[:len(l.rows)].Has(act.Seat):
		return score.Unclear("Nobody sits in seat %d.", act.Seat)
	case l.Won():
		return score.Illegal("%s has already won, and nothing is played after that.", players.Name(l.winner.Value)).
			Try("End the entry at the winning turn.")
	}
	return nil
}
