package fundex

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	rules "github.com/colorama/colorama/rules/fundex"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/internal/seats"
)

// A move is one entry: changes of seat, or events. Those are all counts, all part
// of a recount, all loans, or all tracked.
type move struct {
	Events  []event        `json:"events,omitempty"`
	Changes []seats.Change `json:"changes,omitempty"`
}

// An event is one thing that a player or a space does, or is found to hold.
type event struct {
	Do verb `json:"do"`
	holder
	// All makes a pass everyone's.
	All bool `json:"all,omitempty"`
	// To is who is given the chips.
	To    holder     `json:"to,omitzero"`
	Chips rules.Pile `json:"chips,omitzero"`
	Cards []lay      `json:"cards,omitempty"`
	// N is the passes made, the cards left, or the points that a stack is worth.
	N  int        `json:"n,omitempty"`
	At score.Span `json:"-"`
	// afterCard is set for a gives typed straight after a card that has a space.
	afterCard bool
}

// A holder is where chips lie: on a space, or else in a player's stack.
type holder struct {
	Seat  score.Seat               `json:"seat,omitempty"`
	Space score.Maybe[rules.Space] `json:"space,omitzero"`
}

func player(seat score.Seat) holder { return holder{Seat: seat} }

func onSheet(space rules.Space) holder { return holder{Space: score.Some(space)} }

func (h holder) typed(players score.Roster) string {
	if h.Space.Known {
		return h.Space.Value.String()
	}
	return players.Name(h.Seat).Typed()
}

func (h holder) exists(players score.Roster) bool {
	return players.Has(h.Seat) && (!h.Space.Known || h.Seat == 0)
}

func (v verb) counts() bool { return v == has || v == worth || v == skips }

func (v verb) hasTaker() bool { return v == gives || v == lends }

func (v verb) corrects() bool { return v == gives || v == recount }

// anonymous reports whether the event is the whole table's.
func (e event) anonymous() bool { return e.Do == ante || e.All }

// corrections counts the events at the start that can put the last deal right.
func (m move) corrections() int {
	if i := slices.IndexFunc(m.Events, func(e event) bool { return !e.Do.corrects() }); i >= 0 {
		return i
	}
	return len(m.Events)
}

// check refuses a move that makes no sense, or is about someone who is not playing.
func (r *referee) check(m move) (err error) {
	for i, e := range m.Events {
		switch first := m.Events[0].Do; {
		case len(m.Changes) > 0 || !e.wellFormed(r.players) || i > 0 && e.Do == gives && e.Space.Known && e.Space.Value.ForCards():
			return score.Unclear("The stored entry is damaged: a %.20q in it makes no sense.", e.Do)
		case (e.Do == recount) != (first == recount):
			return recountAlone(e.At)
		case (e.Do == lends) != (first == lends):
			return score.Unclear("A loan is an entry of its own.").Mark(e.At).Try("Type it between deals, apart from the play.")
		case e.Do.counts() != first.counts():
			return score.Unclear("This entry both counts the stacks and tracks chips.").Mark(e.At).
				Try("End the deal one way: with every player's stack, or with out and left.")
		}
		if !e.anonymous() && !e.Space.Known {
			err = r.Seated(e.Seat, r.players, e.At)
		}
		if e.Do.hasTaker() && !e.To.Space.Known {
			err = cmp.Or(err, r.Seated(e.To.Seat, r.players, e.At))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func recountAlone(at score.Span) error {
	return score.Unclear("A recount is an entry of its own.").Mark(at).Try("Start with the word, and follow it with only names and their chips.")
}

func (e event) wellFormed(players score.Roster) bool {
	if !e.exists(players) || !e.To.exists(players) || !e.Chips.Valid() || e.N >= score.Billion ||
		e.Space.Known && !e.Do.corrects() || e.All && e.Do != pass {
		return false
	}
	switch e.Do {
	case ante, buys, swaps, gives, lends, has, worth, skips, recount:
		return true
	case pass:
		return e.N > 0
	case left:
		return e.N >= 0
	case plays:
		return len(e.Cards) > 0 && !slices.ContainsFunc(e.Cards, func(l lay) bool { return l.String() == "" })
	}
	return false
}

// Spell implements [score.Referee].
func (r *referee) Spell(m move, players score.Roster) string {
	var words []string
	for i, e := range m.Events {
		who := e.typed(players)
		switch {
		case e.Do == recount && i == 0:
			words = append(words, string(recount), who)
		case e.All:
			words = append(words, string(all))
		case e.Do == ante || e.Do == worth:
		case i == 0 || e.Do.hasTaker() || m.Events[i-1].anonymous() || m.Events[i-1].holder != e.holder:
			words = append(words, who)
		}
		words = append(words, e.spell(players))
	}
	return strings.Join(words, " ") + seats.Spell(m.Changes, players)
}

// spell writes what follows the name.
func (e event) spell(players score.Roster) string {
	switch {
	case e.Do == plays:
		return strings.Join(texts(e.Cards, lay.String), " ")
	case e.Do == recount:
		return e.Chips.String()
	case e.Do == worth:
		return fmt.Sprintf("%s=%d", e.typed(players), e.N)
	case e.Do.hasTaker():
		return fmt.Sprintf("%s %s %s", e.Do, e.To.typed(players), e.Chips)
	case e.Do == buys || e.Do == has:
		return fmt.Sprintf("%s %s", e.Do, e.Chips)
	case e.Do == left && e.N == 0:
		return string(out)
	case e.Do == left || e.Do == pass && e.N > 1:
		return fmt.Sprintf("%s %d", e.Do, e.N)
	}
	return string(e.Do)
}
