package page

import (
	"fmt"
	"slices"

	"github.com/colorama/colorama/cmd/internal/view"
	chips "github.com/colorama/colorama/rules/fundex"
	colors "github.com/colorama/colorama/rules/sorter"
	"github.com/colorama/colorama/score/games/fundex"
	"github.com/colorama/colorama/score/games/runner"
	"github.com/colorama/colorama/score/games/sorter"
)

// A phoneBoard is what a game's keys are made from.
type phoneBoard struct {
	// Spaces are those of the Fundex sheet, unless the table only counts its stacks.
	Spaces []phoneSpace `json:"spaces,omitempty"`
	// Colors are all that the sorter's deck may have.
	Colors []phoneColor `json:"colors,omitempty"`
}

type phoneSpace struct {
	Word     chips.Space `json:"word"`
	Label    string      `json:"label"`
	ForCards bool        `json:"forCards"`
	Pile     chips.Pile  `json:"pile"`
}

// A phoneColor is a colour, and what the player whose turn it is may do with it.
type phoneColor struct {
	Name    colors.Color `json:"name"`
	Fill    string       `json:"fill,omitempty"`
	Rare    bool         `json:"rare,omitempty"`
	Lay     bool         `json:"lay,omitempty"`
	Rainbow bool         `json:"rainbow,omitempty"`
	Steal   bool         `json:"steal,omitempty"`
}

type phoneStack struct {
	Name     colors.Color `json:"name"`
	Fill     string       `json:"fill,omitempty"`
	Cards    int          `json:"cards"`
	Rainbows int          `json:"rainbows"`
}

// everydayColors have keys from the start at a table that has not named its own.
// They are our choice: the rule sheet does not list the deck's.
var everydayColors = []colors.Color{
	"red", "orange", "yellow", "lime", "green", "teal", "lightblue", "blue", "purple", "pink", "brown", "gray", "black",
}

func (p *PhoneGame) drawBoard(g view.Live) {
	switch board := g.Board.(type) {
	case fundex.Board:
		for _, space := range chips.Spaces() {
			if board.Spaces.Known {
				p.Spaces = append(p.Spaces, phoneSpace{space, space.Label(), space.ForCards(), board.Spaces.Value[space]})
			}
		}
		for i, player := range g.Players {
			p.Players[i].Chips = board.Stacks[player.Seat]
			p.Players[i].Holding = fmt.Sprintf("stack %d", board.Values[player.Seat])
		}
	case sorter.Board:
		p.Colors = phoneColors(board)
		for i, player := range g.Players {
			for _, stack := range board.Open[player.Seat] {
				p.Players[i].Stacks = append(p.Players[i].Stacks, phoneStack{stack.Color, phoneFill(stack.Color), stack.Cards, stack.Rainbows})
			}
		}
	case runner.Board:
		for i, player := range g.Players {
			p.Players[i].Holding = fmt.Sprintf("on card %d", board.At[player.Seat])
		}
	}
}

func phoneColors(board sorter.Board) []phoneColor {
	deck := board.Palette
	if len(deck) == 0 {
		deck = slices.Concat(everydayColors, colors.Colors())
	}
	var listed []phoneColor
	for i, color := range deck {
		if slices.Index(deck, color) < i {
			continue
		}
		listed = append(listed, phoneColor{
			Name: color, Fill: phoneFill(color),
			Rare: len(board.Palette) == 0 && i >= len(everydayColors) && !slices.Contains(board.Seen, color),
			Lay:  slices.Contains(board.Lay, color), Rainbow: slices.Contains(board.Rainbow, color), Steal: slices.Contains(board.Steal, color),
		})
	}
	return listed
}

// phoneFill is empty for a table's own name for a colour.
func phoneFill(color colors.Color) string {
	if _, css := color.RGB(); css {
		return string(color)
	}
	return ""
}
