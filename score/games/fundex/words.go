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

// texts spells each of some items.
func texts[T any](items []T, spell func(T) string) []string {
	spelt := make([]string, len(items))
	for i, item := range items {
		spelt[i] = spell(item)
	}
	return spelt
}
