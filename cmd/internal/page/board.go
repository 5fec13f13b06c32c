package page

import (
	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/score"
)

// What the scoreboard has room for.
const (
	boardGames     = 8
	boardStandings = 50
)

// A board is all that the scoreboard shows.
type board struct {
	League score.Name
	Games  []game
	// Unseen counts the games under way that there is no room for.
	Unseen  int
	Table   table
	Results view.History
	// Trouble is set while the file cannot be read, and the rest may be old.
	Trouble bool
}

func newBoard(s view.Scoreboard) board {
	b := board{League: s.League.Name, Table: newTable(s.Standings, boardStandings), Results: s.Results, Trouble: s.Trouble}
	for _, g := range first(s.Games, boardGames) {
		b.Games = append(b.Games, game{g.Game})
	}
	b.Unseen = len(s.Games) - len(b.Games)
	return b
}

// results reads the latest games that count.
func results(tx *db.Tx, scope view.Scope, limit int) (view.History, error) {
	scope.Filter.Counted = true
	return view.NewHistory(tx, scope, limit)
}

// A table is the top of the standings.
type table struct {
	view.Standings
	// Below counts the players left out.
	Below int
	// Columns are the games whose summed totals are shown.
	Columns []score.Name
}

func newTable(standings view.Standings, rows int) table {
	t := table{Standings: standings}
	t.Players = first(standings.Players, rows)
	t.Below = len(standings.Players) - len(t.Players)
	return t
}

// Sum is a player's summed totals in one game, or nothing if they have none.
func (table) Sum(player view.Standing, title score.Name) string {
	if total, ok := player.Totals[title]; ok {
		return total.String()
	}
	return ""
}

// first is at most n items.
func first[T any](items []T, n int) []T { return items[:min(len(items), n)] }
