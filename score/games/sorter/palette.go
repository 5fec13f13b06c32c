package sorter

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	rules "github.com/colorama/colorama/rules/sorter"
	"github.com/colorama/colorama/score"
)

// A Palette is a table's own list of colours. An empty one takes any CSS name.
type Palette []rules.Color

const (
	anyColor     = "any"
	maxColorName = 30
)

// String implements [flag.Value].
func (p *Palette) String() string {
	if len(*p) == 0 {
		return anyColor
	}
	return strings.Join(names(*p), ",")
}

// Set implements [flag.Value]. Commas or spaces part the names.
func (p *Palette) Set(text string) error {
	fields := strings.Fields(strings.ReplaceAll(score.Fold(text), ",", " "))
	if len(fields) > rules.DeckColors {
		return fmt.Errorf("at most %d colours", rules.DeckColors)
	}
	if slices.Equal(fields, []string{anyColor}) {
		fields = nil
	}
	var palette Palette
	for _, name := range fields {
		color, _ := rules.ParseColor(name)
		switch {
		case isVerb(name) || name == anyColor || name == filler:
			return fmt.Errorf("names of colours, and %s already means something else", name)
		case !isColorName(name):
			return errors.New("short names of one word each, as in red,sky,mint")
		case slices.Contains(palette, color):
			return fmt.Errorf("each colour once, and %s is there twice", color)
		}
		palette = append(palette, color)
	}
	*p = palette
	return nil
}

func isColorName(name string) bool {
	first, _ := utf8.DecodeRuneInString(name)
	return unicode.IsLetter(first) && utf8.RuneCountInString(name) <= maxColorName &&
		!strings.ContainsFunc(name, func(r rune) bool { return r != '-' && !unicode.In(r, unicode.L, unicode.M, unicode.N) })
}

// all lists the colours that may be played.
func (p *Palette) all() []rules.Color {
	if len(*p) == 0 {
		return rules.Colors()
	}
	return *p
}

// admit refuses a colour that is not in the deck.
func (p *Palette) admit(color rules.Color) *score.Refusal {
	parsed, css := rules.ParseColor(string(color))
	switch {
	case slices.Contains(*p, color):
		return nil
	case len(*p) > 0:
		return score.Illegal("This table's deck has no %.40q.", color).Try("Its colours are %s.", score.List(*p, "and"))
	case !css || parsed != color:
		return score.Unclear("%.40q is not a colour.", color)
	}
	return nil
}

// card reads a folded word as a rainbow, one of the palette's colours or one of CSS's.
func (p *Palette) card(key string) (rules.Color, bool) {
	card, css := rules.ParseColor(key)
	return card, css || card == rules.Rainbow || slices.Contains(*p, card)
}

// unjoin takes a folded word apart where +, - or a comma joins cards.
func (p *Palette) unjoin(key string) []string {
	var parts []string
	for part := range strings.FieldsFuncSeq(key, func(r rune) bool { return r == '+' || r == ',' }) {
		if _, whole := p.card(part); whole {
			parts = append(parts, part)
		} else {
			parts = slices.AppendSeq(parts, strings.FieldsFuncSeq(part, func(r rune) bool { return unicode.Is(unicode.Dash, r) }))
		}
	}
	return parts
}

// knows reports whether a folded word is a card, or cards joined.
func (p *Palette) knows(key string) bool {
	parts := p.unjoin(key)
	return len(parts) > 0 && !slices.ContainsFunc(parts, func(part string) bool {
		_, ok := p.card(part)
		return !ok
	})
}

func names(colors []rules.Color) []string {
	words := make([]string, len(colors))
	for i, color := range colors {
		words[i] = string(color)
	}
	return words
}
