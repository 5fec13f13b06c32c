package fundex

import (
	"slices"

	rules "github.com/colorama/colorama/rules/fundex"
	"github.com/colorama/colorama/score"
)

// Parse implements score.Referee. An amendment replaces the whole entry, and
// whoever is left out is found by Apply, once it has checked all the rest.
func (r *referee) Parse(phrase score.Phrase, _ *move) (move, error) {
	p := parser{Phrase: phrase}
	read := p.clause
	if p.accept(recount) {
		read = p.recounted
	}
	for len(p.Words) > 0 && (!p.done() || len(p.events) == 0) {
		if err := read(); err != nil {
			corrects := slices.ContainsFunc(p.Words, func(w score.Word) bool { return verb(w.Key).corrects() })
			return move{}, correcting(err, corrects && r.betweenDeals())
		}
	}
	return move{p.events}, nil
}

// A parser reads a phrase from left to right.
type parser struct {
	score.Phrase
	next   int
	events []event
}

func (p *parser) done() bool { return p.next == len(p.Words) }

// peek looks some words ahead. Past the end there are only empty words.
func (p *parser) peek(ahead int) score.Word {
	if i := p.next + ahead; i < len(p.Words) {
		return p.Words[i]
	}
	return score.Word{At: p.Last().At}
}

func (p *parser) take() score.Word {
	p.next++
	return p.Words[p.next-1]
}

// accept takes the next word if it is v.
func (p *parser) accept(v verb) bool {
	found := verb(p.peek(0).Key) == v
	if found {
		p.next++
	}
	return found
}

// add records an event made of the words from one on.
func (p *parser) add(e event, from score.Word) {
	e.At = from.At.Through(p.peek(-1).At)
	p.events = append(p.events, e)
}

// clause reads a subject and everything that it does.
func (p *parser) clause() error {
	word := p.peek(0)
	space, isSpace := rules.ParseSpace(word.Key)
	switch {
	case word.Seat.Known:
		return p.playerClause()
	case p.accept(ante):
		p.add(event{Do: ante}, word)
		return nil
	case p.accept(all):
		return p.everyone(word)
	case p.accept(recount):
		return recountAlone(word.At)
	case isSpace && verb(p.peek(1).Key) == gives:
		if space.ForCards() && p.next > 0 {
			return score.Unclear("A card's space gives only at the start of an entry.").Mark(word.At).
				Try("Make an entry of its own that starts: %s gives", space)
		}
		p.next += 2
		return p.gift(event{holder: onSheet(space)}, word)
	case isSpace && !space.ForCards():
		return score.Unclear("All that %s can do is give chips.", place(space)).Mark(word.At).
			Try("Going out collects it. To move chips by hand, type: %s gives %s 1y", space, p.Players.Name(0).Typed())
	}
	return score.Unclear("%.40q belongs to nobody.", word.Text).Mark(word.At).
		Try("Put the player's name first, as in: %s %.40s", p.Players.Name(0).Typed(), word.Text)
}

// everyone reads what follows all.
func (p *parser) everyone(from score.Word) error {
	switch {
	case p.accept(pass):
		return p.passes(event{All: true}, from)
	case p.accept(ante):
		p.add(event{Do: ante}, from)
		return nil
	}
	return score.Unclear("%q does not say what everyone does.", from.Text).Mark(from.At).Try("Type: all pass")
}

func (p *parser) playerClause() error {
	name := p.take()
	if p.clauseEnds() {
		return score.Unclear("Nothing is said about %s.", p.Players.Name(name.Seat.Value)).Mark(name.At).
			Try("After a name type cards, pass, out, left 3 or has 5y3r2b. Everyone antes at once, with no name.")
	}
	for !p.clauseEnds() {
		if err := p.deed(name); err != nil {
			return err
		}
	}
	return nil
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
	case gives:
		e.afterCard = afterCard
		return p.gift(e, word)
	case swaps:
	case out:
		e.Do = left
	case left:
		e.N, err = p.count(0, "cards left", "left 3")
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
	run := &p.events[len(p.events)-1]
	run.Cards = append(run.Cards, l)
	return nil
}

// unattached refuses a word that does not say what a player did.
func (p *parser) unattached(name, word score.Word) error {
	who := p.Players.Name(name.Seat.Value).Typed()
	_, notPile := rules.ParsePile(word.Key)
	switch {
	case score.IsNumber(word.Key):
		return score.Unclear("It is not clear what %.20s counts.", word.Text).Mark(word.At).
			Try("Type %[1]s=%.20[2]s for points, %[1]s has %.20[2]sy for chips, or %[1]s left %.20[2]s for cards.", who, word.Text)
	case notPile == nil || isColour(word.Key):
		return score.Unclear("It is not clear what happens to %.40q.", word.Text).Mark(word.At).
			Try("Chips follow has, buys or gives, as in: %s has 5y3r2b", who)
	}
	return notCards(word)
}

func (p *parser) passes(e event, from score.Word) (err error) {
	e.Do, e.N = pass, 1
	if isCount(p.peek(0).Key) {
		e.N, err = p.count(1, "passes", "pass 2")
	}
	p.add(e, from)
	return err
}

// count reads a number of things, of which there must be at least some.
func (p *parser) count(least int, things, example string) (int, error) {
	word := p.peek(0)
	if isCount(word.Key) {
		if n, err := p.take().Number(); err != nil || n >= least {
			return n, err
		}
	}
	return 0, score.Unclear("The number of %s is needed here, from %d up.", things, least).Mark(word.At).
		Try("Type it as in: %s", example)
}

// gift reads what follows gives.
func (p *parser) gift(e event, from score.Word) (err error) {
	e.Do = gives
	if e.To, err = p.holder(); err != nil {
		return err
	}
	e.Chips, err = p.pile()
	p.add(e, from)
	return err
}

// recounted reads one pile of a recount, and whose it is.
func (p *parser) recounted() (err error) {
	from, e := p.peek(0), event{Do: recount}
	if e.holder, err = p.holder(); err != nil {
		return err
	}
	if !p.accept(has) {
		p.accept(score.Equals)
	}
	if !startsWithDigit(p.peek(0).Key) && p.peek(0).Key != "" && !p.peek(0).Seat.Known {
		return recountAlone(p.peek(0).At)
	}
	e.Chips, err = p.pile()
	p.add(e, from)
	return err
}

// holder reads a player's name or a space.
func (p *parser) holder() (holder, error) {
	word := p.peek(0)
	if word.Seat.Known {
		return player(p.take().Seat.Value), nil
	}
	if space, ok := rules.ParseSpace(word.Key); ok {
		p.take()
		return onSheet(space), nil
	}
	return holder{}, score.Unclear("A player or a space is needed here, and then the chips.").Mark(word.At).
		Try("The spaces are %s.", score.List(texts(rules.Spaces(), rules.Space.String), "and"))
}
