package text

import (
	"fmt"
	"slices"
	"strings"

	"github.com/colorama/colorama/cmd/internal/view"
	colors "github.com/colorama/colorama/rules/sorter"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/sorter"
)

func (s *Screen) sorterLayout(g view.Game, board sorter.Board) layout {
	return layout{
		total: "Sets", goal: score.Count(g.Goal, "set"), byTurns: true,
		beside: func(room int) []column {
			room = max(room, s.Width/3) // long names give way
			return []column{
				left("Open", g.Players, func(p view.Player) string { return s.stacks(board.Open[p.Seat], room) }),
				left("Put aside", g.Players, func(p view.Player) string {
					var sets []string
					for _, set := range board.Sets[p.Seat] {
						sets = append(sets, string(set.Color))
					}
					return clip(strings.Join(sets, ", "), nameRoom)
				}).ifRoom(),
			}
		},
		below: func() {
			if slices.ContainsFunc(slices.Concat(board.Open...), func(stack colors.Stack) bool { return stack.Rainbows > 0 }) {
				s.Tip("■ is a card, and * a rainbow.")
			}
		},
	}
}

// stacks draws a player's open colours side by side or, without the room, one above the other.
func (s *Screen) stacks(open []colors.Stack, room int) string {
	var drawn []string
	for _, stack := range open {
		cards := s.paint(swatch(stack.Color), strings.Repeat("■", stack.Cards-stack.Rainbows)) +
			s.paint(bold, strings.Repeat("*", stack.Rainbows)) + s.paint(dim, strings.Repeat(blank, colors.SetSize-stack.Cards))
		drawn = append(drawn, cards+" "+clip(stack.Color, room-colors.SetSize-1))
	}
	if line := strings.Join(drawn, margin); width(line) <= room {
		return line
	}
	return strings.Join(drawn, "\n")
}

// swatch is the nearest that the 6x6x6 cube of a terminal has to a colour.
func swatch(c colors.Color) style {
	rgb, ok := c.RGB()
	if !ok {
		return plain
	}
	level := func(v uint8) int { return (int(v)*5 + 127) / 255 }
	return style(fmt.Sprintf("38;5;%d", 16+36*level(rgb.R)+6*level(rgb.G)+level(rgb.B)))
}
