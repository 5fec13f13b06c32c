package sorter

import (
	"image/color"
	"slices"
	"strings"

	"golang.org/x/image/colornames"
)

// What the deck holds.
const (
	DeckColors = 13
	// Copies is the number of real cards of each colour.
	Copies   = 4
	Rainbows = 3
)

// A Color is the face of a card, in lower case: a CSS colour name, a table's
// own name for a colour, or [Rainbow].
type Color string

// Rainbow is the card that counts as any colour.
const Rainbow Color = "rainbow"

// rebeccaPurple is the one CSS name that is not an SVG name too.
const rebeccaPurple Color = "rebeccapurple"

// ParseColor reads a name, and reports whether it is one of CSS's. Among those,
// grey is spelt gray; any other name comes back as it is, in lower case.
func ParseColor(name string) (c Color, css bool) {
	name = strings.ToLower(name)
	if _, css = Color(name).RGB(); css {
		name = strings.Replace(name, "grey", "gray", 1)
	}
	return Color(name), css
}

// RGB is the colour to draw, if CSS has one of this name.
func (c Color) RGB() (color.RGBA, bool) {
	if c == rebeccaPurple {
		return color.RGBA{R: 0x66, G: 0x33, B: 0x99, A: 0xff}, true
	}
	rgb, ok := colornames.Map[string(c)]
	return rgb, ok
}

// Colors lists the CSS colours, each once, in alphabetical order.
func Colors() []Color {
	colors := []Color{rebeccaPurple}
	for _, name := range colornames.Names {
		c, _ := ParseColor(name)
		colors = append(colors, c)
	}
	slices.Sort(colors)
	return slices.Compact(colors)
}
