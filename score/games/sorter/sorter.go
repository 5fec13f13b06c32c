// Package sorter referees Paint Factory Color Sorter, by the Color deck's sheet
// and the rulings in [rules.Table]'s package.
//
// A turn is any steals ("Ann steals red") and then a lay ("Ann red", "Ann rainbow
// red") or "Ann pass". An entry may hold several turns, or part of one. The total
// is the number of sets, and "Ann wins" finishes at once. The options are sets
// and colors.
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
		Asks:       "red, rainbow red, steals red, pass or wins",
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
func (h *House) Open(lineup score.Lineup) (score.Table, error) {
	players := lineup.Players
	return score.Seated(&referee{
		House:  *h,
		table:  rules.NewTable(len(players), int(h.Sets)),
		ledger: turns.NewLedger(len(players), h.Sets),
		stolen: make([]int, len(players)),
	}), nil
}

// A Stack is one player's cards of one colour.
type Stack = rules.Stack

// A Board is the cards on the table.
type Board struct {
	// Open and Sets hold each seat's open colours and finished sets.
	Open, Sets [][]Stack
}

// IsBoard implements [score.Board].
func (Board) IsBoard() {}
