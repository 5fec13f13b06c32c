package fundex

import (
	"slices"
	"strings"

	rules "github.com/colorama/colorama/rules/fundex"
	"github.com/colorama/colorama/score"
)

// play records a player's cards, and pays the spaces that they collect.
func (b *banker) play(e event) error {
	me, name := &b.deal.players[e.Seat], b.players.Name(e.Seat)
	before := me.played
	var spaces []rules.Space
	for _, l := range e.Cards {
		if err := b.checkLay(e.Seat, l); err != nil {
			return err
		}
		var collected []rules.Space
		me.played, collected = me.played.Play(l.cards...)
		if len(l.cards) == 0 {
			me.unsuited, collected = true, []rules.Space{rules.SevenEightNine}
		}
		spaces = append(spaces, collected...)
		if most := b.largestHand(); me.played.Len() > most {
			return score.Illegal("That makes %d cards played by %s, and nobody is dealt more than %d.", me.played.Len(), name, most).
				Mark(l.at).Try("Check whose cards they are.")
		}
		if !b.deal.suitsFit(0, rules.Suits()) {
			return score.Illegal("The 7s, 8s and 9s played in this deal leave no suit for a 7-8-9.").
				Mark(l.at).Try("Check whose cards they are, or amend the entry that is wrong.")
		}
	}
	cards := strings.Join(texts(e.Cards, lay.String), " ")
	switch takings := b.collect(e.Seat, spaces...); {
	case takings != "":
		b.say("%s takes %s.", name, takings)
	case me.played == before && len(spaces) == 0:
		b.say("%s has played %s already; no chips move.", name, cards)
	default:
		b.say("%s plays %s; no chips move.", name, cards)
	}
	return nil
}

// checkLay refuses joined cards that are no run, and another player's card.
func (b *banker) checkLay(seat score.Seat, l lay) error {
	if _, ok := rules.RunOf(l.cards...); !ok && len(l.cards) > 0 {
		return score.Illegal("%s's %.60s is not a run.", b.players.Name(seat), l).Mark(l.at).Try("%s", whyNoRun(l.cards))
	}
	for _, card := range l.cards {
		if owner, ok := b.deal.playedByOther(seat, card); ok {
			return score.Illegal("%s has played %s in this deal already.", b.players.Name(owner), card.Label()).Mark(l.at).
				Try("Check the card. If it was not %s's, amend that entry.", b.players.Name(owner))
		}
	}
	return nil
}

// playedByOther finds a player, other than one, who has played any of the cards.
func (d *deal) playedByOther(than score.Seat, cards ...rules.Card) (score.Seat, bool) {
	for seat, p := range d.players {
		if score.Seat(seat) != than && p.played&rules.HandOf(cards...) != 0 {
			return score.Seat(seat), true
		}
	}
	return 0, false
}

// suitsFit reports whether each player from a seat on who has claimed a 789
// without its suit can have had one of the free suits to themselves.
func (d *deal) suitsFit(seat score.Seat, free []rules.Suit) bool {
	if int(seat) == len(d.players) {
		return true
	}
	if !d.players[seat].unsuited {
		return d.suitsFit(seat+1, free)
	}
	for i, suit := range free {
		_, taken := d.playedByOther(seat, rules.SevenToNine(suit).Cards()...)
		if !taken && d.suitsFit(seat+1, slices.Concat(free[:i], free[i+1:])) {
			return true
		}
	}
	return false
}
