package fundex

import (
	"fmt"
	"slices"

	rules "github.com/colorama/colorama/rules/fundex"
	"github.com/colorama/colorama/score"
)

// LooksLikeCards reports whether any of args is a standard playing card, or is
// plainly meant to be one.
func LooksLikeCards(args []string) bool {
	p, _, _ := Kind().Lex(args) // what cannot be read has no cards
	return isBare789(p) || slices.ContainsFunc(p.Words, func(word score.Word) bool {
		l, _ := parseLay(word.Key)
		return len(l.cards) > 0 || looksLikeCards(word.Key)
	})
}

// LooksLikeCards implements [score.Checker].
func (*house) LooksLikeCards(args []string) bool { return LooksLikeCards(args) }

// Check implements [score.Checker]. No house rule bears on it.
func (*house) Check(args []string) (score.Verdict, error) { return Check(args) }

// isBare789 reports whether the only word is 789. Among other words it is more
// likely a slip, and 7-8-9 is a Colorama straight.
func isBare789(p score.Phrase) bool {
	return len(p.Words) == 1 && p.Words[0].Key == rules.SevenEightNine.String()
}

// Check judges cards, joined or not, as one run. It refuses what is not a card.
func Check(args []string) (score.Verdict, error) {
	p, _, err := Kind().Lex(args)
	if err != nil {
		return score.Verdict{}, err
	}
	if isBare789(p) {
		return score.Verdict{
			Legal: true, Kind: "run", Spaces: []string{rules.SevenEightNine.String()},
			Summary: "A 7, 8 and 9 of any one suit are a run, and collect the chips on 7-8-9.",
		}, nil
	}
	var cards []rules.Card
	for _, word := range p.Words {
		l, _ := parseLay(word.Key)
		if len(l.cards) == 0 {
			return score.Verdict{}, p.Echo(notCards(word))
		}
		cards = append(cards, l.cards...)
	}
	if len(cards) == 0 {
		return score.Verdict{}, score.Unclear("There are no cards to look at.").Offer("Type them, as in", score.Do("check", "7H", "8H", "9H"))
	}
	run, ok := rules.RunOf(cards...)
	if !ok {
		return score.Verdict{Reason: whyNoRun(cards)}, nil
	}
	_, spaces := rules.Hand(0).Play(cards...)
	is, collects := "is a run", "nothing"
	if len(cards) == 1 {
		is = "can be played by itself"
	}
	if len(spaces) > 0 {
		collects = "the chips on " + score.List(texts(spaces, place), "and")
	}
	return score.Verdict{
		Legal:   true,
		Kind:    "run",
		Spaces:  texts(spaces, rules.Space.String),
		Summary: fmt.Sprintf("%s %s, and collects %s.", run.Label(), is, collects),
	}, nil
}
