package score

import (
	"errors"
	"slices"
	"strings"
)

// A Part is one player's share of the coming hand.
type Part struct {
	// Words are the part as it goes in the whole entry, name and all.
	Words []string
	// Points are what it is worth, where that does not wait on the others' parts,
	// and Working is the arithmetic.
	Points  Maybe[Points]
	Working string
	// Next is what to ask the player now. It is zero once the part is whole.
	Next Question
}

// A Question is one thing that a game asks of a player.
type Question struct {
	// Label is a word or two to put before the answer, and Help a line of examples.
	Label, Help string
	// Word is the game's word for an answer that is only a number, if it needs one.
	Word string
}

// ErrUnfinished is the cause of the refusal of a part that is right as far as it goes.
var ErrUnfinished = errors.New("the part is unfinished")

// Part referees one seat's part of the coming hand, which needs no name. It
// changes nothing.
func (g *Game) Part(seat Seat, args []string) (Part, error) {
	if g.referee == nil || !slices.Contains(g.Sheet.Playing(), seat) {
		return Part{}, Illegal("That player has no part in the coming hand.")
	}
	r := g.ownLexer(seat).understand(args, func(p Phrase) (readyMove, error) {
		if i := slices.IndexFunc(p.Words[1:], func(w Word) bool { return w.Seat.Known }); i >= 0 {
			return readyMove{}, p.NotOwn(p.Words[1+i].At)
		}
		return g.referee.part(p)
	})
	if r.err != nil {
		return Part{}, r.err
	}
	return r.part, nil
}

// ownLexer is the lexer for one player's own words. It knows no prefixes, which
// could hide a word of the game: w is a White Out, even from Will.
func (g *Game) ownLexer(seat Seat) lexer {
	return lexer{kind: g.Kind, players: g.Players, referee: g.referee, own: Some(seat)}
}

// NotOwn refuses words, in one player's part, that are about more than that.
func (p Phrase) NotOwn(at Span) *Refusal {
	return Unclear("Only %s's own part of the hand goes here.", p.Words[0].Text).Mark(at).Try("Anything else needs an entry of its own.")
}

// Ask takes a seat's answers so far, towards an entry that has left them out. It
// gives either the next question, or the whole part.
func (g *Game) Ask(entry []string, seat Seat, answers ...[]string) (Part, error) {
	if g.referee == nil {
		return g.Part(seat, nil)
	}
	sofar := g.lexer().understand(entry, func(Phrase) (readyMove, error) { return readyMove{}, nil })
	questions := g.referee.Questions(sofar.Phrase)
	if len(answers) == 0 {
		return Part{Next: questions[0]}, nil
	}
	var args []string
	for i, answer := range answers {
		if n, bare := g.ownLexer(seat).bareCount(answer); bare && i < len(questions) {
			answer = append(strings.Fields(questions[i].Word), n)
		}
		args = append(args, answer...)
	}
	part, err := g.Part(seat, args)
	if errors.Is(err, ErrUnfinished) && len(answers) < len(questions) {
		return Part{Next: questions[len(answers)]}, nil
	}
	return part, err
}

// bareCount reads a player's own words that are only a number with no sign.
func (l lexer) bareCount(args []string) (digits string, ok bool) {
	l.everyday = true
	p, _ := l.lex(args) // what cannot be read is no number
	words := inDigits(p.Words)
	if len(words) != 2 {
		return "", false
	}
	return words[1].Key, words[1].IsCount()
}
