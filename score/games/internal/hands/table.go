package hands

import (
	"fmt"
	"slices"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/internal/seats"
)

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

// A Table is all of a [score.Referee] but its Opening, Help and Questions.
type Table[P fmt.Stringer] struct {
	*seats.Circle
	rules Rules[P]
	// finalists are those who were in the game for the last hand, if that ended it.
	finalists []score.Seat
}

// NewTable seats the players who start a game.
func NewTable[P fmt.Stringer](rules Rules[P], lineup score.Lineup) (*Table[P], error) {
	if slices.ContainsFunc(lineup.HeadStarts, func(points score.Points) bool { return !seats.InRange(points) }) {
		return nil, score.Unclear("A head start is too large.").Try("Numbers must stay below a billion.")
	}
	return &Table[P]{Circle: seats.New(lineup, rules.MaxPlayers), rules: rules}, nil
}

// Sheet implements [score.Watcher].
func (t *Table[P]) Sheet() score.Sheet {
	return score.Sheet{
		Title: t.rules.Title, Rows: t.Earned(), Goal: t.rules.Target, LowWins: t.rules.LowWins,
		Over: t.over(), Next: t.Dealer(),
	}
}

// over reports whether the last hand has ended the game. An amendment can leave
// changes of seat after that hand, and those cannot make a winner.
func (t *Table[P]) over() bool {
	_, leader := t.finish()
	return t.Conceded() || leader.Known && slices.Contains(t.finalists, leader.Value)
}

// finish reports whether someone has reached the target, and if so who leads alone.
func (t *Table[P]) finish() (reached bool, leader score.Maybe[score.Seat]) {
	if t.rules.Target == 0 || !slices.ContainsFunc(t.Playing(), func(seat score.Seat) bool { return t.Row(seat).Total >= t.rules.Target }) {
		return false, leader
	}
	rows := slices.DeleteFunc(t.Earned(), func(row score.Row) bool { return row.Gone })
	places := score.Sheet{Rows: rows, LowWins: t.rules.LowWins}.Places()
	if first := slices.Index(places, 1); first >= 0 && !slices.Contains(places[first+1:], 1) {
		leader = score.Some(rows[first].Seat)
	}
	return true, leader
}

// Each writes an example entry of one word for each seat in play. The last of
// the words is used as often as need be.
func (t *Table[P]) Each(words ...string) string {
	each := make([]string, len(t.Playing()))
	for i := range each {
		each[i] = words[min(i, len(words)-1)]
	}
	return score.Typed(each)
}
