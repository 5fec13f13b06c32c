// Package sorter referees Paint Factory Color Sorter, by the Color deck's sheet
// and the rulings in [rules.Table]'s package.
//
// A turn is any steals ("Ann steals red") and then a lay ("Ann red", "Ann rainbow
// red") or "Ann pass". An entry may hold several turns, or part of one. The total
// is the number of sets, and "Ann wins" finishes at once. Words with no name
// are by whoever has the turn, and "Ann set" is for a table that types no moves.
// The options are sets and colors.
package sorter

import (
	rules "github.com/colorama/colorama/rules/sorter"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/internal/turns"
)

// Kind describes the game.
func Kind() *score.Kind {
	return &score.Kind{
		Name:       "sorter",
		Title:      "Paint Factory Color Sorter",
		MinPlayers: turns.MinPlayers,
		MaxPlayers: turns.MaxPlayers,
		Hand:       "turn",
		Lead:       "plays",
		Turns:      true,
		Idiom:      idiom,
		Asks:       "red, rainbow red, steals red, pass, set or wins",
		Classify:   classify,
		House:      func(int) score.House { return &House{Sets: rules.DefaultSets} },
	}
}

// A House is the game's house rules.
type House struct {
	// Sets is the number of sets that win.
	Sets   score.Points
	Colors Palette
}

// Options implements [score.House].
func (h *House) Options() []score.Option {
	return []score.Option{
		{Name: "sets", Help: "the sets that win", Value: score.Between(&h.Sets, 1, rules.DeckColors)},
		{Name: "colors", Help: "the colours of your deck, as in red,sky,mint", Value: &h.Colors},
	}
}

// Open implements [score.House].
func (h *House) Open(lineup score.Lineup) (score.AnyReferee, error) {
	players := lineup.Players
	ledger, err := turns.NewLedger(lineup, h.Sets, set)
	return score.Wrap(&referee{
		House:  *h,
		table:  rules.NewTable(len(players), int(h.Sets)).From(int(lineup.Dealer)),
		ledger: ledger,
		stolen: make([]int, len(players)),
	}), err
}

// A Stack is one player's cards of one colour.
type Stack = rules.Stack

// A Board is the cards on the table.
type Board struct {
	// Open and Sets hold each seat's open colours and finished sets.
	Open, Sets [][]Stack
	// Lay, Rainbow and Steal are the colours with which whoever has the turn may do each.
	Lay, Rainbow, Steal []rules.Color
	// Seen are the colours laid so far, and Palette the table's own, if it has any.
	Seen, Palette []rules.Color
	// Turn is the number of the turn to come.
	Turn int
}

// IsBoard implements [score.Board].
func (Board) IsBoard() {}
