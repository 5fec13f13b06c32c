package fundex

import (
	"fmt"

	rules "github.com/colorama/colorama/rules/fundex"
	"github.com/colorama/colorama/score"
)

// A stack is what one player has. Who leaves takes theirs with them.
type stack struct {
	// chips are unknown once only their worth has been given, which is then counted.
	chips   score.Maybe[rules.Pile]
	counted score.Points
	// borrowed is the worth of the loans taken, less those made, since the last deal.
	borrowed score.Points
	// won counts the spaces won in completed deals.
	won int
}

// value is what the stack is worth now.
func (s stack) value() score.Points {
	if s.chips.Known {
		return score.Points(s.chips.Value.Value())
	}
	return s.counted
}

// set takes a player's own count: their chips, or only what those are worth.
func (s *stack) set(count event) {
	s.chips, s.counted = score.Maybe[rules.Pile]{Value: count.Chips, Known: count.Do == has}, score.Points(count.N)
}

func (s *stack) borrow(chips rules.Pile) {
	value := score.Points(chips.Value())
	if s.borrowed += value; s.chips.Known {
		s.chips.Value = s.chips.Value.Plus(chips)
	} else {
		s.counted += value
	}
}

// String says what is known of the stack.
func (s stack) String() string {
	if s.chips.Known {
		return s.chips.Value.Words()
	}
	return fmt.Sprintf("chips worth %d", s.counted)
}

func (s stack) working() string {
	if s.chips.Known {
		return fmt.Sprintf("%s = %d", s, s.value())
	}
	return s.String()
}
