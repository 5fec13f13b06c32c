package sorter

import "slices"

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

// Play makes a move, or returns the [Foul] that forbids it.
func (t Table) Play(m Move) (Table, error) {
	if err := t.Check(m); err != nil {
		return t, err
	}
	if m.Action != Steal {
		t = t.From(t.turn + 1)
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
