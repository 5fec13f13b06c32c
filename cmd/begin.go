package cmd

import (
	"cmp"
	"errors"
	"slices"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/fundex"
)

// errNobodySeated is the cause of a refusal to start a game without its players.
var errNobodySeated = errors.New("nobody is seated")

// begin starts a game of Colorama with the entry as its first.
func (e entry) begin(p *play) (g *score.Game, err error) {
	s := start{kind: p.app.kinds[0], players: e.players}
	phrase, strangers, err := s.kind.Lex(e.words)
	if err != nil {
		return nil, err
	}
	if s.players == nil {
		for _, word := range strangers {
			s.players = append(s.players, word.Text)
		}
		if len(s.players) < s.kind.MinPlayers {
			refusal := score.Illegal("No game is under way, and a new one needs at least %d players.", s.kind.MinPlayers).
				Try("Name everyone, as in: score Ann 8+9 3-4-5-6 out Bob left 6")
			refusal.Illegal, refusal.Cause = len(phrase.Words) > len(strangers), errNobodySeated
			return nil, refusal
		}
	}
	if s.rules, err = p.app.houseRules(s.kind); err != nil {
		return nil, err
	}
	s.rules = overlay(s.rules, e.rules)
	if g, err = p.start(s); err != nil {
		return nil, err
	}
	p.Did("Started a game of %s.", s.kind.Title)
	if err = e.add(p, g); err != nil && e.players == nil {
		err = cmp.Or(misread(g, phrase, strangers), err)
	}
	return g, err
}

// misread explains a refused first entry in which a word of a game was taken
// for a player's name. It is nil if there is none.
func misread(g *score.Game, phrase score.Phrase, strangers []score.Word) error {
	typed := each(phrase.Words, func(w score.Word) string { return w.Text })
	for _, word := range strangers {
		refusal := score.Unclear("%q is not a word of %s.", word.Text, g.Kind.Title)
		expected := slices.DeleteFunc(g.Expect(typed[:word.At.From]), func(next string) bool {
			return len(word.Key) < len("out") || g.Kind.Classify(next) == score.Foreign || score.Slips(word.Key, next) > 1
		})
		switch {
		case len(expected) > 0:
			return phrase.Echo(refusal.Mark(word.At).Try("Did you mean %s? If it is a player, start the game with new.", expected[0]))
		case fundex.LooksLikeCards([]string{word.Text}):
			return phrase.Echo(refusal.Mark(word.At).Try("For Michigan Rummy, start the game first: new fundex Ann Bob"))
		}
	}
	return nil
}
