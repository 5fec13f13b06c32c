package sorter

import "slices"

const (
	// MaxOpen is the number of colours that one player may have open.
	MaxOpen = 2
	// DefaultSets is the number of sets that win, by the sheet.
	DefaultSets = 2
)

// A Table is a game at one moment. It is a value: [Table.Play] returns the next.
type Table struct {
	players, goal, turn int
	// stacks are in the order that they were opened, sets among them.
	stacks []owned
	// gone are the seats of those who have left.
	gone []int
}

type owned struct {
	Stack
	seat int
}

// NewTable seats players who race to a number of sets. Seat 0 starts.
func NewTable(players, sets int) Table { return Table{players: players, goal: sets} }

// From gives the turn to a seat or, if its player has left, to the next who has not.
func (t Table) From(seat int) Table {
	t.turn = seat % t.players
	if slices.Contains(t.gone, t.turn) && len(t.gone) < t.players {
		return t.From(seat + 1)
	}
	return t
}

// Leave takes a player out of the game. By our ruling their open cards are
// discarded, which frees those colours, and their sets stay aside.
func (t Table) Leave(seat int) Table {
	t.gone = append(slices.Clip(t.gone), seat)
	t.stacks = slices.DeleteFunc(slices.Clone(t.stacks), func(s owned) bool { return s.seat == seat && !s.IsSet() })
	return t.From(t.turn)
}

// Turn is the seat of the player to move.
func (t Table) Turn() int { return t.turn }

// Open lists a player's open colours, oldest first.
func (t Table) Open(seat int) []Stack { return t.held(seat, false) }

// Sets lists the sets that a player has put aside.
func (t Table) Sets(seat int) []Stack { return t.held(seat, true) }

func (t Table) held(seat int, sets bool) []Stack {
	var stacks []Stack
	for _, s := range t.stacks {
		if s.seat == seat && s.IsSet() == sets {
			stacks = append(stacks, s.Stack)
		}
	}
	return stacks
}

// Holder finds the player who has a colour open, and their stack of it.
func (t Table) Holder(c Color) (seat int, stack Stack, ok bool) {
	if i := t.find(c); i >= 0 {
		return t.stacks[i].seat, t.stacks[i].Stack, true
	}
	return 0, Stack{}, false
}

// find gives the index of a colour's open stack, or -1.
func (t Table) find(c Color) int {
	return slices.IndexFunc(t.stacks, func(s owned) bool { return s.Color == c && !s.IsSet() })
}

// Colors lists the colours that have been laid, each once.
func (t Table) Colors() []Color {
	var colors []Color
	for _, s := range t.stacks {
		if !slices.Contains(colors, s.Color) {
			colors = append(colors, s.Color)
		}
	}
	return colors
}

// Won reports whether a player has made enough sets.
func (t Table) Won() bool {
	for seat := range t.players {
		if len(t.Sets(seat)) >= t.goal {
			return true
		}
	}
	return false
}

// count is how many of one card are on the table, sets included.
func (t Table) count(card Color) int {
	n := 0
	for _, s := range t.stacks {
		switch card {
		case Rainbow:
			n += s.Rainbows
		case s.Color:
			n += s.Cards - s.Rainbows
		}
	}
	return n
}
