package score

import (
	"slices"
	"strings"
)

// A Word is one word of an entry: a player's name, or a word of the game.
type Word struct {
	// Text is the word as typed, and Key is the same folded, with plain hyphens.
	Text, Key string
	// Seat is the player that the word names, if it names one.
	Seat Maybe[Seat]
	At   Span
}

// Is reports whether the word is one of the game's, and not a player's name.
func (w Word) Is(key string) bool { return !w.Seat.Known && w.Key == key }

// IsCount reports whether the word is a whole number with no sign.
func (w Word) IsCount() bool { return IsNumber(w.Key) && !strings.ContainsAny(w.Key, "+-") }

// Number reads the word as a whole number, signed or not.
func (w Word) Number() (int, error) {
	n, err := ParseNumber(w.Key)
	if err != nil {
		return 0, AsRefusal(err).Mark(w.At)
	}
	return n, nil
}

// IsFigure reports whether a word starts as a number does, whatever follows.
func IsFigure(key string) bool { return strings.IndexAny(key, "+-0123456789") == 0 }

// Unjoin cuts a word at the signs that join cards. A sign with no card on one
// side of it leaves an empty part.
func Unjoin(word string) []string {
	return strings.Split(strings.ReplaceAll(strings.ReplaceAll(word, "-", "+"), ",", "+"), "+")
}

// A Phrase is the words of an entry, with the players in it recognised and the
// filler dropped. Ann=15 is three words: Ann, [Equals] and 15.
type Phrase struct {
	Words   []Word
	Players Roster
	// typed is the entry as it was typed, into which the words' spans point.
	typed []string
}

// The words that mean the same in every game that has them.
const (
	// Equals gives a player's score directly.
	Equals = "="
	// Joins follows the name of a player who may be new.
	Joins = "joins"
)

// Named reports whether the phrase names any player.
func (p Phrase) Named() bool {
	return slices.ContainsFunc(p.Words, func(w Word) bool { return w.Seat.Known })
}

// name makes the word for a player whom the words at a span only imply.
func (p Phrase) name(seat Seat, at Span) Word {
	name := p.Players.Name(seat)
	return Word{Text: string(name), Key: name.Key(), Seat: Some(seat), At: at}
}

// Round gives the words of a phrase that names nobody to some seats, one each, if
// each of the words is a whole part. Any other phrase stays as it is.
func (p Phrase) Round(seats []Seat, isPart func(key string) bool) (Phrase, error) {
	if len(p.Words) == 0 || slices.ContainsFunc(p.Words, func(w Word) bool { return w.Seat.Known || !isPart(w.Key) }) {
		return p, nil
	}
	if len(p.Words) != len(seats) {
		return p, Unclear("That is %s for %s.", Count(len(p.Words), "word"), Count(len(seats), "player")).Mark(spanOf(p.Words)).
			Try("Type one each for %s, in that order, with - for anyone who sat out.", List(p.Players.Names(seats), "and"))
	}
	var named []Word
	for i, word := range p.Words {
		named = append(named, p.name(seats[i], word.At), word)
	}
	p.Words = named
	return p, nil
}

// A Clause is a player's name and the words up to the next name.
type Clause struct {
	Seat  Seat
	Name  Word
	Words []Word
}

// At spans the clause, name included.
func (c Clause) At() Span { return spanOf(append([]Word{c.Name}, c.Words...)) }

// Clauses cuts the phrase at each name, and refuses words before the first.
func (p Phrase) Clauses() ([]Clause, error) {
	var clauses []Clause
	for _, word := range p.Words {
		switch {
		case word.Seat.Known:
			clauses = append(clauses, Clause{Seat: word.Seat.Value, Name: word})
		case len(clauses) == 0:
			return nil, p.Unowned(word)
		default:
			last := &clauses[len(clauses)-1]
			last.Words = append(last.Words, word)
		}
	}
	return clauses, nil
}

// Unowned refuses a word that has no player's name before it.
func (p Phrase) Unowned(word Word) *Refusal {
	return Unclear("%.40q belongs to nobody.", word.Text).Mark(word.At).
		Try("Put the player's name first, as in: %s %.40s", p.Players.Name(0).Typed(), word.Text)
}

// LeavesOut refuses an entry for not mentioning some players. On a terminal,
// that makes score ask for them.
func (r Roster) LeavesOut(missing []Seat) *Refusal {
	refusal := Illegal("This entry leaves out %s.", List(r.Names(missing), "and"))
	refusal.Missing = slices.Clone(missing)
	return refusal
}

// Last is the last word, or the zero Word of an empty phrase.
func (p Phrase) Last() Word {
	if len(p.Words) == 0 {
		return Word{}
	}
	return p.Words[len(p.Words)-1]
}

// Echo gives a refusal the words that its span points into.
func (p Phrase) Echo(err error) error {
	if err == nil {
		return nil
	}
	refusal := AsRefusal(err)
	refusal.Words = p.typed
	return refusal
}

// Texts are the words of the phrase.
func (p Phrase) Texts() []string {
	texts := make([]string, len(p.Words))
	for i, word := range p.Words {
		texts[i] = word.Text
	}
	return texts
}

// Then is the phrase with another after it.
func (p Phrase) Then(more Phrase) Phrase {
	p.Words = slices.Clip(p.Words)
	for _, word := range more.Words {
		word.At = Span{len(p.typed) + word.At.From, len(p.typed) + word.At.To}
		p.Words = append(p.Words, word)
	}
	p.typed = slices.Concat(p.typed, more.typed)
	return p
}
