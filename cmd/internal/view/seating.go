package view

import (
	"slices"

	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/seating"
)

// A Seating is who sits where in a round of a club night, and in those to come.
type Seating struct {
	League score.Name `json:"league"`
	Date   score.Date `json:"date"`
	Game   score.Name `json:"game"`
	Round  int        `json:"round"`
	Tables []Table    `json:"tables"`
	// Plan is this round and those to come: the names at each table of each.
	Plan [][][]score.Name `json:"plan"`
	// Repeats adds up, for each pair, tonight's meetings after their first.
	Repeats int `json:"repeats"`
	// Present counts the seats of the rounds to come.
	Present int `json:"present"`
	// Started is false if the round was being played already.
	Started    bool         `json:"started"`
	NewPlayers []score.Name `json:"newPlayers,omitempty"`
	DryRun     bool         `json:"dryRun,omitempty"`
	Noted

	// Title is the game's name in a heading.
	Title string `json:"-"`
	// Replanned is set if the rounds to come are new.
	Replanned bool `json:"-"`
}

// A Table is one of a round's, and its game.
type Table struct {
	Table   int          `json:"table"`
	ID      score.GameID `json:"id"`
	Players []score.Name `json:"players"`
}

// NewSeating presents the last round that a night has started.
func NewSeating(l score.League, night db.Night) Seating {
	rounds := slices.Concat(night.Played, night.Planned)
	v := Seating{League: l.Name, Date: night.Date, Game: night.Game, Round: len(night.Played), Repeats: seating.Repeats(rounds), Present: night.Present}
	for _, round := range rounds[v.Round-1:] {
		tables := make([][]score.Name, len(round))
		for i, table := range round {
			for _, side := range night.Roster(table) {
				tables[i] = append(tables[i], side.Name())
			}
		}
		v.Plan = append(v.Plan, tables)
	}
	for i, id := range night.Games {
		v.Tables = append(v.Tables, Table{i + 1, id, v.Plan[0][i]})
	}
	return v
}
