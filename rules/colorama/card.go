// Package colorama holds the cards and combinations of Allan's Colorama, as
// told by the instructions that come with the deck.
//
// A combination is two or more cards that add up to 17, a straight of three or
// more, three to six of a kind, or the White Out: 6, 7 and 2. [Judge] says
// whether cards are one, [Best] splits a hand into them, and [Takes] does so for
// each way of drawing on the discard pile.
//
// Rulings: a straight does not wrap from 16 to 1; a White Out's points are for
// all three of its cards; a combination on the table cannot be extended.
//
// The only option is what a White Out is worth. The instructions name six of
// the deck's 36 colour pairs, and a [Deck] learns the rest from its owner.
package colorama

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Card is a card's number.
type Card int

// The ends of the deck.
const (
	Lowest  Card = 1
	Highest Card = 16
)

// ParseCard reads a card's number.
func ParseCard(text string) (Card, error) {
	n, err := strconv.ParseUint(text, 10, 8)
	if err != nil || !Card(n).Valid() {
		return 0, refuse("%.40q is not a card.", text)
	}
	return Card(n), nil
}

// Valid reports whether the deck has such a number.
func (c Card) Valid() bool { return Lowest <= c && c <= Highest }

// String is the number in digits.
func (c Card) String() string { return strconv.Itoa(int(c)) }

// one is the card with its article: "a 7", "an 8".
func (c Card) one() string {
	if c == 8 || c == 11 {
		return "an " + c.String()
	}
	return "a " + c.String()
}

// A Pair is the two colours on a card, in no particular order. Pairs can be
// compared with ==, and the zero Pair is none.
type Pair struct{ first, second string }

// maxColour is the length of the longest name of a colour, in letters.
const maxColour = 30

// ParsePair reads two colours with a slash between them, in either order and
// any letter case. Any word can be a colour, for the deck's are not published.
func ParsePair(text string) (Pair, error) {
	first, second, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(text), "grey", "gray"), "/")
	if !isColour(first) || !isColour(second) {
		return Pair{}, refuse("%.40q is not two colours with a slash between them, such as blue/white.", text)
	}
	if cmp.Or(lateness(first)-lateness(second), strings.Compare(first, second)) > 0 {
		first, second = second, first
	}
	return Pair{first, second}, nil
}

func isColour(word string) bool {
	return word != "" && utf8.RuneCountInString(word) <= maxColour &&
		!strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) })
}

// lateness puts black and then white last, as the instructions write them.
func lateness(colour string) int {
	switch colour {
	case "white":
		return 2
	case "black":
		return 1
	}
	return 0
}

// String is the pair as it is typed: "blue/white".
func (p Pair) String() string { return p.first + "/" + p.second }

// MarshalText implements encoding.TextMarshaler.
func (p Pair) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (p *Pair) UnmarshalText(text []byte) (err error) {
	*p, err = ParsePair(string(text))
	return err
}

// A sentence is an error that can be shown to the players as it is.
type sentence string

func (s sentence) Error() string { return string(s) }

func refuse(format string, args ...any) error { return sentence(fmt.Sprintf(format, args...)) }
