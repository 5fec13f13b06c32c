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

// Number reads the word as a whole number, signed or not.
func (w Word) Number() (int, error) {
	n, err := ParseNumber(w.Key)
	if err != nil {
		return 0, AsRefusal(err).Mark(w.At)
	}
	return n, nil
}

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
}

// Equals is the word that gives a player's score directly.
const Equals = "="

// A Clause is a player's name and the words up to the next name.
type Clause struct {
	Seat  Seat
	Name  Word
	Words []Word
}

// At spans the clause, name included.
func (c Clause) At() Span {
	if len(c.Words) == 0 {
		return c.Name.At
	}
	return c.Name.At.Through(c.Words[len(c.Words)-1].At)
}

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
	refusal.Words = p.Texts()
	return refusal
}

// Texts are the words as they were typed.
func (p Phrase) Texts() []string {
	texts := make([]string, len(p.Words))
	for i, word := range p.Words {
		texts[i] = word.Text
	}
	return texts
}
