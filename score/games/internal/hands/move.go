// Package hands referees the games in which every player scores in every hand:
// Colorama and the pad. It keeps the totals and the target, and reads the words
// that the games share: points given directly, skips, and changes of seat.
//
// Ruling: the end is judged after the last hand, so joining or leaving never
// takes a game to its target.
package hands

import (
	"fmt"
	"strings"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/internal/seats"
)

// Classify sorts the shared words, numbers, and what looks like a number.
func Classify(key string) score.Class {
	switch {
	case key == score.Joins || key == seats.Skips || key == seats.At || key == seats.Leaves || score.IsNumber(key):
		return score.Reserved
	case key == seats.Resigns:
		return score.Yielding
	case score.IsFigure(key):
		return score.Shared
	}
	return score.Foreign
}

// A Move is either a hand or some changes of seat. P is what a player does with
// the cards in one hand.
type Move[P fmt.Stringer] struct {
	Hand    []Part[P]      `json:"hand,omitempty"`
	Changes []seats.Change `json:"changes,omitempty"`
}

// A Part is one player's part in a hand: a skip, points or a play.
type Part[P fmt.Stringer] struct {
	Seat   score.Seat                `json:"seat"`
	Skips  bool                      `json:"skips,omitempty"`
	Points score.Maybe[score.Points] `json:"points,omitzero"`
	Play   *P                        `json:"play,omitempty"`
	At     score.Span                `json:"-"`
}

// Cards are a game's rules for plays, whose String is their spelling in an entry.
type Cards[P fmt.Stringer] interface {
	// Read settles each draft that has words. Unless the hand is whole, players
	// are missing from it, and Read refuses only what they could not put right.
	Read(hand []Draft[P], whole bool) error
	// Review refuses a hand that cannot have been played, and notes what is
	// unlikely in one that can.
	Review(hand []Part[P], players score.Roster) (notes []string, err error)
	// Worth scores a play that has been checked.
	Worth(play P) Worth
	// IsShort reports whether a folded word is a whole play in its short form.
	IsShort(key string) bool
	// Expect says what may follow a player's words, and whether they can stop.
	Expect(words []score.Word) (next []string, done bool)
}

// A Worth is what a play scores.
type Worth struct {
	Points score.Points
	// Working is the arithmetic that gives the points.
	Working string
	// Tally, if set, names something to count to the player's credit.
	Tally string
}

// Spell implements [score.Referee].
func (t *Table[P]) Spell(move Move[P], players score.Roster) string {
	var clauses []string
	for _, part := range move.Hand {
		clauses = append(clauses, players.Name(part.Seat).Typed()+part.words())
	}
	return strings.Join(clauses, " ") + seats.Spell(move.Changes, players)
}

func (p Part[P]) words() string {
	switch {
	case p.Skips:
		return " " + seats.Skips
	case p.Play != nil:
		return " " + (*p.Play).String()
	}
	return fmt.Sprintf("%s%d", score.Equals, p.Points.Value)
}
