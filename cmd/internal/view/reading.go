package view

import (
	"github.com/colorama/colorama/db/exchange/sheet"
	"github.com/colorama/colorama/score"
)

// A Reading says how a sheet was read.
type Reading struct {
	// Columns, Rows and NoHeadings are the flags that read it so again.
	Columns    string     `json:"columns"`
	Rows       sheet.Rows `json:"rows"`
	NoHeadings bool       `json:"noHeadings"`
	// Words says the same in a sentence.
	Words      string      `json:"words"`
	PassedOver []string    `json:"passedOver"`
	Titles     []Direction `json:"titles"`
	First      []SheetGame `json:"first"`
}

// A Direction is the way that a title's scores run.
type Direction struct {
	Title   score.Name `json:"title"`
	LowWins bool       `json:"lowWins"`
}

// A SheetGame is a game as it was read, before it is stored.
type SheetGame struct {
	Date    score.Date  `json:"date,omitzero"`
	Title   score.Name  `json:"title"`
	Players []SheetSeat `json:"players"`
}

// A SheetSeat is how one player, or one side, came out of such a game.
type SheetSeat struct {
	Name  score.Name               `json:"name"`
	Total score.Maybe[score.Total] `json:"total"`
	Place score.Place              `json:"place"`
}

// NewReading presents the account of a sheet.
func NewReading(a sheet.Account) *Reading {
	r := &Reading{
		Columns: a.Columns, Rows: a.Rows, NoHeadings: a.NoHeadings, Words: a.Words,
		PassedOver: append([]string{}, a.PassedOver...), Titles: []Direction{}, First: []SheetGame{},
	}
	for _, title := range a.Titles {
		r.Titles = append(r.Titles, Direction(title))
	}
	for _, game := range a.First {
		g := SheetGame{Date: game.Date, Title: game.Result.Title}
		for seat, placing := range game.Result.Placings {
			g.Players = append(g.Players, SheetSeat{game.Sides[seat].Name(), placing.Total, placing.Place})
		}
		r.First = append(r.First, g)
	}
	return r
}

// Flags is the action of importing the sheet again, with its reading stated.
func (r Reading) Flags() score.Action {
	return sheet.Reading{Columns: r.Columns, Rows: r.Rows, NoHeadings: r.NoHeadings}.Flags(score.Again)
}
