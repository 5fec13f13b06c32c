package fundex

import (
	rules "github.com/colorama/colorama/rules/fundex"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/internal/seats"
)

// count ends a deal on the players' own count of their stacks.
func (b *banker) count(counts []event) error {
	if err := b.onceEach(counts); err != nil {
		return err
	}
	var counted []score.Seat
	for _, e := range counts {
		if e.N < 0 {
			return b.negative(e)
		}
		if e.Do != skips {
			b.stacks[e.Seat].set(e)
			counted = append(counted, e.Seat)
		}
	}
	if err := b.leavesOut(counts, "Count every stack, as 5y3r2b for its chips or 31 for its value."); err != nil {
		return err
	}
	if len(counted) == 0 {
		return seats.NobodyPlayed(counts[0].At)
	}
	if b.deal == nil {
		b.antes += score.Points(len(counted) * len(b.anted()))
	}
	b.spaces = score.Maybe[[9]rules.Pile]{}
	b.endDeal(counted)
	b.audit()
	return nil
}

func (r *referee) negative(e event) error {
	return score.Illegal("%s's stack cannot be worth less than nothing.", r.players.Name(e.Seat)).Mark(e.At).
		Try("Give what the whole stack is worth, not what it won or lost.")
}

// audit compares counted stacks with the chips handed out. It refuses nothing: a
// table that counts may never have said how many it has.
func (b *banker) audit() {
	box := b.handedOut()
	onSheet := score.Points(box.Value())
	for _, stack := range b.stacks {
		onSheet -= stack.value()
	}
	switch {
	case onSheet < 0 || !box.Covers(b.stacked()):
		b.note("These stacks hold more than the %s handed out. If each player did not start with %s, game edit can put --chips right.", box.Words(), b.chips)
	case onSheet-b.lost > b.antes:
		b.doubt("These stacks leave chips worth %d on the sheet, but the antes so far are only %d. We take each player to have started with %s, worth %d.",
			onSheet-b.lost, b.antes, b.chips, b.chips.Value())
	}
}

// recount sets piles to what is really there. It never takes an ante.
func (b *banker) recount(piles []event) error {
	if err := b.onceEach(piles); err != nil {
		return err
	}
	resumes := !b.spaces.Known
	if resumes {
		fix := "After a counted deal, " + fullRecount + ". To put one count right, amend that deal."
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
		for _, seat := range b.Playing() {
			b.stacks[seat].chips.Known = true
		}
		b.say("Tracking starts again. Any space not named is empty.")
	}
	if b.betweenDeals() {
		b.rescore()
	}
	b.lost = score.Points(b.unaccounted().Value())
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
