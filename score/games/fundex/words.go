package fundex

import (
	"slices"
	"strings"

	rules "github.com/colorama/colorama/rules/fundex"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/internal/seats"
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
	lends   verb = "lends"
	skips   verb = seats.Skips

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
	case lends, skips, seats.SitsOut, score.Joins, seats.At, seats.Leaves, seats.Resigns:
		return score.Yielding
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
func (r *referee) Expect(p score.Phrase) (next score.Next, names bool) {
	offer := func(words ...[]string) score.Next { return score.Next{Words: slices.Concat(words...)} }
	spaces := texts(rules.Spaces(), rules.Space.String)
	cards, banks := spaces[:rules.Kitty], spaces[rules.Kitty:]
	verbs := asWords(out, left, pass, has, buys, swaps, gives)
	if len(p.Words) == 0 {
		if r.deal == nil {
			next.Words = asWords(ante)
		}
		return offer(next.Words, asWords(all, recount), spaces), true
	}
	word, before := p.Last(), score.Phrase{Words: p.Words[:len(p.Words)-1]}.Last()
	space, isSpace := rules.ParseSpace(word.Key)
	recounting := verb(p.Words[0].Key) == recount
	switch v := verb(word.Key); {
	case v == all:
		return offer(asWords(pass)), false
	case v == gives || v == recount:
		return offer(spaces), true
	case v == lends || seats.IsChange(word) || seats.IsSkip(word):
		return next, true
	case v == left || v == score.Equals:
		return score.Next{Value: score.CountValue}, false
	case v == has || v == buys || verb(before.Key).hasTaker() || recounting && (word.Seat.Known || isSpace):
		return score.Next{Value: score.ChipsValue}, false
	case word.Seat.Known:
		if len(p.Words) == 1 && r.deal == nil {
			verbs = append(verbs, asWords(lends, seats.Leaves)...)
		}
		return score.Next{Words: slices.Concat(verbs, cards), Value: score.ChipsValue}, false
	case isSpace && (len(p.Words) == 1 || !space.ForCards()):
		return offer(asWords(gives)), false
	case isCount(word.Key) && !slices.Contains(asWords(left, pass, score.Equals), before.Key):
		return offer(colourWords()), word.Key == "0" || before.Seat.Known
	case recounting:
		return offer(spaces), true
	case slices.ContainsFunc(p.Words, func(w score.Word) bool { return verb(w.Key) == has || w.Key == score.Equals || w.Is(string(lends)) }):
		return next, true
	case v == ante:
		return offer(asWords(all), banks), true
	}
	return offer(verbs, asWords(all), spaces), true
}

// Questions implements [score.Watcher]. A bare number is the cards left in a deal
// that is being tracked, and else a stack.
func (r *referee) Questions(p score.Phrase) []score.Question {
	tracked := r.deal != nil
	if m, err := r.Parse(p, nil); err == nil && len(m.Events) > 0 {
		tracked = !m.Events[0].Do.counts()
	}
	switch {
	case len(p.Words) > 0 && p.Words[0].Is(string(recount)):
		return []score.Question{{Label: "chips", Help: "Type the chips, as 9r 5b."}}
	case tracked:
		return []score.Question{{Label: "left", Word: string(left), Help: "Type how many cards are left, or out; =58 counts the stack instead."}}
	}
	return []score.Question{{Label: "stack", Help: "Type what the stack is worth, as 58, or its chips, as 9r 5b."}}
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
