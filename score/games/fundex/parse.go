package fundex

import (
	"slices"

	rules "github.com/colorama/colorama/rules/fundex"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/internal/seats"
)

// Parse implements [score.Referee]. An amendment replaces the whole entry, and
// whoever is left out is found by Apply, once it has checked all the rest.
func (r *referee) Parse(phrase score.Phrase, _ *move) (move, error) {
	if changes, err := seats.Parse(phrase); err != nil || changes != nil {
		return move{Changes: changes}, err
	}
	phrase, err := r.round(phrase)
	if err != nil {
		return move{}, err
	}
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
	return move{Events: p.events}, nil
}

// round gives stacks that have no names to the seats in order.
func (r *referee) round(p score.Phrase) (score.Phrase, error) {
	for i := 1; i < len(p.Words) && !p.Named(); i++ {
		if a, b := p.Words[i-1], p.Words[i]; isPile(a.Key) && isPile(b.Key) && isPile(a.Key+" "+b.Key) {
			return p, score.Unclear("%s %s could be one stack or two.", a.Text, b.Text).Mark(a.At.Through(b.At)).
				Try("Type each stack as one word, such as 8y10r5b, or put the names in.")
		}
	}
	return p.Round(r.Playing(), func(key string) bool { return key == seats.SitsOut || isCount(key) || isPile(key) })
}

// Part implements [score.PartReferee]. Only a counted stack has a worth of its own.
func (r *referee) Part(p score.Phrase) (m move, part score.Part, err error) {
	if m, err = r.Parse(p, nil); err != nil {
		return m, part, err
	}
	if len(m.Changes) > 0 {
		return m, part, p.NotOwn(m.Changes[0].At)
	}
	for i, e := range m.Events {
		switch {
		case e.anonymous() || e.Space.Known || e.Do == lends || i > 0 && e.Do.counts():
			return m, part, p.NotOwn(e.At)
		case e.N < 0:
			return m, part, r.negative(e)
		case e.Do == skips:
			part.Working = skipping
		case e.Do.counts():
			var counted stack
			counted.set(e)
			part.Points, part.Working = score.Some(counted.value()), counted.working()
		}
	}
	return m, part, r.check(m)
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
	found := p.peek(0).Is(string(v))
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

// spaceFirst is the rule that keeps "Ann QH gives Bob 1y" from having two readings.
const spaceFirst = "Chips can be moved off a card's space only at the start of an entry."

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
			return score.Unclear(spaceFirst).Mark(word.At).
				Try("Make an entry of its own that starts: %s gives", space)
		}
		p.next += 2
		return p.gift(event{Do: gives, holder: onSheet(space)}, word)
	case isSpace && !space.ForCards():
		return score.Unclear("All that %s can do is give chips.", place(space)).Mark(word.At).
			Try("Going out collects it. To move chips by hand, type: %s gives %s 1y", space, p.Players.Name(0).Typed())
	}
	return p.Unowned(word)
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

// gift reads what follows gives or lends.
func (p *parser) gift(e event, from score.Word) (err error) {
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
