package score

import (
	"slices"
	"strings"
)

// admit gives a seat to whoever joins, and refuses any other stranger. The
// newcomers are only names: no attempt may make a player until it is the one chosen.
func (l lexer) admit(p Phrase) (Phrase, error) {
	p.Words = slices.Clone(p.Words)
	for i, word := range p.Words {
		switch {
		case l.kind.Joins && i+1 < len(p.Words) && p.Words[i+1].Is(Joins):
			if p.Words[i].Seat = l.exact(word.Text); p.Words[i].Seat.Known {
				continue
			}
			side, err := l.kind.Admit(word.Text, func(name Name) (Side, error) { return Side{{Name: name}}, nil })
			if err != nil {
				return p, AsRefusal(err).Mark(word.At)
			}
			l.players = append(slices.Clip(l.players), side)
			p.Players, p.Words[i].Seat = l.players, Some(Seat(len(l.players)-1))
		case l.isStranger(word):
			return p, l.refuseStranger(p, i)
		}
	}
	return p, nil
}

func (l lexer) refuseStranger(p Phrase, i int) error {
	word, players := p.Words[i], List(p.Players.Names(l.referee.Sheet().Playing()), "and")
	if seats := l.prefixed(word.Text); len(seats) > 1 {
		return Unclear("%q could be %s.", word.Text, List(p.Players.Names(seats), "or")).
			Mark(word.At).Try("Type more of the name.")
	}
	fix := "After a name, type " + l.kind.Asks + "."
	if l.kind.Idiom.knows(word.Key) || word.Key == together {
		return Unclear("%.60q does not fit here.", strings.Join(p.typed[word.At.From:word.At.To], " ")).Mark(word.At).Try("%s", fix)
	}
	words, nameFits := l.referee.Expect(Phrase{Words: p.Words[:i], Players: p.Players})
	if fix += " The players are " + players + "."; i == 0 || nameFits {
		fix = "The players are " + players + "."
	}
	var names []Name
	for _, seat := range l.playing {
		names = append(names, p.Players[seat].Names()...)
	}
	return Unclear("%.60q is not a player in this game, or one of its words.", word.Text).Mark(word.At).
		Try("%s", DidYouMeanName(word.Text, names, DidYouMean(word.Text, words, fix)))
}

// strangers lists the words that are neither names nor the game's, each once.
func (l lexer) strangers(p Phrase) (strangers []Word) {
	for _, word := range p.Words {
		if l.isStranger(word) && !slices.ContainsFunc(strangers, func(w Word) bool { return w.Key == word.Key }) {
			strangers = append(strangers, word)
		}
	}
	return strangers
}
