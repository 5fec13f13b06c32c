package fundex

import (
	"cmp"
	"fmt"
	"slices"

	rules "github.com/colorama/colorama/rules/fundex"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/internal/seats"
)

// settle ends a tracked deal on the cards that each player has left.
func (b *banker) settle(ending []event) error {
	winner, err := b.checkEnding(ending)
	if err != nil {
		return err
	}
	payee := onSheet(rules.Kitty)
	if winner.Known {
		payee = player(winner.Value)
		takings := cmp.Or(b.collect(winner.Value, rules.Pot, rules.Kitty), "nothing from the empty pot and kitty")
		b.say("%s is out, and takes %s.", b.name(payee), takings)
	} else {
		b.say("The deal is blocked, so the pot and the kitty stay.")
	}
	for _, e := range ending {
		if e.N > 0 {
			b.pay(e.Seat, payee, rules.Count(e.N), " for "+score.Count(e.N, "card")+" left")
		}
	}
	if !b.deal.passed {
		b.doubt("Nobody passed in this deal, though each pass costs a chip. If any went untyped, the stacks will be wrong.")
	}
	b.endDeal(b.Playing())
	return nil
}

// checkEnding finds who went out, if anyone did, in an ending that can be.
func (b *banker) checkEnding(ending []event) (winner score.Maybe[score.Seat], err error) {
	if err := b.onceEach(ending); err != nil {
		return winner, err
	}
	most := b.largestHand()
	for _, e := range ending {
		switch name, played := b.players.Name(e.Seat), b.deal.players[e.Seat].played.Len(); {
		case e.N > most:
			return winner, score.Illegal("%s cannot have %d cards left: with %d players nobody is dealt more than %d.", name, e.N, len(b.Playing()), most).
				Mark(e.At).Try("Count the cards again.")
		case e.N == 0 && winner.Known:
			return winner, score.Illegal("%s and %s cannot both go out.", b.players.Name(winner.Value), name).
				Mark(e.At).Try("The first one out ends the deal. Give the other's cards, as in: %s left 1", name.Typed())
		case e.N == 0:
			winner = score.Some(e.Seat)
		case e.N+played > most:
			b.note("%s has %d cards left and %d played, but nobody is dealt more than %d.", name, e.N, played, most)
		}
	}
	return winner, b.leavesOut(ending, "To end the deal, every player needs out, or left and a number of cards.")
}

// onceEach refuses events that give two figures for one player or space.
func (b *banker) onceEach(events []event) error {
	for i, e := range events {
		if slices.ContainsFunc(events[:i], func(earlier event) bool { return earlier.holder == e.holder }) {
			return score.Unclear("%s is counted twice in this entry.", b.subject(e.holder)).Mark(e.At).Try("Keep the one that is right.")
		}
	}
	return nil
}

// leavesOut refuses events that do not cover every player.
func (b *banker) leavesOut(events []event, fix string) error {
	missing := slices.DeleteFunc(b.Playing(), func(seat score.Seat) bool {
		return slices.ContainsFunc(events, func(e event) bool { return e.holder == player(seat) })
	})
	if len(missing) == 0 {
		return nil
	}
	return b.players.LeavesOut(missing).Try("%s", fix)
}

// endDeal scores the stacks of those who played.
func (b *banker) endDeal(played []score.Seat) {
	hand := seats.Hand{}
	for _, seat := range b.Playing() {
		stack, line := &b.stacks[seat], score.Line{Who: b.players.Name(seat), Text: skipping}
		if slices.Contains(played, seat) {
			hand[seat], line.Text = stack.value(), stack.working()
		}
		if stack.borrowed = 0; b.deal != nil {
			stack.won += b.deal.players[seat].won
		}
		b.Lines = append(b.Lines, line)
	}
	b.Record(hand)
	b.deal, b.EndsHand = nil, true
}

const skipping = "skips this deal"

// rescore makes the deal just ended agree with the stacks, loans aside, and says
// how it changed.
func (b *banker) rescore() {
	var changes []string
	for _, seat := range b.Playing() {
		row, stack := b.Row(seat), b.stacks[seat]
		if was, now := row.Scores[b.Hands()-1], stack.value()-stack.borrowed; was.Known && was.Value != now {
			changes = append(changes, fmt.Sprintf("%s from %d to %d", b.players.Name(seat), was.Value, now))
			row.Scores = append(slices.Clone(row.Scores[:b.Hands()-1]), score.Some(now)) // earlier sheets stay as they were
		}
	}
	if len(changes) == 0 {
		b.say("The scores of deal %d stay as they were.", b.Hands())
		return
	}
	b.say("This corrects the scores of deal %d: %s.", b.Hands(), score.List(changes, "and"))
}
