package fundex

import (
	"fmt"
	"slices"

	rules "github.com/colorama/colorama/rules/fundex"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/internal/seats"
)

// A referee knows where the chips are.
type referee struct {
	house
	*seats.Circle
	players score.Roster
	// stacks are by seat.
	stacks []stack
	// spaces are unknown from a counted deal until a recount.
	spaces score.Maybe[[9]rules.Pile]
	// antes counts the chips of all the antes so far, and lost is the worth of those
	// that the last recount could not find.
	antes, lost score.Points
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
	board := Board{Spaces: r.spaces, Unaccounted: r.unaccounted(), Deal: r.Hands() + 1, InDeal: r.deal != nil}
	for _, stack := range r.stacks {
		board.Stacks, board.Values = append(board.Stacks, stack.chips), append(board.Values, stack.value())
	}
	return score.Sheet{
		Rows:    r.rows(r.total),
		Over:    r.Conceded() || r.deals > 0 && r.Hands() >= r.deals,
		Next:    r.Dealer(),
		Closing: r.closing(),
		Board:   board,
	}
}

// rows are the sheet's, totalled in one of the two ways.
func (r *referee) rows(by totalling) []score.Row {
	rows := r.Earned()
	for i := range rows {
		row := &rows[i]
		row.Total, row.Tallies = 0, []score.Tally{{Name: "spaces won", Count: r.stacks[row.Seat].won}}
		for _, points := range row.Scores {
			if points.Known && by == last {
				row.Total = 0
			}
			row.Total += points.Value
		}
	}
	return rows
}

// betweenDeals reports whether there is a deal just ended, to be corrected.
func (r *referee) betweenDeals() bool { return r.deal == nil && r.Hands() > 0 }

func (r *referee) largestHand() int { return rules.LargestHand(len(r.Playing())) }

func (r *referee) handedOut() rules.Pile { return r.chips.Times(len(r.Rows())) }

// stacked is the chips in all the stacks that are known.
func (r *referee) stacked() (chips rules.Pile) {
	for _, stack := range r.stacks {
		chips = chips.Plus(stack.chips.Value)
	}
	return chips
}

func (r *referee) unaccounted() rules.Pile {
	if !r.spaces.Known || slices.ContainsFunc(r.stacks, func(s stack) bool { return !s.chips.Known && s.counted > 0 }) {
		return rules.Pile{}
	}
	missing := r.handedOut().Minus(r.stacked())
	for _, pile := range r.spaces.Value {
		missing = missing.Minus(pile)
	}
	return missing
}

// winners are who comes first by one of the totals, and with how much.
func (r *referee) winners(by totalling) (first []score.Seat, total score.Points) {
	rows := r.rows(by)
	for i, place := range (score.Sheet{Rows: rows}).Places() {
		if place == 1 {
			first, total = append(first, rows[i].Seat), rows[i].Total
		}
	}
	return first, total
}

// closing says what the result leaves out, and who would win by the other total.
func (r *referee) closing() []string {
	var notes []string
	if r.deal != nil {
		notes = append(notes, fmt.Sprintf("Deal %d was not finished, so it does not count.", r.Hands()+1))
	}
	other, counting := last, "Counting only the final stacks"
	if r.total == last {
		other, counting = sum, "Adding up every deal"
	}
	ours, _ := r.winners(r.total)
	if winners, total := r.winners(other); !slices.Equal(winners, ours) {
		notes = append(notes, fmt.Sprintf("%s (--total %s) would crown %s, with %d.",
			counting, other, score.List(r.players.Names(winners), "and"), total))
	}
	return notes
}
