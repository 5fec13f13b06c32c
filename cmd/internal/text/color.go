package text

import (
	"fmt"
	"strings"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/rules/sorter"
)

// colors draws each sorter player's open colours, and names their sets.
func (s *Screen) colors(g view.Game) []column {
	return []column{
		left("Open (■ a card, * a rainbow)", g.Players, func(p view.Player) string {
			var stacks []string
			for _, stack := range p.Stacks {
				cards := s.paint(swatch(stack.Color), strings.Repeat("■", stack.Cards-stack.Rainbows)) +
					s.paint(bold, strings.Repeat("*", stack.Rainbows)) + s.paint(dim, strings.Repeat(blank, sorter.SetSize-stack.Cards))
				stacks = append(stacks, cards+" "+pad(clip(stack.Color, 15), 8))
			}
			return strings.TrimSpace(strings.Join(stacks, "  "))
		}),
		left("Put aside", g.Players, func(p view.Player) string {
			var sets []string
			for _, set := range p.Sets {
				sets = append(sets, string(set.Color))
			}
			return clip(strings.Join(sets, ", "), nameRoom)
		}).ifRoom(),
	}
}

// swatch is the nearest that the 6x6x6 cube of a terminal has to a colour.
func swatch(c sorter.Color) style {
	rgb, ok := c.RGB()
	if !ok {
		return plain
	}
	level := func(v uint8) int { return (int(v)*5 + 127) / 255 }
	return style(fmt.Sprintf("38;5;%d", 16+36*level(rgb.R)+6*level(rgb.G)+level(rgb.B)))
}

// race draws each runner's lap as a lane, in the room given.
func (s *Screen) race(g view.Game, space int) []column {
	at := right("On card", g.Players, func(p view.Player) string { return number(p.At) })
	length := min(g.Ring, space-room(at)-gutter-len("||>"))
	return []column{at, left("", g.Players, func(p view.Player) string {
		run := int(g.Progress(p) * float64(length))
		return "|" + s.paint(cyan, strings.Repeat("━", run)) + s.paint(bold, "▶") + s.paint(dim, strings.Repeat(blank, length-run)) + "|"
	})}
}
