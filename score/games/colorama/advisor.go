package colorama

import (
	"fmt"
	"slices"

	rules "github.com/colorama/colorama/rules/colorama"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/internal/seats"
)

// An Advisor answers questions about cards, with no game under way. Its methods
// take arguments as typed, and their errors are refusals that echo them.
type Advisor struct {
	kind  *score.Kind
	house *house
}

// NewAdvisor makes an advisor that goes by some house rules.
func NewAdvisor(deck rules.Deck, houseRules score.HouseRules) (Advisor, error) {
	kind := Kind(deck)
	h, err := kind.Adopt(houseRules, seats.Fewest)
	if err != nil {
		return Advisor{}, err
	}
	return Advisor{kind, h.(*house)}, nil
}

// A Verdict says whether cards are one combination.
type Verdict struct {
	Legal  bool                      `json:"legal"`
	Kind   rules.Kind                `json:"kind,omitempty"`
	Points score.Maybe[score.Points] `json:"points,omitzero"`
	// Reason explains a no, and Summary a yes.
	Reason  string `json:"reason,omitempty"`
	Summary string `json:"-"`
}

// Check judges cards as one combination, whether or not they are joined.
func (a Advisor) Check(args []string) (Verdict, error) {
	_, groups, err := a.someCards(args, "check 8 9")
	if err != nil {
		return Verdict{}, err
	}
	meld := rules.NewMeld(numbers(groups...)...)
	var kind rules.Kind
	if err = a.house.holds(groups, nil); err == nil {
		kind, err = rules.Judge(meld)
	}
	if err != nil {
		return Verdict{Reason: score.AsRefusal(err).Error()}, nil
	}
	points := score.Points(meld.Points(a.house.whiteOut))
	summary := fmt.Sprintf("%s is %s, worth %s.", meld, meld.Describe(), score.Count(points, "point"))
	if kind == rules.WhiteOut {
		summary += " It ends the hand."
	}
	return Verdict{Legal: true, Kind: kind, Points: score.Some(points), Summary: summary}, nil
}

// A Hint is the best split of a hand, and of each legal take from the pile.
type Hint struct {
	rules.Split
	Takes []rules.Take `json:"takes"`
}

// Hint finds the best use of a hand, and of a discard pile given top card first.
func (a Advisor) Hint(hand, pile []string) (Hint, error) {
	p, held, err := a.someCards(hand, "hint 8 9 3 4 5 16")
	if err != nil {
		return Hint{}, err
	}
	discards, err := a.extend(&p, pile)
	if err != nil {
		return Hint{}, err
	}
	all := slices.Concat(held, discards)
	if n := len(faces(all...)); n > rules.DeckSize {
		return Hint{}, p.Echo(score.Unclear("That is %d cards, and a hint is for %d at most.", n, rules.DeckSize).
			Mark(p.Last().At).Try("Leave some out, such as the bottom of the pile."))
	}
	if err := a.house.holds(all, nil); err != nil {
		return Hint{}, p.Echo(err)
	}
	cards, whiteOut := numbers(held...), a.house.whiteOut
	return Hint{rules.Best(cards, whiteOut), rules.Takes(cards, numbers(discards...), whiteOut)}, nil
}

// Worth scores one player's words, given with no name, and shows the working.
// Unless they say otherwise, no cards are left.
func (a Advisor) Worth(args []string) (points score.Points, line string, err error) {
	p, err := a.lex(args)
	if err != nil {
		return 0, "", err
	}
	played, err := a.house.alone(p.Words)
	if err != nil {
		return 0, "", p.Echo(err)
	}
	worth := a.house.Worth(played)
	return worth.Points, worth.Working, nil
}

// alone reads words as the only play of a hand.
func (h *house) alone(words []score.Word) (play, error) {
	t, err := h.tell(words)
	if err != nil {
		return play{}, err
	}
	if !t.laysCards() && !t.left.given {
		return play{}, score.Unclear("There are no cards to score.").Try("Type them, as in: score 8+9 3-4-5 left 1")
	}
	hand := []draft{{Part: part{Play: t.over(play{}), At: words[0].At.Through(words[len(words)-1].At)}}}
	if err := h.settle(hand, []*reading{{draft: &hand[0], telling: t}}, true); err != nil {
		return play{}, err
	}
	return *hand[0].Play, nil
}

// lex reads arguments in which nobody is named.
func (a Advisor) lex(args []string) (score.Phrase, error) {
	p, _, err := a.kind.Lex(args)
	// An entry's first word may be a player called White, but not here.
	if w := p.Words; len(w) > 1 && isWhiteOut(w[0].Key+" "+w[1].Key) {
		p, _, err = a.kind.Lex([]string{whiteOut + " " + retyped(w[2:])})
	}
	return p, err
}

// retyped joins words into a line that would be read as the same words.
func retyped(words []score.Word) string {
	names := make([]score.Name, len(words))
	for i, word := range words {
		names[i] = score.Name(word.Text)
	}
	return score.Typed(names)
}

// someCards reads arguments that must be one or more cards.
func (a Advisor) someCards(args []string, example string) (p score.Phrase, groups []group, err error) {
	if groups, err = a.extend(&p, args); err == nil && len(groups) == 0 {
		err = score.Unclear("There are no cards to look at.").Try("Type them, as in: %s", example)
	}
	return p, groups, err
}

// extend adds arguments to a phrase, and reads them as cards.
func (a Advisor) extend(p *score.Phrase, args []string) ([]group, error) {
	added, err := a.lex(args)
	if err != nil {
		return nil, err
	}
	start := len(p.Words)
	*p = p.Then(added)
	var groups []group
	for _, word := range weld(p.Words[start:]) {
		g, err := a.house.readGroup(word)
		if err != nil {
			return nil, p.Echo(err)
		}
		groups = append(groups, g)
	}
	return groups, nil
}
