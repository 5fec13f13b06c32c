package turns

import (
	"slices"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/internal/seats"
)

// A Ledger keeps the sheet.
type Ledger struct {
	*seats.Circle
	goal score.Points
	// point is what the game calls one: a step, a set.
	point  string
	winner score.Maybe[score.Seat]
	// hand has the points of the entry that is being applied.
	hand  seats.Hand
	turns int
}

// NewLedger starts the sheet of a race to a goal.
func NewLedger(lineup score.Lineup, goal score.Points, point string) (*Ledger, error) {
	return &Ledger{Circle: seats.New(lineup, MaxPlayers), goal: goal, point: point}, seats.Level(lineup)
}

// Total is a player's points so far.
func (l *Ledger) Total(seat score.Seat) score.Points { return l.Row(seat).Total + l.hand[seat] }

// Won reports whether the game has a winner.
func (l *Ledger) Won() bool { return l.winner.Known || l.Conceded() }

// Turn is the number of the turn to come, from 1.
func (l *Ledger) Turn() int { return l.turns + 1 }

// Sheet is the score as it stands.
func (l *Ledger) Sheet(next score.Seat, board score.Board) score.Sheet {
	return score.Sheet{Rows: l.Rows(), Goal: l.goal, Over: l.Won(), Winner: l.winner, Next: next, Board: board}
}

// A Result is what one act was worth, and how to tell of it.
type Result struct {
	Points            score.Points
	Text, Note, Doubt string
	EndsTurn          bool
}

// Apply enters a move as one hand. It sees to the seats and to winning, and
// leaves every other act to play.
func Apply[A actor](l *Ledger, move Move[A], players score.Roster, play func(A) (Result, error)) (score.Outcome, error) {
	switch {
	case len(move.Acts) == 0 && len(move.Changes) == 0:
		return score.Outcome{}, score.Unclear("The entry has no turn in it.")
	case len(move.Changes) == 0:
	case len(move.Acts) > 0 || slices.ContainsFunc(move.Changes, func(c seats.Change) bool { return !c.Leaves }):
		return score.Outcome{}, seats.Damaged("a change of seat that cannot be")
	default:
		return l.Reseat(move.Changes, players, func(seat score.Seat) string { return score.Count(l.Total(seat), l.point) })
	}
	outcome := score.Outcome{EndsHand: true}
	l.hand = seats.Hand{}
	for _, a := range move.Acts {
		act, result := a.act(), Result{Text: "wins"}
		err := l.admit(act, players)
		if err == nil && !act.Wins {
			result, err = play(a)
		}
		if err != nil {
			return outcome, score.AsRefusal(err).Mark(act.At)
		}
		l.hand[act.Seat] += result.Points
		if act.Wins || l.Total(act.Seat) >= l.goal {
			l.winner = score.Some(act.Seat)
		}
		if result.EndsTurn {
			l.turns++
		}
		outcome.Lines = append(outcome.Lines, score.Line{Who: players.Name(act.Seat), Text: result.Text})
		if result.Note != "" {
			outcome.Notes = append(outcome.Notes, result.Note)
		}
		if result.Doubt != "" {
			outcome.Doubts = append(outcome.Doubts, result.Doubt)
		}
	}
	l.Record(l.hand)
	l.hand = nil
	return outcome, nil
}

func (l *Ledger) admit(act Act, players score.Roster) error {
	if l.winner.Known {
		return score.Illegal("%s has already won, and nothing is played after that.", players.Name(l.winner.Value)).
			Try("End the entry at the winning turn.")
	}
	return l.Seated(act.Seat, players, act.At)
}
