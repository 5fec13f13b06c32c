package fundex

import (
	"fmt"

	rules "github.com/colorama/colorama/rules/fundex"
	"github.com/colorama/colorama/score"
)

// count ends a deal on the players' own count of their stacks.
func (b *banker) count(counts []event) error {
	if err := b.onceEach(counts); err != nil {
		return err
	}
	scores := make([]score.Points, len(b.stacks))
	for _, e := range counts {
		if e.N < 0 {
			return score.Illegal("%s's stack cannot be worth less than nothing.", b.name(e.holder)).Mark(e.At).
				Try("Give what the whole stack is worth, not what it won or lost.")
		}
		b.stacks[e.Seat], scores[e.Seat] = score.Maybe[rules.Pile]{}, score.Points(e.N)
		if e.Do == has {
			b.stacks[e.Seat] = score.Some(e.Chips)
		}
	}
	if err := b.leavesOut(counts, "Count every stack, with has 5y3r2b for its chips or =31 for its value."); err != nil {
		return err
	}
	b.spaces = score.Maybe[[9]rules.Pile]{}
	b.endDeal(scores)

	// Too many chips is only noted: a table that counts may never have set its own.
	var total score.Points
	for _, points := range scores {
		total += points
	}
	if box := b.handedOut(); !box.Covers(b.stacked()) || total > score.Points(box.Value()) {
		b.note("These stacks hold more than the %s handed out. If each player did not start with %s, set it with: game edit --chips CHIPS",
			box.Words(), b.chips)
	}
	return nil
}

// recount sets piles to what is really there. It never takes an ante.
func (b *banker) recount(piles []event) error {
	if err := b.onceEach(piles); err != nil {
		return err
	}
	resumes := !b.spaces.Known
	if resumes {
		fix := fmt.Sprintf("After a counted deal a recount needs every stack: %s. To put one count right, use amend %d.", b.fullRecount(), len(b.scores))
		if err := b.leavesOut(piles, fix); err != nil {
			return err
		}
	}
	for _, e := range piles {
		pile, known := b.pile(e.holder)
		difference := ""
		if known {
			difference = ": " + compared(e.Chips.Minus(*pile))
		}
		b.say("%s has %s%s.", b.subject(e.holder), e.Chips.Words(), difference)
		*pile = e.Chips
	}
	if resumes {
		b.spaces.Known = true
		for seat := range b.stacks {
			b.stacks[seat].Known = true
		}
		b.say("Tracking starts again. Any space not named is empty.")
	}
	if b.betweenDeals() {
		b.rescore()
	}
	short, over := b.unaccounted().Signs()
	if gap := both(short, "short", over, "over"); gap != "" {
		b.note("Some chips are unaccounted for: against those handed out, the table is %s.", gap)
	}
	return nil
}

// compared puts the difference that a recount makes into words.
func compared(difference rules.Pile) string {
	more, fewer := difference.Signs()
	if difference.IsZero() {
		return "just as we had it"
	}
	return both(more, "more", fewer, "fewer") + " than we had"
}

// both describes two piles, leaving out one that is empty.
func both(a rules.Pile, aIs string, b rules.Pile, bIs string) string {
	var parts []string
	if !a.IsZero() {
		parts = append(parts, a.Words()+" "+aIs)
	}
	if !b.IsZero() {
		parts = append(parts, b.Words()+" "+bIs)
	}
	return score.List(parts, "and")
}
