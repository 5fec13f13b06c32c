package runner

import (
	"fmt"
	"strconv"

	rules "github.com/colorama/colorama/rules/runner"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/internal/seats"
	"github.com/colorama/colorama/score/games/internal/turns"
)

// An act is a turn of some steps, as typed: the lap may cut it short.
type act struct {
	turns.Act
	Steps int `json:"steps,omitempty"`
}

type move = turns.Move[act]

type referee struct {
	ring   rules.Ring
	starts []int
	ledger *turns.Ledger
	next   score.Seat
}

func (r *referee) Parse(p score.Phrase, _ *move) (move, error) {
	m, done, err := turns.Begin[act](p, r.next)
	if done {
		return m, err
	}
	clauses, err := p.Clauses()
	for _, clause := range clauses {
		acts, err := read(clause)
		if err != nil {
			return m, err
		}
		m.Acts = append(m.Acts, acts...)
	}
	return m, err
}

// read takes a clause of steps, or "wins", or the one and then the other.
func read(c score.Clause) ([]act, error) {
	name, words := score.Name(c.Name.Text).Typed(), c.Words
	if len(words) > 0 && words[0].Key == score.Equals {
		words = words[1:]
	}
	if len(words) == 0 {
		return nil, score.Unclear("Nothing says how many steps %s took.", c.Name.Text).Mark(c.At()).
			Try("Type them after the name, as in %s 3, or %[1]s 0 for a miss.", name)
	}
	var acts []act
	for i, word := range words {
		a := act{Act: turns.Act{Seat: c.Seat, Wins: word.Key == turns.Wins, At: word.At}}
		if !a.Wins {
			var err error
			if a.Steps, err = word.Number(); err != nil {
				return nil, err
			}
			if i > 0 {
				return nil, score.Unclear("A turn is one number, and %s is another.", word.Text).Mark(word.At).
					Try("Put a player's name before each turn, as in: %s %s", name, word.Text)
			}
		}
		acts = append(acts, a)
	}
	return acts, nil
}

func (r *referee) Apply(m move, players score.Roster) (score.Outcome, error) {
	outcome, err := turns.Apply(r.ledger, m, players, func(a act) (turns.Result, error) { return r.run(a, players.Name(a.Seat)) })
	if err == nil && !r.ledger.Plays(r.next) {
		r.next = r.ledger.After(r.next)
	}
	return outcome, err
}

func (r *referee) run(a act, name score.Name) (turns.Result, error) {
	if a.Steps < 0 {
		return turns.Result{}, score.Illegal("%s cannot take %d steps: nobody ever moves back.", name, a.Steps).
			Try("Type 0 for a miss. To put an earlier turn right, use undo or amend.")
	}
	r.next = r.ledger.After(a.Seat)
	before := int(r.ledger.Total(a.Seat))
	steps := r.ring.Run(before, a.Steps)
	card, left := r.ring.Card(r.starts[a.Seat], before+steps), int(r.ring)-before-steps
	result := turns.Result{Points: score.Points(steps), EndsTurn: true}
	switch {
	case left == 0:
		result.Text = fmt.Sprintf("%s, back to card %d: a whole lap", score.Count(steps, "step"), card)
	case steps == 0:
		result.Text = fmt.Sprintf("misses and stays on card %d, %d to go", card, left)
	default:
		result.Text = fmt.Sprintf("%s to card %d, %d to go", score.Count(steps, "step"), card, left)
	}
	if steps < a.Steps {
		result.Note = fmt.Sprintf("%s needed only %s to finish the lap, so the %d counts as %d.",
			name, score.Count(steps, "step"), a.Steps, steps)
	}
	return result, nil
}

func (r *referee) Spell(m move, players score.Roster) string {
	return turns.Spell(m, players, func(a act) string { return strconv.Itoa(a.Steps) })
}

func (r *referee) Opening(players score.Roster) (steps []string, example string) {
	steps = []string{
		"Put one card of each colour and one rainbow face down in the middle.",
		fmt.Sprintf("Shuffle the rest, and lay a ring of %d face up round them.", r.ring),
		"Pick any card as card 1, and count clockwise to place the counters.",
	}
	for seat, card := range r.starts {
		steps = append(steps, fmt.Sprintf("%s starts on card %d.", players[seat].Name(), card))
	}
	return steps, players.Name(r.next).Typed() + " 1"
}

func (r *referee) Help(players score.Roster) []score.Example {
	name, second := players.Name(r.next).Typed(), players.Name(r.ledger.After(r.next)).Typed()
	return []score.Example{
		{Words: name + " 2", Means: "two steps"},
		{Words: name + " 0", Means: "a miss; optional"},
		{Words: name + " 1 " + second + " 3", Means: "several turns"},
		{Words: name + " wins", Means: "ends the game"},
		{Words: name + " leaves", Means: "or resigns"},
	}
}

func (*referee) Questions(score.Phrase) []score.Question {
	return []score.Question{{Label: "steps", Help: "Type the steps taken, or 0 for a miss."}}
}

func (r *referee) Expect(p score.Phrase) (next []string, names bool) {
	switch last := p.Last(); {
	case r.ledger.Won() || r.winsIn(p) || seats.IsChange(last):
		return nil, false
	case last.Seat.Known || last.Key == score.Equals:
		return []string{"0", "1", "2", "3", "4", "5", turns.Wins}, false
	}
	return nil, true
}

// winsIn reports whether a phrase, as far as it goes, ends the race.
func (r *referee) winsIn(p score.Phrase) bool {
	clauses, _ := p.Clauses() // what cannot be read wins nothing
	steps := make([]int, len(r.starts))
	for _, clause := range clauses {
		acts, _ := read(clause)
		for _, a := range acts {
			steps[a.Seat] += a.Steps
			if a.Wins || int(r.ledger.Total(a.Seat))+steps[a.Seat] >= int(r.ring) {
				return true
			}
		}
	}
	return false
}

func (r *referee) Sheet() score.Sheet {
	board := Board{Ring: int(r.ring), Starts: r.starts, Turn: r.ledger.Turn()}
	for seat, start := range r.starts {
		board.At = append(board.At, r.ring.Card(start, int(r.ledger.Total(score.Seat(seat)))))
	}
	return r.ledger.Sheet(r.next, board)
}
