package text

import (
	"fmt"
	"slices"
	"strings"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/rules/fundex"
)

// boxRoom is the inside of a space on the drawn sheet.
const boxRoom = 22

func chipStyle(c fundex.Colour) style { return [...]style{yellow, red, blue}[c] }

// pile writes chips as they are typed, each in its colour.
func (s *Screen) pile(p fundex.Pile) string {
	var parts []string
	for _, c := range fundex.Colours() {
		if p.Of(c) != 0 {
			parts = append(parts, s.paint(chipStyle(c), fmt.Sprintf("%d%.1s", p.Of(c), c)))
		}
	}
	if parts == nil {
		return "no chips"
	}
	return strings.Join(parts, " ")
}

// stack writes a player's chips or, if only that was counted, their value.
func (s *Screen) stack(p view.Player) string {
	return known(p.Chips, s.pile, "worth "+number(p.Value))
}

// spaces says in a line what lies on the sheet.
func (s *Screen) spaces(bank view.Bank) {
	var piles []string
	for _, space := range fundex.Spaces() {
		if pile := bank.Sheet[space]; !pile.IsZero() {
			piles = append(piles, space.Label()+" "+s.pile(pile)+",")
		}
	}
	if last := len(piles) - 1; last >= 0 {
		piles[last] = strings.TrimSuffix(piles[last], ",") + "."
		label := "On the sheet: "
		for _, line := range wrap(piles, Width-len(label)) {
			s.line(label + strings.Join(line, " "))
			label = spaces(len(label))
		}
	}
	s.unaccounted(bank.Unaccounted)
}

func (s *Screen) unaccounted(difference fundex.Pile) {
	missing, extra := difference.Signs()
	if !missing.IsZero() {
		s.Say("Unaccounted for: %s missing.", missing.Words())
	}
	if !extra.IsZero() {
		s.Say("Unaccounted for: %s too many.", extra.Words())
	}
}

// Chips draws the sheet and the stacks of a Fundex game, to be compared with the table.
func (s *Screen) Chips(g view.Game) {
	s.heading(g)
	if g.Sheet == nil {
		s.Say("The sheet is not known, since the stacks were counted. To track it again, recount every stack.")
	} else {
		var cells []string
		for _, space := range fundex.Spaces() {
			cells = append(cells, s.box(space, g.Sheet[space]))
		}
		s.boxes(slices.Collect(slices.Chunk(cells, 3)))
	}
	columns := []column{left("", g.Players, func(p view.Player) string { return clip(p.Name, nameRoom) })}
	for _, c := range fundex.Colours() {
		columns = append(columns, right(c.String(), g.Players, func(p view.Player) string {
			return s.paint(chipStyle(c), known(p.Chips, func(pile fundex.Pile) string { return number(pile.Of(c)) }, "?"))
		}))
	}
	s.table(append(columns,
		right("worth", g.Players, func(p view.Player) string { return s.paint(bold, number(p.Value)) }))...)
	s.unaccounted(g.Unaccounted)
	s.verdict(g)
	s.Tip("If the table differs, type: score recount %s 5y3r kitty 4y", g.Players[0].Name.Typed())
}

// box is a space's label, its chips one by one if they fit, and their count.
func (s *Screen) box(space fundex.Space, pile fundex.Pile) string {
	chips, count := " ", s.paint(dim, "empty")
	if !pile.IsZero() {
		if count = pile.Words(); width(count) > boxRoom {
			count = clip(pile.String(), boxRoom)
		}
	}
	if 0 < pile.Count() && pile.Count() <= boxRoom {
		chips = ""
		for _, c := range fundex.Colours() {
			chips += s.paint(chipStyle(c), strings.Repeat([...]string{"○", "●", "◆"}[c], int(pile.Of(c))))
		}
	}
	margin := spaces((boxRoom - width(space.Label())) / 2)
	return pad(margin+s.paint(bold, space.Label()), boxRoom) + "\n" + chips + "\n" + count
}
