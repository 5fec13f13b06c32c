package score

import (
	"bytes"
	"cmp"
	"slices"
)

// A reading is one way to understand an entry's words, or the refusal of it.
type reading struct {
	Phrase
	played
	err error
}

// A parser makes a move of a phrase, and changes nothing.
type parser func(Phrase) (played, error)

// understand reads an entry in the game's own words and, only if that fails, in
// everyday ones.
func (l lexer) understand(args []string, parse parser) reading {
	p, err := l.lex(args)
	if err != nil {
		return reading{err: err}
	}
	literal := l.read(p, parse)
	if literal.sound() {
		return literal
	}
	l.everyday = true
	if p, err = l.lex(args); err != nil {
		return literal
	}
	var readings []reading
	for _, p := range l.ways(p) {
		readings = append(readings, l.readEveryday(p, parse))
	}
	best := slices.MaxFunc(readings, func(a, b reading) int { return cmp.Compare(a.reach(), b.reach()) })
	for _, other := range readings {
		if other.err == nil && !bytes.Equal(other.move, best.move) {
			return reading{err: p.Echo(l.twoReadings(p))}
		}
	}
	return best
}

// read seats whoever joins, refuses any other stranger, and parses the phrase.
func (l lexer) read(p Phrase, parse parser) (r reading) {
	if r.Phrase, r.err = l.admit(p); r.err == nil {
		r.played, r.err = parse(r.Phrase)
	}
	r.err = p.Echo(r.err)
	return r
}

func (l lexer) readEveryday(p Phrase, parse parser) reading {
	// A word that starts two names may be meant for either, so it is never padding.
	if i := slices.IndexFunc(p.Words, func(w Word) bool { return l.isStranger(w) && len(l.prefixed(w.Text)) > 1 }); i >= 0 {
		return reading{err: p.Echo(l.refuseStranger(p, i))}
	}
	retold, err := l.kind.Idiom.retell(p)
	if err == nil {
		retold.Words, err = retold.spread(l.playing)
	}
	if err == nil && len(retold.Words) == 0 {
		err = Unclear("Those words do not say what happened.").Try("After each name, type %s.", l.kind.Asks)
	}
	if err != nil {
		return reading{err: p.Echo(err)}
	}
	return l.read(retold, parse)
}

// sound reports whether the words are right as far as they go.
func (r reading) sound() bool { return r.err == nil || len(AsRefusal(r.err).Missing) > 0 }

// reach measures how far a reading got, so that the likeliest is the one refused.
func (r reading) reach() int {
	switch {
	case r.err == nil:
		return maxBytes + 1
	case r.sound():
		return maxBytes
	}
	return AsRefusal(r.err).At.From
}

// maxDoubles bounds the words that are tried both ways, since each doubles the work.
const maxDoubles = 5

// ways lists the phrase with each word that is both an everyday one and the start
// of a name, as "a" is of Ann, taken first as the name and then as the word.
func (l lexer) ways(p Phrase) []Phrase {
	ways := []Phrase{p}
	for i, word := range p.Words {
		if !l.isDouble(word) {
			continue
		}
		if len(ways) == 1<<maxDoubles {
			return ways[:1]
		}
		for _, way := range ways {
			way.Words = slices.Clone(way.Words)
			way.Words[i].Seat = Maybe[Seat]{}
			ways = append(ways, way)
		}
	}
	return ways
}

func (l lexer) isDouble(w Word) bool {
	return w.Seat.Known && !l.exact(w.Text).Known && l.isGameWord(w.Key)
}

func (l lexer) isGameWord(key string) bool { return l.isTerm(key) || l.kind.Idiom.knows(key) }

func (l lexer) twoReadings(p Phrase) error {
	word := p.Words[slices.IndexFunc(p.Words, l.isDouble)]
	return Unclear("%q could be a word, or short for %s.", word.Text, p.Players.Name(word.Seat.Value)).Mark(word.At).
		Try("Type the name in full, or leave the word out.")
}
