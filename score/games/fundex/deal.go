package fundex

import (
	"fmt"
	"strings"

	rules "github.com/colorama/colorama/rules/fundex"
	"github.com/colorama/colorama/score"
)

// A deal is what we have been told of the deal under way.
type deal struct {
	players []dealt
	// extraHand is who has taken the extra hand.
	extraHand score.Maybe[score.Seat]
	passed    bool
}

// dealt is one player's part in a deal.
type dealt struct {
	played rules.Hand
	// unsuited is set by a 789 whose suit was not given.
	unsuited bool
	won      int
}

// track follows events from left to right, and settles out and left last.
func (b *banker) track(m move) error {
	events := m.Events
	if n := m.corrections(); n > 0 && b.betweenDeals() {
		for _, e := range events[:n] {
			if err := b.give(e); err != nil {
				return err
			}
		}
		b.rescore()
		if events = events[n:]; len(events) == 0 {
			return nil
		}
	}
	if !b.spaces.Known {
		return b.untracked(events[0].At)
	}
	opens := b.deal == nil
	if opens {
		b.deal = &deal{players: make([]dealt, len(b.stacks))}
		b.ante()
	}
	var ending []event
	for _, e := range events {
		var err error
		switch e.Do {
		case ante:
			if !opens {
				err = score.Illegal("The ante for deal %d is paid already.", b.Hands()+1).Mark(e.At).
					Try("Leave ante out, or end this deal first with out and left.")
			}
		case buys, swaps:
			err = b.takeExtraHand(e)
		case pass:
			b.pass(e)
		case plays:
			err = b.play(e)
		case gives:
			err = b.give(e)
		case left:
			ending = append(ending, e)
		}
		if err != nil {
			return err
		}
	}
	if len(ending) == 0 {
		return nil
	}
	return b.settle(ending)
}

// ante has each player put a chip on each space, in order, while chips last.
func (b *banker) ante() {
	spaces := b.anted()
	debt := rules.Count(len(spaces))
	alike := b.allHaveYellow(debt)
	if alike {
		b.say("Everyone antes %d yellow%s.", debt, b.sparing())
	}
	for _, seat := range b.Playing() {
		b.antes += score.Points(debt)
		paid := b.stacks[seat].chips.Value.Lowest(debt)
		for _, space := range spaces {
			b.transfer(player(seat), onSheet(space), b.stacks[seat].chips.Value.Lowest(1))
		}
		switch name := b.players.Name(seat); {
		case alike:
		case paid.Yellow == debt:
			b.say("%s antes %d yellow%s.", name, debt, b.sparing())
		case paid.IsZero():
			b.say("%s has no chips to ante.", name)
		default:
			b.say("%s antes %s%s.", name, spread(paid, spaces), inPlaceOfYellow(paid))
		}
		b.forgive(seat, debt, paid.Count())
	}
}

// spread says which spaces get which colour of an ante.
func spread(paid rules.Pile, spaces []rules.Space) string {
	var parts []string
	for _, colour := range rules.Colours() {
		if n := paid.Of(colour); n > 0 {
			parts = append(parts, fmt.Sprintf("a %s on %s", colour, score.List(texts(spaces[:n], place), "and")))
			spaces = spaces[n:]
		}
	}
	return strings.Join(parts, ", then ")
}

func (b *banker) takeExtraHand(e event) error {
	name, dealer := b.players.Name(e.Seat), b.players.Name(b.Dealer())
	switch taker := b.deal.extraHand; {
	case taker.Known:
		return score.Illegal("%s has taken the extra hand already.", b.players.Name(taker.Value)).Mark(e.At).
			Try("It is bought or swapped once a deal. If the first time was a slip, amend that entry.")
	case e.Do == swaps && e.Seat != b.Dealer():
		return score.Illegal("Only the dealer, %s, can swap for the extra hand.", dealer).Mark(e.At).
			Try("Anyone else pays for it, as in: %s buys 2y", name.Typed())
	case e.Do == buys && e.Seat == b.Dealer():
		return score.Illegal("%s is the dealer, and does not buy the extra hand.", name).Mark(e.At).
			Try("The dealer takes it for nothing: %s swaps", name.Typed())
	case e.Do == swaps:
		b.say("%s swaps for the extra hand; no chips move.", name)
	default:
		if err := b.handOver(e, player(b.Dealer())); err != nil {
			return err
		}
		b.say("%s pays %s %s for the extra hand.", name, dealer, e.Chips.Words())
	}
	b.deal.extraHand = score.Some(e.Seat)
	return nil
}

func (b *banker) pass(e event) {
	debt, kitty, reason := rules.Count(e.N), onSheet(rules.Kitty), ""
	if e.N > 1 {
		reason = fmt.Sprintf(" for %d passes", e.N)
	}
	b.deal.passed = true
	if e.N > rules.DeckSize {
		b.note("%d passes are a great many for one deal.", e.N)
	}
	switch {
	case !e.All:
		b.pay(e.Seat, kitty, debt, reason)
	case b.allHaveYellow(debt):
		b.say("Everyone pays the kitty %d yellow%s.", debt, reason)
		for _, seat := range b.Playing() {
			b.transfer(player(seat), kitty, rules.Pile{Yellow: debt})
		}
	default:
		for _, seat := range b.Playing() {
			b.pay(seat, kitty, debt, reason)
		}
	}
}
