package colorama

import (
	"slices"

	rules "github.com/colorama/colorama/rules/colorama"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/internal/hands"
)

type draft = hands.Draft[play]

// Read implements [hands.Cards].
func (h *house) Read(hand []draft, whole bool) error {
	for i, d := range hand {
		if isPoints(d.Words) && !d.Words[0].IsCount() { // no card has a sign
			if err := hand[i].TakePoints(); err != nil {
				return err
			}
		}
	}
	if slices.ContainsFunc(hand, func(d draft) bool { return d.Words != nil && !isNumber(d.Words) }) {
		return h.readPlays(hand, whole)
	}
	for i, d := range hand {
		if d.Words == nil {
			continue
		}
		if err := hand[i].TakePoints(); err != nil {
			return err
		}
		if word := d.Words[0]; !isPoints(d.Words) {
			return score.Unclear("%s's %s is not a multiple of %d, so it may not be points.", d.Who, word.Text, rules.CardPoints).Mark(word.At).
				Try("If it is, type %s=%s. For cards, list them and then say how many are left.", d.Who.Typed(), word.Key)
		}
	}
	return nil
}

// isNumber reports whether a player's words are just a number.
func isNumber(words []score.Word) bool { return len(words) == 1 && score.IsNumber(words[0].Key) }

// isPoints reports whether a player's words are just a multiple of 5.
func isPoints(words []score.Word) bool {
	if len(words) != 1 {
		return false
	}
	n, err := words[0].Number()
	return err == nil && n%rules.CardPoints == 0
}

// A pendingPlay is a player's words on their way to being a play.
type pendingPlay struct {
	*draft
	statement
	// unfinished is set when nothing says how many cards are left.
	unfinished bool
	// otherSplit is the split with a White Out of loose cards that also split without.
	otherSplit []rules.Meld
	looseAt    score.Span
}

func (h *house) readPlays(hand []draft, whole bool) error {
	var pending []*pendingPlay
	for i := range hand {
		if hand[i].Words != nil {
			p, err := h.begin(&hand[i])
			if err != nil {
				return err
			}
			pending = append(pending, p)
		}
	}
	return h.settle(hand, pending, whole)
}

// settle turns the cards of the pending plays into melds, in the light of the whole hand.
func (h *house) settle(hand []draft, pending []*pendingPlay, whole bool) error {
	var typed []group
	for _, p := range pending {
		typed = append(typed, p.groups...)
	}
	var kept []rules.Card
	for _, d := range hand {
		if d.Play != nil {
			kept = append(kept, slices.Concat(d.Play.Melds...)...)
		}
	}
	if err := h.holds(typed, kept); err != nil {
		return err
	}
	for _, p := range pending {
		if err := p.meld(); err != nil {
			return err
		}
	}
	for _, p := range pending {
		if p.unfinished {
			refusal := score.Unclear("Nothing says how many cards %s has left.", p.Who).Mark(p.At).
				Try("Add left and the number, as in left 3, or out if there are none.")
			refusal.Cause = score.ErrUnfinished
			return refusal
		}
	}
	for _, p := range pending {
		if whole && p.otherSplit != nil && !p.endedOtherwise(hand) {
			return p.refuseTwoSplits()
		}
	}
	return h.possible(hands.Parts(hand), func(i int) score.Name { return hand[i].Who })
}

// begin reads a player's words, and lays their counts over whatever the draft
// keeps from the hand that is being amended.
func (h *house) begin(d *draft) (*pendingPlay, error) {
	if words := d.Words; isNumber(words) {
		return nil, score.Unclear("%s's %.40s could be points or a card.", d.Who, words[0].Text).Mark(words[0].At).
			Try("For points, type %s=%.40s. For cards, list them and then say how many are left.", d.Who.Typed(), words[0].Key)
	}
	s, err := h.readStatement(d.Words)
	if err != nil {
		return nil, err
	}
	var p play
	keeps := d.Play != nil && (s.laysCards() || s.left.given)
	if keeps {
		p = *d.Play
	}
	d.Part = hands.Part[play]{Seat: d.Seat, Play: s.applyTo(p), At: d.At}
	return &pendingPlay{draft: d, statement: s, unfinished: !keeps && !s.left.given}, nil
}

// applyTo replaces what the words speak of in a play. Their cards are still to be melded.
func (s statement) applyTo(p play) *play {
	if s.laysCards() {
		p.Melds, p.Counted = nil, s.laid.n+s.more.n
	}
	if s.left.given {
		p.Left = s.left.n
	}
	return &p
}

// meld judges the claims, and splits the loose cards.
func (p *pendingPlay) meld() error {
	var loose []group
	for _, g := range p.groups {
		if len(g.faces) == 1 {
			loose = append(loose, g)
			continue
		}
		cards := numbers(g)
		if _, err := rules.Judge(cards); err != nil {
			return score.Illegal("%s %.60s is not a combination.", whose(p.Who), g.word.Text).Mark(g.word.At).Try("%v", err)
		}
		p.Play.Melds = append(p.Play.Melds, rules.NewMeld(cards...))
	}
	if len(loose) == 0 {
		return nil
	}
	p.looseAt = loose[0].word.At.Through(loose[len(loose)-1].word.At)
	cards := numbers(loose...)
	melds, withWhiteOut := rules.Whole(cards)
	switch {
	case melds != nil:
		p.otherSplit = withWhiteOut
	case withWhiteOut != nil:
		melds = withWhiteOut
	default:
		best := rules.Best(cards, rules.WhiteOutPoints)
		if !slices.Equal(best.Left, rules.WhiteOutMeld()) {
			return score.Illegal("%s loose cards cannot all be laid.", whose(p.Who)).Mark(p.looseAt).Try("%s", unlaid(cards, best))
		}
		melds = slices.Concat(best.Melds, []rules.Meld{best.Left}) // a second White Out, which is refused as such
	}
	p.Play.Melds = append(p.Play.Melds, melds...)
	return nil
}

// unlaid says what is wrong with loose cards that do not split.
func unlaid(cards []rules.Card, best rules.Split) string {
	if len(best.Melds) > 1 {
		return "The best split is " + rules.Join(best.Melds, " ") + ", which leaves " + rules.Join(best.Left, " ") + "."
	}
	_, err := rules.Judge(cards)
	return err.Error()
}

// endedOtherwise reports whether a claim or another player ends the hand.
func (p *pendingPlay) endedOtherwise(hand []draft) bool {
	return p.Play.whiteOuts() > 0 ||
		slices.ContainsFunc(hand, func(d draft) bool { return d.Seat != p.Seat && d.Play != nil && d.Play.ends() })
}

func (p *pendingPlay) refuseTwoSplits() error {
	without, _ := rules.Whole(slices.Concat(p.otherSplit...))
	return score.Unclear("%s loose cards can be laid with a White Out or without one.", whose(p.Who)).Mark(p.looseAt).
		Try("Join them as they lie on the table: %s, or %s.", rules.Join(p.otherSplit, " "), rules.Join(without, " "))
}

// whose starts a sentence about a player's cards. The advisor's have no owner.
func whose(name score.Name) string {
	if name == "" {
		return "Your"
	}
	return string(name) + "'s"
}
