package score

import (
	"cmp"
	"slices"
)

// A Sheet is a referee's account of a game. Its slices are not to be changed.
type Sheet struct {
	// Title replaces the game's name in the league, if it is set.
	Title Name
	// Rows are the players in the order that they sit.
	Rows []Row
	// Goal is the total that the players race to, or 0.
	Goal    Points
	LowWins bool
	// Over is set once the rules have ended the game.
	Over bool
	// Winner is a player who is first whatever the totals say.
	Winner Maybe[Seat]
	// Next is the coming hand's dealer, or in a game of turns whoever is to move.
	Next Seat
	// Closing holds notes that belong with the final result.
	Closing []string
	// Board is what lies on the table, if the game has anything to draw.
	Board Board
}

// A Board is a game's own picture of the table. Only drawing looks inside it.
type Board interface{ IsBoard() }

// A Row is one player's part of a sheet.
type Row struct {
	Seat Seat
	// Scores has an item for each hand, absent where the player had no part.
	Scores []Maybe[Points]
	Total  Points
	// Gone marks a player who has left the game, and takes no part in the next hand.
	Gone bool
	// Resigned puts a player last, and Unplaced gives them no place at all.
	Resigned, Unplaced bool
	Tallies            []Tally
}

// A Tally counts something that players boast of, such as "White Outs".
type Tally struct {
	Name  string
	Count int
}

// AddTo counts the tally into a list that has each name once. Like append, it
// may change the list in place.
func (t Tally) AddTo(tallies []Tally) []Tally {
	i := slices.IndexFunc(tallies, func(other Tally) bool { return other.Name == t.Name })
	if i < 0 {
		return append(tallies, t)
	}
	tallies[i].Count += t.Count
	return tallies
}

// Hands is the number of hands completed.
func (s Sheet) Hands() int {
	if len(s.Rows) == 0 {
		return 0
	}
	return len(s.Rows[0].Scores)
}

// Playing lists the seats still in the game, in the order that they sit.
func (s Sheet) Playing() []Seat {
	var seats []Seat
	for _, row := range s.Rows {
		if !row.Gone {
			seats = append(seats, row.Seat)
		}
	}
	return seats
}

// Places gives each row's place. The unplaced have 0.
func (s Sheet) Places() []Place {
	// A better tier beats any total.
	tier := func(row Row) int {
		switch {
		case row.Unplaced:
			return 3
		case row.Resigned:
			return 2
		case s.Winner == Some(row.Seat):
			return 0
		}
		return 1
	}
	places := Places(s.Rows, func(a, b Row) int {
		if a.Resigned && b.Resigned {
			return tier(a) - tier(b) // each is last
		}
		return cmp.Or(tier(a)-tier(b), Better(a.Total, b.Total, s.LowWins))
	})
	for i, row := range s.Rows {
		if row.Unplaced {
			places[i] = 0
		}
	}
	return places
}

// A Place is a finishing position, from 1. Zero is no place.
type Place int

// Places ranks items, of which compare puts the better first. Equal items
// share a place, and the next place is skipped: 1, 1, 3.
func Places[T any](items []T, compare func(a, b T) int) []Place {
	places := make([]Place, len(items))
	for i, item := range items {
		places[i] = 1
		for _, other := range items {
			if compare(other, item) < 0 {
				places[i]++
			}
		}
	}
	return places
}

// Better compares two scores, and is negative when a beats b.
func Better[N cmp.Ordered](a, b N, lowWins bool) int {
	if lowWins {
		return cmp.Compare(a, b)
	}
	return cmp.Compare(b, a)
}

// An Outcome is what an entry did.
type Outcome struct {
	// Lines say what it was worth, or what to move on the table.
	Lines []Line
	// Notes point out what was unlikely but allowed.
	Notes []string
	// Tips are notes that lead up to an action, in this game.
	Tips []Advice
	// Doubts point out what is allowed but probably a slip, and is worth a question.
	Doubts []string
	// EndsHand is set when the entry adds a hand to the sheet.
	EndsHand bool
	// Corrects is set when the entry only puts the last hand right, which may
	// be done after the game is over.
	Corrects bool
}

// A Line is a sentence or, with Who set, one player's arithmetic.
type Line struct {
	Who  Name   `json:"who,omitempty"`
	Text string `json:"text"`
}
