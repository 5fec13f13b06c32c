package fundex

import (
	"fmt"
	"slices"

	rules "github.com/colorama/colorama/rules/fundex"
	"github.com/colorama/colorama/score"
)

// Apply implements [score.Referee].
func (r *referee) Apply(m move, players score.Roster) (score.Outcome, error) {
	r.players = players
	b := banker{referee: r}
	b.Corrects = r.betweenDeals() && len(m.Events) > 0 && m.corrections() == len(m.Events)
	err := r.check(m)
	switch {
	case err != nil:
	case len(m.Changes) > 0:
		return r.reseat(m.Changes)
	case len(m.Events) == 0:
		err = b.leavesOut(nil, "Say what each player did, as in QH out or left 3, or what each has.")
	case m.Events[0].Do.counts():
		err = b.count(m.Events)
	case m.Events[0].Do == recount:
		err = b.recount(m.Events)
	case m.Events[0].Do == lends:
		err = b.lend(m.Events)
	default:
		err = b.track(m)
	}
	return b.Outcome, correcting(err, b.Corrects)
}

// correcting marks the refusal of an entry that was meant to correct a deal.
func correcting(err error, corrects bool) error {
	if err == nil {
		return nil
	}
	refusal := score.AsRefusal(err)
	refusal.Corrects = corrects
	return refusal
}

// A banker moves the chips for one entry, and says what it does.
type banker struct {
	*referee
	score.Outcome
}

func (b *banker) say(format string, args ...any) {
	b.Lines = append(b.Lines, score.Line{Text: fmt.Sprintf(format, args...)})
}

func (b *banker) note(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(b.Notes, note) {
		b.Notes = append(b.Notes, note)
	}
}

func (b *banker) doubt(format string, args ...any) {
	b.Doubts = append(b.Doubts, fmt.Sprintf(format, args...))
}

// name is a holder in the middle of a sentence.
func (b *banker) name(h holder) string {
	if h.Space.Known {
		return place(h.Space.Value)
	}
	return string(b.players.Name(h.Seat))
}

// subject is a holder at the start of a sentence.
func (b *banker) subject(h holder) string {
	if h.Space.Known && !h.Space.Value.ForCards() {
		return "The " + h.Space.Value.Label()
	}
	return b.name(h)
}

// place is a space in the middle of a sentence.
func place(space rules.Space) string {
	if space.ForCards() {
		return space.Label()
	}
	return "the " + space.Label()
}

// pile finds a holder's chips, and says whether they are known.
func (b *banker) pile(h holder) (*rules.Pile, bool) {
	if h.Space.Known {
		return &b.spaces.Value[h.Space.Value], b.spaces.Known
	}
	return &b.stacks[h.Seat].chips.Value, b.stacks[h.Seat].chips.Known
}

// transfer is the one way that tracked chips move, so none is ever made or lost.
func (b *banker) transfer(from, to holder, chips rules.Pile) {
	source, _ := b.pile(from)
	target, _ := b.pile(to)
	*source = source.Minus(chips)
	*target = target.Plus(chips)
}

// handOver moves the very chips that an event names, if they are there.
func (b *banker) handOver(e event, to holder) error {
	held, known := b.pile(e.holder)
	_, alsoKnown := b.pile(to)
	switch {
	case !known || !alsoKnown:
		return b.untracked(e.At)
	case e.Chips.IsZero():
		return noChips(e)
	case !held.Covers(e.Chips):
		return b.lacks(e, held.Words())
	}
	b.transfer(e.holder, to, e.Chips)
	return nil
}

func noChips(e event) error {
	return score.Unclear("No chips change hands here.").Mark(e.At).Try("Name at least one, such as 1y.")
}

func (b *banker) lacks(e event, held string) error {
	return score.Illegal("%s cannot hand over %s, having %s.", b.subject(e.holder), e.Chips.Words(), held).Mark(e.At).
		Try("Name chips that are there, or put the pile right first with a recount.")
}

func (b *banker) untracked(at score.Span) error {
	return score.Illegal("Deal %d was counted, so we do not know where every chip is.", b.Hands()).Mark(at).
		Try("Count the next deal too. To track again, %s.", fullRecount)
}

const fullRecount = "follow the word recount with every player's name and chips"

// give moves chips at the players' say-so.
func (b *banker) give(e event) error {
	if e.To == e.holder {
		fix := "Name who gets them after gives."
		if e.afterCard {
			fix = spaceFirst
		}
		return score.Illegal("%s cannot both give and get the chips.", b.subject(e.holder)).Mark(e.At).Try("%s", fix)
	}
	if err := b.handOver(e, e.To); err != nil {
		return err
	}
	b.say("%s gives %s %s.", b.subject(e.holder), b.name(e.To), e.Chips.Words())
	if e.afterCard {
		b.note("The card before gives counts as played, and the chips came from %s. %s", b.name(e.holder), spaceFirst)
	}
	return nil
}

// pay settles a debt of so many chips, lowest first. Its reason is such as " for 2 passes".
func (b *banker) pay(seat score.Seat, to holder, debt rules.Count, reason string) {
	paid := b.stacks[seat].chips.Value.Lowest(debt)
	b.transfer(player(seat), to, paid)
	if paid.IsZero() {
		b.say("%s has no chips to pay %s%s.", b.players.Name(seat), b.name(to), reason)
	} else {
		b.say("%s pays %s %s%s%s.", b.players.Name(seat), b.name(to), paid.Words(), reason, inPlaceOfYellow(paid))
	}
	b.forgive(seat, debt, paid.Count())
}

// inPlaceOfYellow calls out the higher chips in a payment, if it has any.
func inPlaceOfYellow(paid rules.Pile) string {
	paid.Yellow = 0
	if paid.IsZero() {
		return ""
	}
	return fmt.Sprintf(" (%s in place of yellow, with no change)", paid.Words())
}

// forgive notes what a player could not pay.
func (b *banker) forgive(seat score.Seat, debt, paid rules.Count) {
	if paid < debt {
		b.note("%s is %s short, having run out: a player with no chips owes nothing, and plays on.",
			b.players.Name(seat), score.Count(debt-paid, "chip"))
	}
}

// allHaveYellow reports whether every player can pay a debt in yellow alone.
func (b *banker) allHaveYellow(debt rules.Count) bool {
	return !slices.ContainsFunc(b.Playing(), func(seat score.Seat) bool { return b.stacks[seat].chips.Value.Yellow < debt })
}

// collect empties spaces into a player's stack, and lists what came from where.
func (b *banker) collect(seat score.Seat, spaces ...rules.Space) string {
	var takings []string
	wasYellow := false
	for _, space := range spaces {
		chips := b.spaces.Value[space]
		if chips.IsZero() {
			if space.ForCards() {
				b.note("%s is already empty, so it pays %s nothing.", space.Label(), b.players.Name(seat))
			}
			continue
		}
		b.transfer(onSheet(space), player(seat), chips)
		b.deal.players[seat].won++
		words, isYellow := chips.Words(), chips.Yellow == chips.Count()
		if isYellow && wasYellow {
			words = fmt.Sprint(chips.Yellow)
		}
		takings, wasYellow = append(takings, words+" from "+place(space)), isYellow
	}
	return score.List(takings, "and")
}
