// Package exchange turns files into games, and games into files: our own JSON,
// spreadsheets (CSV, TSV and xlsx, long or wide) and BG Stats exports.
//
// A file is read whole or refused whole. Where it can be taken in two ways,
// the refusal names the row, the cause and the fix; nothing is guessed.
package exchange

import (
	"slices"

	"github.com/colorama/colorama/db/exchange/internal/cell"
	"github.com/colorama/colorama/score"
)

// MaxFile is the size in bytes from which [Read] refuses a file.
const MaxFile = 256 << 20

// Options settle what a file leaves open.
type Options struct {
	// Sheet names the sheet of a workbook.
	Sheet string
	// Encoding names the encoding of text that has no byte-order mark.
	Encoding  string
	DateOrder DateOrder
	// DateGiven says that the user has chosen a date for undated games, so that
	// a blank among dates calls for no note.
	DateGiven bool
	// Ignore lists the headings of columns to pass over.
	Ignore []string
	// LowWins makes the lowest score the best in a sheet.
	LowWins bool
	// Game takes only one game's plays, and names the game of a sheet that does not.
	Game score.Name
	// Catalog gives the league's names for games. Its first is the default.
	Catalog score.Catalog
}

// A File is what was read: an archive, or else plays.
type File struct {
	Plays   []Play
	Archive *Archive
	Skipped []Skip
	// Notes tell of choices made in reading, such as columns not taken for players.
	Notes []string
}

// A Play is the result of one game.
type Play struct {
	// UID, League and Date are zero unless the file states them.
	UID    score.UID
	League score.Name
	Date   score.Date
	// Label is what a sheet calls the game, such as its match and table.
	Label   string
	Players []score.Name
	Result  score.Result
	// Where finds the game in its file, as in "row 12".
	Where string
}

// A Skip is a game that was left out. Games left out for one reason share a Why.
type Skip struct{ What, Why string }

// A DateOrder says how to read a date such as 01/02/2027. Empty is not known.
type DateOrder = cell.Order

// The orders.
const (
	DayFirst   = cell.DayFirst
	MonthFirst = cell.MonthFirst
)

// ParseDate reads a date in any common spelling. One whose day and month
// cannot be told apart needs an order.
func ParseDate(text string, order DateOrder) (score.Date, error) {
	calendar, err := cell.NewCalendar(order, cell.NoSerials, slices.Values([]string{text}))
	if err != nil {
		return 0, err
	}
	return calendar.Date(text)
}

// ParseScore reads a score such as 21.5, or 1,210 with its comma for thousands.
func ParseScore(text string) (score.Total, error) { return cell.Decimal.Score(text) }
