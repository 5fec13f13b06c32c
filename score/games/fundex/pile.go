package fundex

import (
	"errors"
	"strings"

	rules "github.com/colorama/colorama/rules/fundex"
	"github.com/colorama/colorama/score"
)

const pileForms = "Type chips as 5y3r2b, as 5y 3r 2b, or as 5 yellow 3 red."

// ParsePile reads arguments as one pile of chips.
func ParsePile(args []string) (rules.Pile, error) {
	phrase, _, err := Kind().Lex(args)
	if err != nil {
		return rules.Pile{}, err
	}
	p := parser{Phrase: phrase}
	pile, err := p.pile()
	if err == nil && !p.done() {
		return rules.Pile{}, phrase.Echo(notPile(p.peek(0), rules.ErrNotPile))
	}
	return pile, phrase.Echo(err)
}

// pile reads as many words as make up a pile.
func (p *parser) pile() (rules.Pile, error) {
	if p.done() {
		return rules.Pile{}, score.Unclear("The chips are missing.").Mark(p.Last().At).Try(pileForms)
	}
	if p.peek(0).Key == "0" && (!isColour(p.peek(1).Key) || p.peek(1).Seat.Known) {
		p.take()
		return rules.Pile{}, nil
	}
	var (
		pile rules.Pile
		keys []string
	)
	for n := p.pilePart(); n > 0; n = p.pilePart() {
		part := p.take()
		if n == 2 {
			colour := p.take()
			part = score.Word{Text: part.Text + " " + colour.Text, Key: part.Key + colour.Key, At: part.At.Through(colour.At)}
		}
		keys = append(keys, part.Key)
		var err error
		if pile, err = rules.ParsePile(strings.Join(keys, " ")); err != nil {
			return rules.Pile{}, notPile(part, err)
		}
	}
	if len(keys) == 0 || isCount(p.peek(0).Key) {
		return rules.Pile{}, notPile(p.peek(0), rules.ErrNotPile)
	}
	return pile, nil
}

// pilePart counts the words in the next part of a pile: one for 5y, two for
// 5 yellow. After a count, red is the colour even when a player is called Red.
func (p *parser) pilePart() int {
	switch word := p.peek(0); {
	case isCount(word.Key) && isColour(p.peek(1).Key):
		return 2
	case !word.Seat.Known && looksLikePile(word.Key):
		return 1
	}
	return 0
}

func isPile(key string) bool {
	_, err := rules.ParsePile(key)
	return err == nil
}

func looksLikePile(key string) bool {
	_, isCards := parseLay(key)
	return startsWithDigit(key) && !score.IsNumber(key) && !isCards && !looksLikeCards(key)
}

func notPile(word score.Word, why error) *score.Refusal {
	refusal := score.Unclear("%.40q is not a pile of chips.", word.Text).Try(pileForms)
	switch {
	case errors.Is(why, rules.ErrColourTwice):
		refusal = score.Unclear("%.40q counts a colour for the second time.", word.Text).Try("Give each colour once, as in 5y3r2b.")
	case errors.Is(why, rules.ErrTooMany):
		refusal = score.Unclear("%.40q is too many chips.", word.Text).Try("Numbers must stay below a billion.")
	case isCount(word.Key):
		refusal = score.Unclear("%.40q does not say which colour the chips are.", word.Text).Try(pileForms)
	}
	return refusal.Mark(word.At)
}
