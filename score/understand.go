package score

import (
	"bytes"
	"cmp"
	"slices"
)

// An attempt is one way to understand an entry's words, or the refusal of it.
type attempt struct {
	Phrase
	readyMove
	err error
}

// A parser makes a move of a phrase, and changes nothing.
type parser func(Phrase) (readyMove, error)

// understand reads an entry in the game's own words and, only if that fails, in
// everyday ones.
func (l lexer) understand(args []string, parse parser) attempt {
	p, err := l.lex(args)
	if err != nil {
		return attempt{err: err}
	}
	literal := l.read(p, parse)
	if literal.rightSoFar() {
		return literal
	}
	l.everyday = true
	if p, err = l.lex(args); err != nil {
		return literal
	}
	var attempts []attempt
	for _, p := range l.variants(p) {
		attempts = append(attempts, l.readEveryday(p, parse))
	}
	best := slices.MaxFunc(attempts, func(a, b attempt) int { return cmp.Compare(a.progress(), b.progress()) })
	for _, other := range attempts {
		if other.err == nil && !bytes.Equal(other.move, best.move) {
			return attempt{err: p.Echo(l.refuseWordOrName(p))}
		}
	}
	return best
}

// read seats whoever joins, refuses any other stranger, and parses the phrase.
func (l lexer) read(p Phrase, parse parser) (a attempt) {
	if a.Phrase, a.err = l.admit(p); a.err == nil {
		a.readyMove, a.err = parse(a.Phrase)
	}
	a.err = p.Echo(a.err)
	return a
}

func (l lexer) readEveryday(p Phrase, parse parser) attempt {
	// A word that starts two names may be meant for either, so it is never padding.
	if i := slices.IndexFunc(p.Words, func(w Word) bool { return l.isStranger(w) && len(l.prefixed(w.Text)) > 1 }); i >= 0 {
		return attempt{err: p.Echo(l.refuseStranger(p, i))}
	}
	retold, err := l.kind.Idiom.retell(p)
	if err == nil {
		retold.Words, err = retold.shareOut(l.playing)
	}
	if err == nil && len(retold.Words) == 0 {
		err = Unclear("Those words do not say what happened.").Try("After each name, type %s.", l.kind.Asks)
	}
	if err != nil {
		return attempt{err: p.Echo(err)}
	}
	return l.read(retold, parse)
}

// rightSoFar reports whether the words lack nothing but other players' parts.
func (a attempt) rightSoFar() bool { return a.err == nil || len(AsRefusal(a.err).Missing) > 0 }

// progress measures how far an attempt got, so that the likeliest is the one refused.
func (a attempt) progress() int {
	switch {
	case a.err == nil:
		return maxBytes + 1
	case a.rightSoFar():
		return maxBytes
	}
	return AsRefusal(a.err).At.From
}

// maxWordsOrNames bounds the words that are tried both ways, since each doubles the work.
const maxWordsOrNames = 5

// variants lists the phrase with each word that is both an everyday one and the start
// of a name, as "a" is of Ann, taken first as the name and then as the word.
func (l lexer) variants(p Phrase) []Phrase {
	variants := []Phrase{p}
	for i, word := range p.Words {
		if !l.isWordOrName(word) {
			continue
		}
		if len(variants) == 1<<maxWordsOrNames {
			return variants[:1]
		}
		for _, variant := range variants {
			variant.Words = slices.Clone(variant.Words)
			variant.Words[i].Seat = Maybe[Seat]{}
			variants = append(variants, variant)
		}
	}
	return variants
}

func (l lexer) isWordOrName(w Word) bool {
	return w.Seat.Known && !l.exact(w.Text).Known && (l.isTerm(w.Key) || l.kind.Idiom.knows(w.Key))
}

func (l lexer) refuseWordOrName(p Phrase) error {
	word := p.Words[slices.IndexFunc(p.Words, l.isWordOrName)]
	return Unclear("%q could be a word, or short for %s.", word.Text, p.Players.Name(word.Seat.Value)).Mark(word.At).
		Try("Type the name in full, or leave the word out.")
}
