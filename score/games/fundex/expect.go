package fundex

import (
	"slices"

	rules "github.com/colorama/colorama/rules/fundex"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/internal/seats"
)

// Expect implements [score.Watcher].
func (r *referee) Expect(p score.Phrase) (next []string, names bool) {
	spaces := texts(rules.Spaces(), rules.Space.String)
	cards, banks := spaces[:rules.Kitty], spaces[rules.Kitty:]
	verbs := asWords(out, left, pass, has, buys, swaps, gives)
	if len(p.Words) == 0 {
		if r.deal == nil {
			next = asWords(ante)
		}
		return slices.Concat(next, asWords(all, recount), spaces), true
	}
	word, before := p.Last(), score.Phrase{Words: p.Words[:len(p.Words)-1]}.Last()
	space, isSpace := rules.ParseSpace(word.Key)
	recounting := verb(p.Words[0].Key) == recount
	switch v := verb(word.Key); {
	case v == all:
		return asWords(pass), false
	case v == gives || v == recount:
		return spaces, true
	case v == lends || seats.IsChange(word) || seats.IsSkip(word):
		return nil, true
	case v == left || v == score.Equals || v == has || v == buys || verb(before.Key).hasTaker() || recounting && (word.Seat.Known || isSpace):
		return nil, false
	case word.Seat.Known:
		if len(p.Words) == 1 && r.deal == nil {
			verbs = append(verbs, asWords(lends, seats.Leaves)...)
		}
		return slices.Concat(verbs, cards), false
	case isSpace && (len(p.Words) == 1 || !space.ForCards()):
		return asWords(gives), false
	case isCount(word.Key) && !slices.Contains(asWords(left, pass, score.Equals), before.Key):
		return colourWords(), word.Key == "0" || before.Seat.Known
	case recounting:
		return spaces, true
	case slices.ContainsFunc(p.Words, func(w score.Word) bool { return verb(w.Key) == has || w.Key == score.Equals || w.Is(string(lends)) }):
		return nil, true
	case v == ante:
		return slices.Concat(asWords(all), banks), true
	}
	return slices.Concat(verbs, asWords(all), spaces), true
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
