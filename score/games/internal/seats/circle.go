// Package seats keeps who sits at a table, for every game: their rows of the
// sheet, whose deal it is, and who has joined or left.
//
// Rulings:
//   - The deal passes to the next seat that is filled when the hand is played, so
//     a player who joins deals after the one who had the last seat.
//   - Who leaves keeps a place until another hand is played without them.
//   - Who resigns is placed last. If that leaves one player, the game is over.
//   - The points that a player joins or starts at are in the total, but are not a hand.
package seats

import (
	"slices"

	"github.com/colorama/colorama/score"
)

// Fewest is the size of the smallest table.
const Fewest = 2

// A Circle is the players of a game, in the order that they sit.
type Circle struct {
	// Who leaves keeps their row.
	rows []score.Row
	most int
	// dealt is the row that dealt the last hand, or the one before the first dealer's.
	dealt int
}

// New seats the players who start a game, at a table with room for most.
func New(lineup score.Lineup, most int) *Circle {
	c := &Circle{most: most, dealt: int(lineup.Dealer) - 1, rows: make([]score.Row, len(lineup.Players))}
	for seat := range c.rows {
		c.rows[seat].Seat = score.Seat(seat)
	}
	for seat, points := range lineup.HeadStarts {
		c.rows[seat].Total = points
	}
	return c
}

// Level refuses head starts, for a game that has none.
func Level(lineup score.Lineup) error {
	if len(lineup.HeadStarts) > 0 {
		return score.Unclear("This game has no head starts.").Try("They are for Colorama and the pad.")
	}
	return nil
}

// Index is where a player sits, or -1 if they have not joined.
func (c *Circle) Index(seat score.Seat) int {
	return slices.IndexFunc(c.rows, func(row score.Row) bool { return row.Seat == seat })
}

// Row is the row of a player who has joined, for their referee to change.
func (c *Circle) Row(seat score.Seat) *score.Row { return &c.rows[c.Index(seat)] }

// Plays reports whether a player is in the game now.
func (c *Circle) Plays(seat score.Seat) bool { return c.Index(seat) >= 0 && !c.Row(seat).Gone }

// Playing lists the seats that are in the game now.
func (c *Circle) Playing() []score.Seat { return score.Sheet{Rows: c.rows}.Playing() }

// Hands is the number of hands completed.
func (c *Circle) Hands() int { return len(c.rows[0].Scores) }

// Conceded reports whether all but one of the players have given up.
func (c *Circle) Conceded() bool { return len(c.Playing()) < Fewest }

// Dealer is who deals the coming hand.
func (c *Circle) Dealer() score.Seat { return c.rows[c.after(c.dealt, c.Plays)].Seat }

// After is the next player to the left of a seat.
func (c *Circle) After(seat score.Seat) score.Seat {
	return c.rows[c.after(c.Index(seat), c.Plays)].Seat
}

// after is the first row after one whose player is in the hand. Somebody must be.
func (c *Circle) after(row int, inHand func(score.Seat) bool) int {
	for {
		if row = (row + 1) % len(c.rows); inHand(c.rows[row].Seat) {
			return row
		}
	}
}

// A Hand is the points of those who took part in one.
type Hand map[score.Seat]score.Points

// Record adds a hand to the sheet, and passes the deal on.
func (c *Circle) Record(hand Hand) {
	for i := range c.rows {
		row := &c.rows[i]
		points, played := hand[row.Seat]
		row.Scores = append(row.Scores, score.Maybe[score.Points]{Value: points, Known: played})
		row.Total += points
		row.Unplaced = row.Gone && !row.Resigned
	}
	c.dealt = c.after(c.dealt, func(seat score.Seat) bool {
		_, played := hand[seat]
		return played
	})
}

// Rows are the sheet's rows as they stand.
func (c *Circle) Rows() []score.Row { return slices.Clone(c.rows) }

// Earned is Rows for a game in which whoever took part in no hand has no place.
func (c *Circle) Earned() []score.Row {
	rows := c.Rows()
	for i, row := range rows {
		played := slices.ContainsFunc(row.Scores, func(s score.Maybe[score.Points]) bool { return s.Known })
		rows[i].Unplaced = row.Unplaced || !played && (row.Gone || c.Hands() > 0)
	}
	return rows
}

// Seated refuses a player who is not in the game at this point.
func (c *Circle) Seated(seat score.Seat, players score.Roster, at score.Span) error {
	switch {
	case c.Plays(seat):
		return nil
	case !players.Has(seat):
		return Damaged("a seat that nobody has")
	}
	name, why := players.Name(seat), "has left the game"
	if c.Index(seat) < 0 {
		why = "has not joined the game at this point"
	}
	return score.Illegal("%s %s.", name, why).Mark(at).Try("Leave them out of this entry.")
}

// NamedTwice refuses a second clause for one player.
func NamedTwice(name score.Name, at score.Span) error {
	return score.Unclear("%s is named twice.", name).Mark(at).Try("Name each player once, with all of their words after the name.")
}

// NobodyPlayed refuses a hand that everybody skips.
func NobodyPlayed(at score.Span) error {
	return score.Illegal("Everybody skips, so there is no hand to score.").Mark(at).Try("Type what the players who took part scored.")
}

// Damaged refuses a move that no words could have made.
func Damaged(what string) error { return score.Unclear("The stored entry has %s.", what) }
