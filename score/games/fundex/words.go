package fundex

import (
	"slices"
	"strings"

	rules "github.com/colorama/colorama/rules/fundex"
	"github.com/colorama/colorama/score"
)

// A verb is a word that says what happened.
type verb string

const (
	ante    verb = "ante"
	buys    verb = "buys"
	swaps   verb = "swaps"
	pass    verb = "pass"
	gives   verb = "gives"
	left    verb = "left"
	has     verb = "has"
	recount verb = "recount"

	// These two are stored, but are typed as bare cards and as [score.Equals].
	plays verb = "plays"
	worth verb = "worth"

	// These two are typed, but are stored as left 0 and as part of a pass.
	out verb = "out"
	all verb = "all"
)

func classify(key string) score.Class {
	switch verb(key) {
	case ante, buys, swaps, pass, gives, left, has, recount, out, all:
		return score.Reserved
	}
	_, isSpace := rules.ParseSpace(key)
	_, isCards := parseLay(key)
	switch {
	case strings.Contains(key, " "):
		return score.Foreign
	case isSpace || isCards || isPile(key) || score.IsNumber(key):
		return score.Reserved
	case isColour(key) || startsWithDigit(key) || looksLikeCards(key):
		return score.Shared
	}
	return score.Foreign
}

func colourWords() []string { return texts(rules.Colours(), rules.Colour.String) }

func isColour(key string) bool { return slices.Contains(colourWords(), key) }

func startsWithDigit(key string) bool {
	key = strings.TrimLeft(key, "+-")
	return key != "" && '0' <= key[0] && key[0] <= '9'
}

// isCount reports whether a word is a number that can count something, which
// 789 never does.
func isCount(key string) bool {
	n, _ := score.ParseNumber(key)
	return score.IsNumber(key) && n != 789
}

// Expect implements [score.Watcher].
func (r *referee) Expect(p score.Phrase) (words []string, names bool) {
	spaces := texts(rules.Spaces(), rules.Space.String)
	cards, banks := spaces[:rules.Kitty], spaces[rules.Kitty:]
	verbs := asWords(out, left, pass, has, buys, swaps, gives)
	if len(p.Words) == 0 {
		if r.deal == nil {
			words = asWords(ante)
		}
		return slices.Concat(words, asWords(all, recount), spaces), true
	}
	word, before := p.Last(), score.Phrase{Words: p.Words[:len(p.Words)-1]}.Last()
	space, isSpace := rules.ParseSpace(word.Key)
	recounting := verb(p.Words[0].Key) == recount
	switch v := verb(word.Key); {
	case v == all:
		return asWords(pass), false
	case v == gives || v == recount:
		return spaces, true
	case v == left || v == has || v == buys || v == score.Equals,
		verb(before.Key) == gives, recounting && (word.Seat.Known || isSpace):
		return nil, false // a number or a pile
	case word.Seat.Known:
		return slices.Concat(verbs, cards), false
	case isSpace && (len(p.Words) == 1 || !space.ForCards()):
		return asWords(gives), false
	case isCount(word.Key) && !slices.Contains(asWords(left, pass, score.Equals), before.Key):
		return colourWords(), word.Key == "0"
	case recounting:
		return spaces, true
	case slices.ContainsFunc(p.Words, func(w score.Word) bool { return verb(w.Key) == has || w.Key == score.Equals }):
		return nil, true
	case v == ante:
		return slices.Concat(asWords(all), banks), true
	}
	return slices.Concat(verbs, asWords(all), spaces), true
}

func asWords(verbs ...verb) []string { return texts(verbs, func(v verb) string { return string(v) }) }

// texts spells each of some items.
func texts[T any](items []T, spell func(T) string) []string {
	spelt := make([]string, len(items))
	for i, item := range items {
		spelt[i] = spell(item)
	}
	return spelt
}
