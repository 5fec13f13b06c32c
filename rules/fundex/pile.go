package fundex

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// A Count is a number of chips, whatever they are worth.
type Count int

// A Value is what chips are worth, in points.
type Value int

// MaxCount is the most chips of one colour that a typed pile can have.
const MaxCount Count = 999_999_999

// A Colour is a kind of chip.
type Colour uint8

// The colours, lowest first.
const (
	Yellow Colour = iota
	Red
	Blue
)

// Colours lists the colours, lowest first.
func Colours() []Colour { return []Colour{Yellow, Red, Blue} }

// String is the colour's name.
func (c Colour) String() string { return [...]string{"yellow", "red", "blue"}[c] }

// Value is what one chip of the colour is worth.
func (c Colour) Value() Value { return Value(c) + 1 }

// A Pile is some chips. Only the difference of two piles has counts below zero.
type Pile struct {
	Yellow Count `json:"yellow"`
	Red    Count `json:"red"`
	Blue   Count `json:"blue"`
}

// Of counts the chips of one colour.
func (p Pile) Of(c Colour) Count { return *p.at(c) }

func (p *Pile) at(c Colour) *Count { return [...]*Count{&p.Yellow, &p.Red, &p.Blue}[c] }

// byColour makes the pile that has count(c) chips of each colour c, lowest first.
func byColour(count func(Colour) Count) Pile { return Pile{count(Yellow), count(Red), count(Blue)} }

// Count is the number of chips in the pile.
func (p Pile) Count() Count { return p.Yellow + p.Red + p.Blue }

// Value is what the pile is worth.
func (p Pile) Value() Value {
	var value Value
	for _, c := range Colours() {
		value += Value(p.Of(c)) * c.Value()
	}
	return value
}

// IsZero reports whether the pile has no chips of any colour.
func (p Pile) IsZero() bool { return p == Pile{} }

// Valid reports whether every count is from 0 to [MaxCount].
func (p Pile) Valid() bool { return p.Covers(Pile{}) && Pile{MaxCount, MaxCount, MaxCount}.Covers(p) }

// Covers reports whether the pile has those very chips in it.
func (p Pile) Covers(q Pile) bool { return p.Yellow >= q.Yellow && p.Red >= q.Red && p.Blue >= q.Blue }

// Plus is the two piles together.
func (p Pile) Plus(q Pile) Pile { return byColour(func(c Colour) Count { return p.Of(c) + q.Of(c) }) }

// Minus is the difference of two piles, colour by colour.
func (p Pile) Minus(q Pile) Pile { return p.Plus(q.Times(-1)) }

// Times is n such piles together.
func (p Pile) Times(n int) Pile { return byColour(func(c Colour) Count { return p.Of(c) * Count(n) }) }

// Signs parts a difference into the chips above zero and those below it.
func (p Pile) Signs() (above, below Pile) {
	above = byColour(func(c Colour) Count { return max(p.Of(c), 0) })
	return above, above.Minus(p)
}

// Lowest picks the chips that pay a debt, lowest first. If the pile has too
// few, that is all of it.
func (p Pile) Lowest(debt Count) Pile {
	return byColour(func(c Colour) Count {
		paid := max(min(p.Of(c), debt), 0)
		debt -= paid
		return paid
	})
}

// Share gives n players as many of each colour as can go round equally. With
// nobody to share among, everything is over.
func (p Pile) Share(n int) (each, over Pile) {
	if n > 0 {
		each = byColour(func(c Colour) Count { return p.Of(c) / Count(n) })
	}
	return each, p.Minus(each.Times(n))
}

// String is the pile as it is typed: 5y3r2b, or 0y when it is empty.
func (p Pile) String() string {
	if p.IsZero() {
		return "0y"
	}
	return strings.Join(p.parts("%d%.1s"), "")
}

// Words is the pile as it is said: 5 yellow, 3 red and 2 blue, or no chips.
func (p Pile) Words() string {
	parts := p.parts("%d %s")
	switch last := len(parts) - 1; last {
	case -1:
		return "no chips"
	case 0:
		return parts[0]
	default:
		return strings.Join(parts[:last], ", ") + " and " + parts[last]
	}
}

// parts formats the count and the name of each colour that the pile has.
func (p Pile) parts(format string) []string {
	var parts []string
	for _, c := range Colours() {
		if p.Of(c) != 0 {
			parts = append(parts, fmt.Sprintf(format, p.Of(c), c))
		}
	}
	return parts
}

// The ways in which text can fail to be a pile.
var (
	ErrNotPile     = errors.New("not a pile of chips")
	ErrColourTwice = errors.New("a colour is counted twice")
	ErrTooMany     = errors.New("a billion chips or more")
)

// ParsePile reads 5y3r2b, 5y 3r 2b or 5 yellow 3 red, in any case and with the
// colours in any order. A lone 0 is the empty pile.
func ParsePile(text string) (Pile, error) {
	text = strings.ToLower(strings.TrimSpace(text))
	var pile, seen Pile
	if text == "0" {
		return pile, nil
	}
	for {
		rest := strings.TrimLeft(text, "0123456789")
		digits := text[:len(text)-len(rest)]
		colour, rest, found := cutColour(strings.TrimLeft(rest, " "))
		n, err := strconv.Atoi(digits)
		switch {
		case digits == "" || !found:
			return Pile{}, ErrNotPile
		case err != nil || Count(n) > MaxCount:
			return Pile{}, ErrTooMany
		case seen.Of(colour) > 0:
			return Pile{}, ErrColourTwice
		}
		*pile.at(colour), *seen.at(colour) = Count(n), 1
		if rest == "" {
			return pile, nil
		}
		text = strings.TrimLeft(rest, " ,+")
	}
}

// cutColour takes a colour's name or initial off the front of text.
func cutColour(text string) (colour Colour, rest string, found bool) {
	for _, c := range Colours() {
		for _, name := range [...]string{c.String(), c.String()[:1]} {
			if rest, found := strings.CutPrefix(text, name); found {
				return c, rest, true
			}
		}
	}
	return 0, text, false
}
