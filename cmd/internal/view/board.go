package view

import (
	chips "github.com/colorama/colorama/rules/fundex"
	colors "github.com/colorama/colorama/rules/sorter"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/fundex"
	"github.com/colorama/colorama/score/games/runner"
	"github.com/colorama/colorama/score/games/sorter"
)

// A Bank is the Fundex sheet.
type Bank struct {
	// Sheet is nil while the table only counts its stacks.
	Sheet map[chips.Space]chips.Pile `json:"sheet"`
	// Unaccounted is the chips handed out less those present.
	Unaccounted chips.Pile `json:"unaccounted"`
}

// A Stack is a Fundex player's chips, and what they are worth.
type Stack struct {
	Chips score.Maybe[chips.Pile] `json:"chips"`
	Value score.Points            `json:"value"`
}

// Colors are a sorter player's cards on the table.
type Colors struct {
	Open map[colors.Color]OpenColor `json:"open"`
}

// An OpenColor is a colour being collected. Cards includes the rainbows.
type OpenColor struct {
	Cards    int `json:"cards"`
	Rainbows int `json:"rainbows"`
}

// A Runner is a player's starting card in the ring, and the one they stand on.
type Runner struct {
	Start int `json:"start"`
	At    int `json:"at"`
}

// setBoardFields puts a game's board into the fields that JSON has for it.
// Screens draw from the board itself.
func (v *Game) setBoardFields(g *score.Game) {
	switch board := g.Sheet.Board.(type) {
	case fundex.Board:
		v.Bank = &Bank{Unaccounted: board.Unaccounted}
		if board.Spaces.Known {
			v.Sheet = map[chips.Space]chips.Pile{}
			for _, space := range chips.Spaces() {
				v.Sheet[space] = board.Spaces.Value[space]
			}
		}
		for i, finish := range g.Finishes {
			v.Players[i].Stack = &Stack{board.Stacks[finish.Seat], board.Values[finish.Seat]}
		}
	case sorter.Board:
		for i, finish := range g.Finishes {
			cards := &Colors{map[colors.Color]OpenColor{}}
			for _, stack := range board.Open[finish.Seat] {
				cards.Open[stack.Color] = OpenColor{stack.Cards, stack.Rainbows}
			}
			v.Players[i].Colors = cards
		}
	case runner.Board:
		v.Ring = board.Ring
		for i, finish := range g.Finishes {
			v.Players[i].Runner = &Runner{board.Starts[finish.Seat], board.At[finish.Seat]}
		}
	}
}
