package sorter

import (
	"slices"
	"strings"

	rules "github.com/colorama/colorama/rules/sorter"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/internal/turns"
)

const (
	rainbow = string(rules.Rainbow)
	steals  = "steals"
	pass    = "pass"
	filler  = "and"
	set     = "set"
	from    = "from"
)

// verbs gives each action's word. A plain lay has none: it is just the colour.
var verbs = [...]struct {
	word   string
	action rules.Action
}{{rainbow, rules.LayRainbow}, {steals, rules.Steal}, {pass, rules.Pass}}

// actionOf is the action that a word begins.
func actionOf(key string) rules.Action {
	for _, verb := range verbs {
		if verb.word == key {
			return verb.action
		}
	}
	return rules.Lay
}

// verbOf is the word that begins an action.
func verbOf(action rules.Action) string {
	for _, verb := range verbs {
		if verb.action == action {
			return verb.word
		}
	}
	return ""
}

func isVerb(key string) bool { return key == turns.Wins || actionOf(key) != rules.Lay }

func classify(key string) score.Class {
	switch {
	case isVerb(key):
		return score.Reserved
	case new(Palette).knows(key):
		return score.Shared
	case key == set || key == from:
		return score.Yielding
	}
	return turns.Classify(key)
}

// Knows implements [score.Glossary].
func (r *referee) Knows(key string) bool { return r.Colors.knows(key) }

// An act is a lay, a steal or a pass, or else a whole set.
type act struct {
	turns.Act
	Do    rules.Action `json:"do,omitempty"`
	Color rules.Color  `json:"color,omitempty"`
	Set   bool         `json:"set,omitempty"`
	// from is whom a steal was said to be from.
	from score.Maybe[score.Seat]
}

type move = turns.Move[act]

func (a act) move() rules.Move { return rules.Move{Seat: int(a.Seat), Action: a.Do, Color: a.Color} }

// needsColor reports whether the act is a verb that still waits for its colour.
func (a act) needsColor() bool {
	return a.Color == "" && (a.Do == rules.LayRainbow || a.Do == rules.Steal)
}

func (r *referee) Spell(m move, players score.Roster) string {
	return turns.Spell(m, players, func(a act) string {
		if a.Set {
			return set
		}
		return strings.TrimSpace(verbOf(a.Do) + " " + typed(a.Color, players))
	})
}

// typed is the word for a colour. Where a player has that name, it is set apart
// by the sign that joins cards.
func typed(color rules.Color, players score.Roster) string {
	if slices.ContainsFunc(players, func(s score.Side) bool { return s.Answers(string(color)) }) {
		return "+" + string(color)
	}
	return string(color)
}
