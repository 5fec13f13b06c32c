package text

import (
	"fmt"
	"slices"
	"strings"

	"github.com/colorama/colorama/cmd/internal/view"
	chips "github.com/colorama/colorama/rules/fundex"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/fundex"
)

// boxRoom is the inside of a space on the drawn sheet, at its widest.
const boxRoom = 22

func (s *Screen) fundexLayout(g view.Game, board fundex.Board) layout {
	return layout{
		total: "Total", midHand: board.InDeal && g.Status == score.Open,
		beside: func(int) []column {
			stacks := left("Stack", g.Players, func(p view.Player) string {
				return known(board.Stacks[p.Seat], s.pile, "worth "+number(board.Values[p.Seat]))
			})
			// Stacks that have just been counted are on the sheet already, as the deal's scores.
			if !board.Spaces.Known && !slices.ContainsFunc(g.Players, func(p view.Player) bool {
				return g.Hands() == 0 || p.Scores[g.Hands()-1].Value != board.Values[p.Seat]
			}) {
				stacks.cells = nil
			}
			return []column{stacks.ifRoom(), s.bars(g, (s.Width-barRoom)/6)}
		},
		below: func() { s.spaces(board) },
	}
}

func chipStyle(c chips.Colour) style { return [...]style{yellow, red, blue}[c] }

// pile writes chips as they are typed, each in its colour.
func (s *Screen) pile(p chips.Pile) string {
	var parts []string
	for _, c := range chips.Colours() {
		if p.Of(c) != 0 {
			parts = append(parts, s.paint(chipStyle(c), fmt.Sprintf("%d%.1s", p.Of(c), c)))
		}
	}
	if parts == nil {
		return "no chips"
	}
	return strings.Join(parts, " ")
}

// spaces says what lies on the sheet.
func (s *Screen) spaces(board fundex.Board) {
	piles := []string{"On the sheet:"}
	for _, space := range chips.Spaces() {
		if pile := board.Spaces.Value[space]; board.Spaces.Known && !pile.IsZero() {
			piles = append(piles, space.Label()+" "+s.pile(pile)+",")
		}
	}
	if last := len(piles) - 1; last > 0 {
		piles[last] = strings.TrimSuffix(piles[last], ",") + "."
		s.flow("", piles)
	}
	s.unaccounted(board.Unaccounted)
}

func (s *Screen) unaccounted(difference chips.Pile) {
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
	board, _ := g.Board.(fundex.Board)
	s.heading(g)
	if board.Spaces.Known {
		var cells []string
		for _, space := range chips.Spaces() {
			cells = append(cells, s.box(space, board.Spaces.Value[space]))
		}
		s.boxes(slices.Collect(slices.Chunk(cells, 3)))
	} else {
		s.Say("The sheet is not known, since the stacks were counted. To track it again, recount every stack.")
	}
	columns := []column{names("", g.Players, func(p view.Player) score.Name { return p.Name })}
	for _, c := range chips.Colours() {
		columns = append(columns, right(c.String(), g.Players, func(p view.Player) string {
			return s.paint(chipStyle(c), known(board.Stacks[p.Seat], func(pile chips.Pile) string { return number(pile.Of(c)) }, "?"))
		}))
	}
	s.columns(append(columns,
		right("worth", g.Players, func(p view.Player) string { return s.paint(bold, number(board.Values[p.Seat])) }))...)
	s.unaccounted(board.Unaccounted)
	s.verdict(g)
	s.Offer("If the table differs, see recount in", score.Do("rules", "fundex"))
}

// box is a space's label, its chips one by one if they fit, and their count.
func (s *Screen) box(space chips.Space, pile chips.Pile) string {
	inside := min((s.Width-len("|  |  |  |"))/3, boxRoom)
	drawn, count := " ", s.paint(dim, "empty")
	if !pile.IsZero() {
		if count = pile.Words(); width(count) > inside {
			count = clip(pile.String(), inside)
		}
	}
	if 0 < pile.Count() && int(pile.Count()) <= inside {
		drawn = ""
		for _, c := range chips.Colours() {
			drawn += s.paint(chipStyle(c), strings.Repeat([...]string{"○", "●", "◆"}[c], int(pile.Of(c))))
		}
	}
	label := spaces((inside-width(space.Label()))/2) + s.paint(bold, space.Label())
	return pad(label, inside) + "\n" + drawn + "\n" + count
}
