// Package sorter holds the rules of Paint Factory Color Sorter, the first game
// on the Color deck's sheet: players lay one card a turn, to make sets of four.
//
// It follows what is on the table, and never sees a hand. Its rulings:
//
//   - A rainbow cannot open a colour.
//   - A steal comes before the turn's lay, and is not that lay.
//   - A set's rainbows cannot be stolen, and its colour may be opened again.
//   - A set is still on the table, so its cards count towards the four of a
//     colour and the three rainbows.
//
// The number of sets that win is its one option.
package sorter

import "slices"

const (
	// MaxOpen is the number of colours that one player may have open.
	MaxOpen = 2
	// DefaultSets is the number of sets that win, by the sheet.
	DefaultSets = 2
)

// An Action is one of the things that a player can do.
type Action string

// The actions. All but a steal end the turn.
const (
	// Lay puts down a real card, which opens its colour or adds to it.
	Lay Action = "lay"
	// LayRainbow puts a rainbow on one of the player's open colours.
	LayRainbow Action = "rainbow"
	// Steal swaps a real card for a rainbow in another player's open colour.
	Steal Action = "steal"
	// Pass is a turn in which the cards ran out before the player could lay.
	Pass Action = "pass"
)

// A Move is an action by the player in a seat, from 0. A pass has no colour.
type Move struct {
	Seat   int
	Action Action
	Color  Color
}

// A Foul is the rule that forbids a move.
type Foul string

// Error implements error.
func (f Foul) Error() string { return string(f) }

// The fouls.
const (
	ErrNoSuchMove     Foul = "the game has no such move"
	ErrWon            Foul = "the game has been won"
	ErrOutOfTurn      Foul = "it is another player's turn"
	ErrTaken          Foul = "another player has that colour open"
	ErrThirdColor     Foul = "a player may have only two colours open"
	ErrFifthCard      Foul = "the deck has only four cards of a colour"
	ErrExtraColor     Foul = "the deck has only 13 colours"
	ErrRainbowOpens   Foul = "a rainbow cannot open a colour"
	ErrFourthRainbow  Foul = "the deck has only three rainbows"
	ErrOwnRainbow     Foul = "a rainbow is stolen only from another player"
	ErrSafe           Foul = "the rainbows in a set are safe"
	ErrNothingToSteal Foul = "that colour has no rainbow on it"
)

// A Table is a game at one moment. It is a value: [Table.Play] returns the next.
type Table struct {
	players, goal, turn int
	// stacks are in the order that they were opened, sets among them.
	stacks []owned
}

type owned struct {
	Stack
	seat int
}

// NewTable seats players who race to a number of sets. Seat 0 starts.
func NewTable(players, sets int) Table { return Table{players: players, goal: sets} }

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

// Play makes a move, or returns the [Foul] that forbids it.
func (t Table) Play(m Move) (Table, error) {
	if err := t.Check(m); err != nil {
		return t, err
	}
	if m.Action != Steal {
		t.turn = (t.turn + 1) % t.players
	}
	if m.Action == Pass {
		return t, nil
	}
	t.stacks = slices.Clone(t.stacks)
	if t.find(m.Color) < 0 {
		t.stacks = append(t.stacks, owned{Stack{Color: m.Color}, m.Seat})
	}
	switch stack := &t.stacks[t.find(m.Color)]; m.Action {
	case Steal:
		stack.Rainbows--
	case LayRainbow:
		stack.Rainbows++
		stack.Cards++
	default:
		stack.Cards++
	}
	return t, nil
}

// Check returns the [Foul] that forbids a move, or nil.
func (t Table) Check(m Move) error {
	switch {
	case t.Won():
		return ErrWon
	case m.Seat != t.turn:
		return ErrOutOfTurn
	case m.Color == Rainbow || (m.Color == "") != (m.Action == Pass):
		return ErrNoSuchMove
	}
	switch m.Action {
	case Lay, LayRainbow:
		return t.checkLay(m)
	case Steal:
		return t.checkSteal(m)
	case Pass:
		return nil
	}
	return ErrNoSuchMove
}

func (t Table) checkLay(m Move) error {
	holder, _, open := t.Holder(m.Color)
	rainbow := m.Action == LayRainbow
	switch {
	case open && holder != m.Seat:
		return ErrTaken
	case rainbow && !open:
		return ErrRainbowOpens
	case rainbow && t.count(Rainbow) == Rainbows:
		return ErrFourthRainbow
	case !rainbow && t.count(m.Color) == Copies:
		return ErrFifthCard
	case !open && len(t.Open(m.Seat)) == MaxOpen:
		return ErrThirdColor
	case t.count(m.Color) == 0 && len(t.Colors()) == DeckColors:
		return ErrExtraColor
	}
	return nil
}

func (t Table) checkSteal(m Move) error {
	holder, stack, _ := t.Holder(m.Color)
	inSet := func(s owned) bool { return s.Color == m.Color && s.Rainbows > 0 }
	switch {
	case stack.Rainbows == 0 && slices.ContainsFunc(t.stacks, inSet):
		return ErrSafe
	case stack.Rainbows == 0:
		return ErrNothingToSteal
	case holder == m.Seat:
		return ErrOwnRainbow
	case t.count(m.Color) == Copies:
		return ErrFifthCard
	}
	return nil
}
