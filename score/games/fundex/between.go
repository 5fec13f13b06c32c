package fundex

import (
	rules "github.com/colorama/colorama/rules/fundex"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/internal/seats"
)

// reseat lets players join and leave between deals.
func (r *referee) reseat(changes []seats.Change) (score.Outcome, error) {
	if r.deal != nil {
		return score.Outcome{}, r.midDeal(changes[0].At, "Players join and leave", "Finish it first, with out and left or with the stacks.")
	}
	r.stacks = append(r.stacks, make([]stack, max(len(r.players)-len(r.stacks), 0))...)
	for _, change := range changes {
		switch {
		case change.Total.Known:
			return score.Outcome{}, score.Unclear("Nobody joins this game at a total.").Mark(change.At).
				Try("A newcomer gets a starting stack, and anyone can lend them more.")
		case change.Leaves || !r.players.Has(change.Seat):
		case r.Index(change.Seat) < 0:
			r.stacks[change.Seat].chips = score.Some(r.chips)
		case !r.stacks[change.Seat].chips.Known:
			r.spaces = score.Maybe[[9]rules.Pile]{} // nothing can be tracked until their chips are counted
		}
	}
	return r.Reseat(changes, r.players, func(seat score.Seat) string { return r.stacks[seat].String() })
}

func (r *referee) midDeal(at score.Span, what, fix string) error {
	return score.Illegal("%s between deals, and deal %d is under way.", what, r.Hands()+1).Mark(at).Try("%s", fix)
}

// lend moves chips between deals, and leaves the last deal's scores alone.
func (b *banker) lend(loans []event) error {
	for _, e := range loans {
		lender, value := &b.stacks[e.Seat], score.Points(e.Chips.Value())
		switch {
		case b.deal != nil:
			return b.midDeal(e.At, "Loans are made", "During a deal, the word is gives.")
		case e.To.Space.Known || e.To == e.holder:
			return score.Illegal("%s can lend only to another player.", b.name(e.holder)).Mark(e.At).Try("Name who gets the chips after lends.")
		case e.Chips.IsZero():
			return noChips(e)
		case lender.value() < value || lender.chips.Known && !lender.chips.Value.Covers(e.Chips):
			return b.lacks(e, lender.String())
		}
		lender.borrow(e.Chips.Times(-1))
		b.stacks[e.To.Seat].borrow(e.Chips)
		b.say("%s lends %s %s.", b.name(e.holder), b.name(e.To), e.Chips.Words())
	}
	return nil
}
