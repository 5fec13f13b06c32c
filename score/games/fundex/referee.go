package fundex

import (
	"fmt"
	"slices"

	rules "github.com/colorama/colorama/rules/fundex"
	"github.com/colorama/colorama/score"
)

// A referee knows where the chips are.
type referee struct {
	house
	players score.Roster
	// A stack is unknown once only its value has been given, and the spaces
	// are unknown from a counted deal until a recount.
	stacks []score.Maybe[rules.Pile]
	spaces score.Maybe[[9]rules.Pile]
	// scores has the completed deals, each by seat.
	scores [][]score.Points
	// won counts each player's spaces won in those deals.
	won []int
	// deal is the deal being tracked, or nil.
	deal *deal
}

// A Board is the chips as they lie, in the middle of a deal too.
type Board struct {
	// Stacks and Values are by seat. A stack given as Bob=31 has only a value.
	Stacks []score.Maybe[rules.Pile]
	Values []score.Points
	// Spaces is indexed by [rules.Space], and unknown after a counted deal.
	Spaces score.Maybe[[9]rules.Pile]
	// Unaccounted is the chips handed out less those present, colour by
	// colour. It is zero while the spaces are unknown.
	Unaccounted rules.Pile
	// Deal is the number of the deal under way if InDeal, and else of the next.
	Deal   int
	InDeal bool
}

// IsBoard implements [score.Board].
func (Board) IsBoard() {}

// Sheet implements [score.Watcher].
func (r *referee) Sheet() score.Sheet {
	board := Board{
		Stacks:      slices.Clone(r.stacks),
		Spaces:      r.spaces,
		Unaccounted: r.unaccounted(),
		Deal:        len(r.scores) + 1,
		InDeal:      r.deal != nil,
	}
	var rows []score.Row
	for seat, total := range r.totals(r.total) {
		row := score.Row{Seat: score.Seat(seat), Total: total, Tallies: []score.Tally{{Name: "spaces won", Count: r.won[seat]}}}
		for _, scores := range r.scores {
			row.Scores = append(row.Scores, score.Some(scores[seat]))
		}
		rows = append(rows, row)
		board.Values = append(board.Values, r.value(row.Seat))
	}
	return score.Sheet{
		Rows:    rows,
		Over:    r.deals > 0 && len(r.scores) >= r.deals,
		Next:    r.dealer(),
		Closing: r.closing(),
		Board:   board,
	}
}

func (r *referee) dealer() score.Seat { return score.Seat(len(r.scores) % len(r.stacks)) }

// betweenDeals reports whether there is a deal just ended, to be corrected.
func (r *referee) betweenDeals() bool { return r.deal == nil && len(r.scores) > 0 }

func (r *referee) seats() []score.Seat {
	seats := make([]score.Seat, len(r.stacks))
	for i := range seats {
		seats[i] = score.Seat(i)
	}
	return seats
}

// value is what a stack is worth now.
func (r *referee) value(seat score.Seat) score.Points {
	if stack := r.stacks[seat]; stack.Known {
		return score.Points(stack.Value.Value())
	}
	return r.scores[len(r.scores)-1][seat]
}

func (r *referee) handedOut() rules.Pile { return r.chips.Times(len(r.stacks)) }

// stacked is the chips in all the stacks that are known.
func (r *referee) stacked() rules.Pile {
	var chips rules.Pile
	for _, stack := range r.stacks {
		chips = chips.Plus(stack.Value)
	}
	return chips
}

func (r *referee) unaccounted() rules.Pile {
	if !r.spaces.Known {
		return rules.Pile{}
	}
	missing := r.handedOut().Minus(r.stacked())
	for _, pile := range r.spaces.Value {
		missing = missing.Minus(pile)
	}
	return missing
}

func (r *referee) totals(by totalling) []score.Points {
	totals := make([]score.Points, len(r.stacks))
	for _, scores := range r.scores {
		if by == last {
			clear(totals)
		}
		for seat, points := range scores {
			totals[seat] += points
		}
	}
	return totals
}

func (r *referee) winners(by totalling) []score.Seat {
	totals := r.totals(by)
	return slices.DeleteFunc(r.seats(), func(seat score.Seat) bool { return totals[seat] < slices.Max(totals) })
}

// closing says what the result leaves out, and who would win by the other total.
func (r *referee) closing() []string {
	var notes []string
	if r.deal != nil {
		notes = append(notes, fmt.Sprintf("Deal %d was not finished, so it does not count.", len(r.scores)+1))
	}
	other, counting := last, "Counting only the final stacks"
	if r.total == last {
		other, counting = sum, "Adding up every deal"
	}
	if winners := r.winners(other); !slices.Equal(winners, r.winners(r.total)) {
		notes = append(notes, fmt.Sprintf("%s (--total %s) would crown %s, with %d.",
			counting, other, score.List(r.players.Names(winners), "and"), r.totals(other)[winners[0]]))
	}
	return notes
}
