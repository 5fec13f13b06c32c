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

func isVerb(key string) bool { return key == turns.Wins || actionOf(key) != rules.Lay }

func classify(key string) score.Class {
	switch {
	case isVerb(key):
		return score.Reserved
	case new(Palette).knows(key):
		return score.Shared
	}
	return score.Foreign
}

// Knows implements [score.Glossary].
func (r *referee) Knows(key string) bool { return r.Colors.knows(key) }

// An act is a lay, a steal or a pass.
type act struct {
	turns.Act
	Do    rules.Action `json:"do,omitempty"`
	Color rules.Color  `json:"color,omitempty"`
}

type move = turns.Move[act]

func (a act) move() rules.Move { return rules.Move{Seat: int(a.Seat), Action: a.Do, Color: a.Color} }

// needsColor reports whether the act is a verb that still waits for its colour.
func (a act) needsColor() bool {
	return a.Color == "" && (a.Do == rules.LayRainbow || a.Do == rules.Steal)
}

func (r *referee) Parse(p score.Phrase, _ *move) (move, error) {
	return turns.Parse(p, score.Seat(r.table.Turn()), func(c score.Clause) ([]act, error) {
		acts, err := r.read(c)
		if err != nil {
			return nil, err
		}
		var refusal *score.Refusal
		name := p.Players.Name(c.Seat)
		if i := slices.IndexFunc(acts, act.needsColor); i >= 0 {
			refusal = score.Unclear("The word %s needs a colour after it.", spell(acts[i], nil)).Mark(acts[i].At).
				Try("Say which colour the rainbow is on, as in: %s %s red", name.Typed(), spell(acts[i], nil))
		} else if len(acts) == 0 {
			refusal = score.Unclear("What did %s play?", name).Mark(c.At()).
				Try("Type the colour after the name, as in %s red, or else %[1]s pass.", name.Typed())
		} else {
			return acts, nil
		}
		if after := c.At().To; after < len(p.Words) && r.Knows(p.Words[after].Key) {
			refusal.Try("Here %s is a player's name, so call that colour by another.", p.Words[after].Text)
		}
		return nil, refusal
	})
}

// read turns a clause into acts, of which some may still need a colour.
func (r *referee) read(c score.Clause) ([]act, error) {
	var acts []act
	for _, word := range c.Words {
		for _, key := range r.Colors.unjoin(word.Key) {
			a := act{Act: turns.Act{Seat: c.Seat, At: word.At}}
			color, isCard := r.Colors.card(key)
			switch last := len(acts) - 1; {
			case key == turns.Wins:
				a.Wins = true
			case isVerb(key):
				a.Do = actionOf(key)
			case !isCard:
				return nil, score.Unclear("%q has no meaning in this game: its score is the sets made.", word.Text).Mark(word.At).
					Try("Type the card that was laid, as in: %s red", score.Name(c.Name.Text).Typed())
			case last >= 0 && acts[last].needsColor():
				acts[last].Color, acts[last].At = color, acts[last].At.Through(word.At)
				continue
			default:
				a.Do, a.Color = rules.Lay, color
			}
			acts = append(acts, a)
		}
	}
	return acts, nil
}

func (r *referee) Spell(m move, players score.Roster) string {
	return turns.Spell(m, players, func(a act) string { return spell(a, players) })
}

func spell(a act, players score.Roster) string {
	color, _ := typed(a.Color, players)
	for _, verb := range verbs {
		if verb.action == a.Do {
			return strings.TrimSpace(verb.word + " " + color)
		}
	}
	return color
}

// typed is the word for a colour, and reports whether it can be typed among
// these players, whose names come first. Gray has a second spelling to try.
func typed(color rules.Color, players score.Roster) (string, bool) {
	for _, word := range []string{string(color), strings.Replace(string(color), "gray", "grey", 1)} {
		parsed, _ := rules.ParseColor(word)
		if parsed == color && !slices.ContainsFunc(players, func(p score.Player) bool { return p.Answers(word) }) {
			return word, true
		}
	}
	return string(color), false
}
