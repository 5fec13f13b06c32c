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

// LooksLikeCards implements [score.Checker]. Any word might be a colour.
func (*house) LooksLikeCards([]string) bool { return true }

// Check implements [score.Checker].
func (h *house) Check(args []string) (score.Verdict, error) {
	return Advisor{Kind(h.deck), h}.Check(args)
}

// Check judges cards as one combination, whether or not they are joined.
func (a Advisor) Check(args []string) (score.Verdict, error) {
	_, groups, err := a.someCards(args, score.Do("check", "8", "9"))
	if err != nil {
		return score.Verdict{}, err
	}
	meld := rules.NewMeld(numbers(groups...)...)
	var kind rules.Kind
	if err = a.house.holds(groups, nil); err == nil {
		kind, err = rules.Judge(meld)
	}
	if err != nil {
		return score.Verdict{Reason: score.AsRefusal(err).Error()}, nil
	}
	points := score.Points(meld.Points(a.house.whiteOut))
	summary := fmt.Sprintf("%s is %s, worth %s.", meld, meld.Describe(), score.Count(points, "point"))
	if kind == rules.WhiteOut {
		summary += " It ends the hand."
	}
	return score.Verdict{Legal: true, Kind: string(kind), Points: score.Some(points), Summary: summary}, nil
}

// A Hint is the best split of a hand, and of each legal take from the pile.
type Hint struct {
	rules.Split
	Takes []rules.Take `json:"takes"`
}

// Hint finds the best use of a hand, and of a discard pile given top card first.
func (a Advisor) Hint(hand, pile []string) (Hint, error) {
	p, held, err := a.someCards(hand, score.Do("hint", "8", "9", "3", "4", "5", "16"))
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

// A Worth is what some cards score, and the arithmetic.
type Worth struct {
	Points  score.Points `json:"points"`
	Working string       `json:"-"`
}

// Worth scores one player's words, given with no name.
// Unless they say otherwise, no cards are left.
func (a Advisor) Worth(args []string) (Worth, error) {
	p, err := a.lex(args)
	if err != nil {
		return Worth{}, err
	}
	played, err := a.house.alone(p.Words)
	if err != nil {
		return Worth{}, p.Echo(err)
	}
	worth := a.house.Worth(played)
	return Worth{worth.Points, worth.Working}, nil
}

// alone reads words as the only play of a hand.
func (h *house) alone(words []score.Word) (play, error) {
	s, err := h.readStatement(words)
	if err != nil {
		return play{}, err
	}
	if !s.laysCards() && !s.left.given {
		return play{}, score.Unclear("There are no cards to score.").Offer("Type them, as in", score.Do("score", "8+9", "3-4-5", "left", "1"))
	}
	hand := []draft{{Part: part{Play: s.applyTo(play{}), At: words[0].At.Through(words[len(words)-1].At)}}}
	if err := h.settle(hand, []*pendingPlay{{draft: &hand[0], statement: s}}, true); err != nil {
		return play{}, err
	}
	return *hand[0].Play, nil
}

// lex reads arguments in which nobody is named.
func (a Advisor) lex(args []string) (score.Phrase, error) {
	p, _, err := a.kind.Lex(args)
	// An entry's first word may be a player called White, but not here.
	if w := p.Words; len(w) > 1 && isWhiteOut(w[0].Key+" "+w[1].Key) {
		p, _, err = a.kind.Lex([]string{whiteOut + " " + score.Typed(p.Texts()[2:])})
	}
	return p, err
}

// someCards reads arguments that must be one or more cards.
func (a Advisor) someCards(args []string, example score.Action) (p score.Phrase, groups []group, err error) {
	if groups, err = a.extend(&p, args); err == nil && len(groups) == 0 {
		err = score.Unclear("There are no cards to look at.").Offer("Type them, as in", example)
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
