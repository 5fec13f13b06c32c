package fundex

import (
	"slices"

	rules "github.com/colorama/colorama/rules/fundex"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/internal/seats"
)

// playerClause reads a name and the deeds that follow it.
func (p *parser) playerClause() error {
	name := p.take()
	if p.clauseEnds() {
		return score.Unclear("Nothing says what %s did.", p.Players.Name(name.Seat.Value)).Mark(name.At).
			Try("After a name type a stack, such as 58 or 5y3r2b; or cards, pass, out or left 3. Everyone antes at once, with no name.")
	}
	if p.stack(name) {
		return nil
	}
	for !p.clauseEnds() {
		if err := p.deed(name); err != nil {
			return err
		}
	}
	return nil
}

// stack reads a clause that is only a stack's worth or its chips, or a skip, and
// reports whether it was one.
func (p *parser) stack(name score.Word) bool {
	start, word, e := p.next, p.peek(0), event{holder: player(name.Seat.Value)}
	var err error
	switch next := p.peek(1); {
	case seats.IsSkip(word):
		e.Do, p.next = skips, start+1
	case isCount(word.Key) && (next.Seat.Known || !isColour(next.Key)):
		e.Do = worth
		e.N, err = p.take().Number()
	default:
		e.Do = has
		e.Chips, err = p.pile()
	}
	if err != nil || !p.clauseEnds() {
		p.next = start
		return false
	}
	p.add(e, word)
	return true
}

// clauseEnds reports whether the next word cannot be part of a player's clause.
func (p *parser) clauseEnds() bool {
	word := p.peek(0)
	space, isSpace := rules.ParseSpace(word.Key)
	return p.done() || word.Seat.Known || isSpace && !space.ForCards() ||
		slices.Contains([]verb{ante, all, recount}, verb(word.Key))
}

// deed reads one thing that a player does.
func (p *parser) deed(name score.Word) (err error) {
	_, afterCard := rules.ParseSpace(p.peek(-1).Key)
	word, e := p.take(), event{holder: player(name.Seat.Value)}
	switch e.Do = verb(word.Key); e.Do {
	case pass:
		return p.passes(e, word)
	case gives, lends:
		e.afterCard = afterCard
		return p.gift(e, word)
	case swaps:
	case out:
		e.Do = left
	case left:
		if p.done() || p.peek(0).Seat.Known {
			return score.Unclear("The word left needs a number after it.").Mark(word.At).
				Try("Count the cards still in the hand, as in: left 3")
		}
		e.N, err = p.count(0, "cards")
	case buys, has:
		if n := p.peek(0); e.Do == has && isCount(n.Key) && n.Key != "0" && !isColour(p.peek(1).Key) {
			return p.unattached(name, n)
		}
		e.Chips, err = p.pile()
	case score.Equals:
		if !score.IsNumber(p.peek(0).Key) {
			return score.Unclear("What follows = must be the points that the stack is worth.").Mark(p.peek(0).At).
				Try("Type %[1]s=31 for points, or %[1]s has 5y3r2b for chips.", p.Players.Name(e.Seat).Typed())
		}
		e.Do = worth
		e.N, err = p.take().Number()
	default:
		return p.cards(name, word)
	}
	p.add(e, word)
	return err
}

// cards reads a word as cards played, and adds them to those just before it.
func (p *parser) cards(name, word score.Word) error {
	l, ok := parseLay(word.Key)
	if !ok {
		return p.unattached(name, word)
	}
	l.at = word.At
	e := event{Do: plays, holder: player(name.Seat.Value)}
	if n := len(p.events); n == 0 || p.events[n-1].Do != plays || p.events[n-1].holder != e.holder {
		p.add(e, word)
	}
	played := &p.events[len(p.events)-1]
	played.Cards = append(played.Cards, l)
	return nil
}

// unattached refuses a word that does not say what a player did.
func (p *parser) unattached(name, word score.Word) error {
	who := p.Players.Name(name.Seat.Value).Typed()
	switch {
	case score.IsNumber(word.Key):
		return score.Unclear("It is not clear what %.20s counts.", word.Text).Mark(word.At).
			Try("Type %[1]s=%.20[2]s for points, %[1]s has %.20[2]sy for chips, or %[1]s left %.20[2]s for cards.", who, word.Text)
	case isPile(word.Key) || isColour(word.Key):
		return score.Unclear("It is not clear what happens to %.40q.", word.Text).Mark(word.At).
			Try("Chips follow has, buys or gives, as in: %s has 5y3r2b", who)
	}
	return notCards(word)
}

func (p *parser) passes(e event, from score.Word) (err error) {
	e.Do, e.N = pass, 1
	if isCount(p.peek(0).Key) {
		e.N, err = p.count(1, "passes")
	}
	p.add(e, from)
	return err
}

// count reads a number of things, of which there must be at least some.
func (p *parser) count(least int, things string) (int, error) {
	word := p.peek(0)
	if isCount(word.Key) {
		if n, err := p.take().Number(); err != nil || n >= least {
			return n, err
		}
	}
	return 0, score.Unclear("%.40q is not a number of %s.", word.Text, things).Mark(word.At).Try("Say how many there are, such as 3.")
}
