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
		refusal := unfinished(c, acts, p.Players.Name(c.Seat))
		if refusal == nil {
			return acts, nil
		}
		if rest := p.Words[c.At().To:]; len(rest) > 0 && r.Knows(rest[0].Key) {
			refusal = refusal.Try("Here %s is a player. For the colour, type +%s.", rest[0].Text, rest[0].Key)
		}
		return nil, refusal
	})
}

// unfinished refuses a clause that lacks a move, or a move's colour.
func unfinished(c score.Clause, acts []act, name score.Name) *score.Refusal {
	if len(acts) == 0 {
		return score.Unclear("Nothing says what %s played.", name).Mark(c.At()).
			Try("Type the colour after the name, as in %s red, or else %[1]s pass.", name.Typed())
	}
	if i := slices.IndexFunc(acts, act.needsColor); i >= 0 {
		verb := verbOf(acts[i].Do)
		return score.Unclear("The word %s needs a colour after it.", verb).Mark(acts[i].At).
			Try("Say which colour the rainbow is on, as in: %s %s red", name.Typed(), verb)
	}
	return nil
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
	return turns.Spell(m, players, func(a act) string {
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
