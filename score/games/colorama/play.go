package colorama

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	rules "github.com/colorama/colorama/rules/colorama"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/internal/hands"
)

// A play is one player's cards at the end of a hand. It holds numbers and never
// colours, so it means the same whatever the deck is later taught.
type play struct {
	Melds []rules.Meld `json:"melds,omitempty"`
	// Counted cards were laid, but are not listed.
	Counted int `json:"counted,omitempty"`
	Left    int `json:"left,omitempty"`
}

type part = hands.Part[play]

func (p play) laid() int {
	n := p.Counted
	for _, meld := range p.Melds {
		n += len(meld)
	}
	return n
}

func (p play) whiteOuts() int {
	n := 0
	for _, meld := range p.Melds {
		if meld.Kind() == rules.WhiteOut {
			n++
		}
	}
	return n
}

func (p play) ends() bool { return p.Left == 0 || p.whiteOuts() > 0 }

func (p play) wellFormed() bool {
	return min(p.Counted, p.Left) >= 0 && max(p.Counted, p.Left) < score.Billion &&
		!slices.ContainsFunc(p.Melds, func(m rules.Meld) bool { return m.Kind() == "" })
}

// String spells the play as an entry does.
func (p play) String() string {
	var words []string
	for _, meld := range p.Melds {
		words = append(words, meld.String())
	}
	switch {
	case p.Counted > 0 && len(p.Melds) > 0:
		words = append(words, fmt.Sprintf("%d %s", p.Counted, more))
	case p.Counted > 0:
		words = append(words, fmt.Sprintf("%s %d", laid, p.Counted))
	}
	if p.Left == 0 {
		return strings.Join(append(words, out), " ")
	}
	return strings.Join(append(words, fmt.Sprintf("%s %d", left, p.Left)), " ")
}

// Worth implements [hands.Cards].
func (h *house) Worth(p play) hands.Worth {
	var worth hands.Worth
	var terms []string
	add := func(what string, points int) {
		worth.Points += score.Points(points)
		terms = append(terms, fmt.Sprintf("%s %+d", what, points))
	}
	plain := p.laid()
	if p.whiteOuts() > 0 {
		plain -= len(rules.WhiteOutMeld())
		worth.Tally = "White Outs"
		add("White Out", h.whiteOut)
	}
	if plain > 0 {
		add(fmt.Sprintf("%d %s", plain, laid), plain*rules.CardPoints)
	}
	if p.Left > 0 {
		add(fmt.Sprintf("%d %s", p.Left, left), -p.Left*rules.CardPoints)
	} else {
		terms = append(terms, "none left")
	}
	worth.Working = fmt.Sprintf("%s = %d", strings.Join(terms, ", "), worth.Points)
	return worth
}

// Review implements [hands.Cards].
func (h *house) Review(hand []part, players score.Roster) (notes []string, err error) {
	if err := h.possible(hand, func(i int) score.Name { return players.Name(hand[i].Seat) }); err != nil {
		return nil, err
	}
	// Whoever gave only points may have ended the hand.
	if !slices.ContainsFunc(hand, func(p part) bool { return p.Points.Known || p.Play != nil && p.Play.ends() }) {
		notes = append(notes, "Nobody went out or made a White Out, so the hand is scored as it stands.")
	}
	for _, p := range hand {
		notes = append(notes, h.unlikely(p, players.Name(p.Seat))...)
	}
	return notes, nil
}

// possible refuses plays that cannot be, alone or together.
func (h *house) possible(hand []part, who func(i int) score.Name) error {
	cards, ender := 0, -1
	var typed score.Span // of the latest play, unless an amendment only kept that
	for i, part := range hand {
		p := part.Play
		if p == nil {
			continue
		}
		typed = cmp.Or(part.At, typed)
		switch {
		case !p.wellFormed():
			return score.Unclear("The stored entry has a combination or a count that cannot be.")
		case p.whiteOuts() > 1:
			return score.Illegal("%s cards have two White Outs, but the first one ends the hand.", whose(who(i))).Mark(part.At).
				Try("Count the other 6, 7 and 2 among the cards left.")
		case p.Left == 0 && p.laid() == 0:
			return score.Illegal("Nobody can go out with nothing laid.").Mark(part.At).
				Try("Put the cards first, as in: 8+9 3-4-5 out, or laid 6 out")
		case p.ends() && ender >= 0:
			return score.Illegal("%s and %s cannot both end the hand.", who(ender), who(i)).Mark(typed).
				Try("It stops as soon as one player goes out or makes a White Out. Say what the other had laid and left by then.")
		case p.ends():
			ender = i
		}
		cards += p.laid() + p.Left
		if err := h.enough(cards, typed); err != nil {
			return err
		}
	}
	return nil
}

// unlikely lists what is odd about a part that is allowed.
func (h *house) unlikely(part part, who score.Name) (notes []string) {
	if points := int(part.Points.Value); !h.reachable(points) && !h.reachable(points-h.whiteOut) {
		notes = append(notes, fmt.Sprintf("No hand of cards gives %s's %s, but it is recorded as typed.", who, score.Count(points, "point")))
	}
	p := part.Play
	if p == nil {
		return notes
	}
	if p.Counted == 1 {
		notes = append(notes, fmt.Sprintf("%s laid a single card, but a combination has at least two.", who))
	}
	if held := p.laid() + p.Left; held < rules.Dealt {
		notes = append(notes, fmt.Sprintf("%s has %s in all, fewer than the six dealt.", who, score.Count(held, "card")))
	}
	if p.Left > rules.Dealt {
		notes = append(notes, fmt.Sprintf("%s has %d cards left, more than the six dealt.", who, p.Left))
	}
	return notes
}

// reachable reports whether cards laid and left could give some points.
func (h *house) reachable(points int) bool {
	return points%rules.CardPoints == 0 && max(points, -points) <= h.decks*rules.DeckSize*rules.CardPoints
}
