package page

import (
	"cmp"
	"slices"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// What the scoreboard has room for.
const (
	boardGames     = 8
	boardStandings = 50
	boardResults   = 3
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

func readBoard(tx *db.Tx, name score.Name) (board, error) {
	l, err := tx.League(name)
	if err != nil {
		return board{}, err
	}
	sittings, err := onShow(tx, l)
	if err != nil {
		return board{}, err
	}
	b := board{League: l.Name, Unseen: max(len(sittings)-boardGames, 0)}
	for _, sitting := range sittings[:len(sittings)-b.Unseen] {
		g, err := tx.Game(sitting.ID)
		if err != nil {
			return board{}, err
		}
		b.Games = append(b.Games, game{view.NewGame(g)})
	}
	// Each table keeps its side of the screen, whichever scored last.
	slices.SortFunc(b.Games, func(x, y game) int { return cmp.Compare(x.ID, y.ID) })

	standings, err := view.NewStandings(tx, view.WholeLeague(l), view.Ranking{})
	if err != nil {
		return board{}, err
	}
	b.Table = newTable(standings, boardStandings)
	b.Results, err = results(tx, standings.Scope, boardResults)
	return b, err
}

// onShow lists the current game and those under way, the latest first. A game
// that finished beside the current one stays until its players start another,
// so that one table's next hand does not wipe the other's winner off the screen.
func onShow(tx *db.Tx, l score.League) ([]db.Sitting, error) {
	shown, err := tx.UnderWay(l)
	if err != nil {
		return nil, err
	}
	focus, err := tx.Focus(l)
	current := focus.Current.Value
	if err != nil || !focus.Current.Known || current.Status == score.Void && len(shown) > 0 {
		return shown, err
	}
	shown = slices.DeleteFunc(shown, func(s db.Sitting) bool { return s.ID == current.ID })
	shown = slices.Insert(shown, 0, current)

	others, err := tx.OtherTables(l, current)
	seated := func(seat league.Seat) bool {
		return slices.ContainsFunc(shown, func(s db.Sitting) bool { return s.Seat(seat.Player) != nil })
	}
	for _, other := range others {
		if !slices.ContainsFunc(other.Seats, seated) {
			shown = append(shown, other)
		}
	}
	return shown, err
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
