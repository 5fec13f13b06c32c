package hands

import (
	"fmt"
	"slices"

	"github.com/colorama/colorama/score"
)

// MinPlayers is the size of the smallest table.
const MinPlayers = 2

// Rules are what one game asks of its table.
type Rules[P fmt.Stringer] struct {
	// Title, if set, is the game's name in the league.
	Title      score.Name
	MaxPlayers int
	// Target is the total that ends the game, or 0.
	Target  score.Points
	LowWins bool
	// Cards is nil in a game that takes only points.
	Cards Cards[P]
}

// A Table is all of a [score.Referee] but its Opening.
type Table[P fmt.Stringer] struct {
	rules Rules[P]
	// rows are in the order that the players sit. Who leaves keeps their row.
	rows []score.Row
	// dealt is the row that dealt the last hand, or -1.
	dealt int
	// finalists are those who were in the game for the last hand, if that ended it.
	finalists []score.Seat
}

// NewTable seats the players who start a game.
func NewTable[P fmt.Stringer](rules Rules[P], players score.Roster) *Table[P] {
	t := &Table[P]{rules: rules, dealt: -1}
	for seat := range players {
		t.rows = append(t.rows, score.Row{Seat: score.Seat(seat)})
	}
	return t
}

// Sheet implements [score.Watcher].
func (t *Table[P]) Sheet() score.Sheet {
	return score.Sheet{
		Title: t.rules.Title, Rows: slices.Clone(t.rows), Goal: t.rules.Target, LowWins: t.rules.LowWins,
		Over: t.over(), Next: t.rows[t.dealer(t.plays)].Seat,
	}
}

// row is where a player sits, or -1 if they have not joined.
func (t *Table[P]) row(seat score.Seat) int {
	return slices.IndexFunc(t.rows, func(row score.Row) bool { return row.Seat == seat })
}

func (t *Table[P]) plays(seat score.Seat) bool {
	i := t.row(seat)
	return i >= 0 && !t.rows[i].Gone
}

func (t *Table[P]) playing() []score.Seat { return score.Sheet{Rows: t.rows}.Playing() }

// dealer is the first row after the last dealer's whose player is in the hand.
// Somebody must be.
func (t *Table[P]) dealer(inHand func(score.Seat) bool) int {
	for i := t.dealt + 1; ; i++ {
		if row := i % len(t.rows); inHand(t.rows[row].Seat) {
			return row
		}
	}
}

// over reports whether the last hand has ended the game. An amendment can leave
// changes of seat after that hand, and those cannot make a winner.
func (t *Table[P]) over() bool {
	_, leader := t.finish()
	return leader.Known && slices.Contains(t.finalists, leader.Value)
}

// finish reports whether someone has reached the target, and if so who leads alone.
func (t *Table[P]) finish() (reached bool, leader score.Maybe[score.Seat]) {
	if t.rules.Target == 0 ||
		!slices.ContainsFunc(t.rows, func(row score.Row) bool { return !row.Gone && row.Total >= t.rules.Target }) {
		return false, leader
	}
	places := score.Sheet{Rows: t.rows, LowWins: t.rules.LowWins}.Places()
	first := slices.Index(places, 1)
	return true, score.Maybe[score.Seat]{Value: t.rows[first].Seat, Known: !slices.Contains(places[first+1:], 1)}
}

// seated refuses a player who is not in the game at this point.
func (t *Table[P]) seated(seat score.Seat, players score.Roster, at score.Span) error {
	switch {
	case t.plays(seat):
		return nil
	case !players.Has(seat):
		return damaged("a seat that nobody has")
	}
	name, why := players.Name(seat), "has left the game"
	if t.row(seat) < 0 {
		why = "has not joined the game at this point"
	}
	return score.Illegal("%s %s.", name, why).Mark(at).Try("Leave them out, or first type: %s joins", name.Typed())
}

func namedTwice(name score.Name, at score.Span) error {
	return score.Unclear("%s is named twice.", name).Mark(at).Try("Name each player once, with all of their words after the name.")
}

// damaged refuses a move that no words could have made.
func damaged(what string) error { return score.Unclear("The stored entry has %s.", what) }
