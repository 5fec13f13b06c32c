// Package exchange turns files into games, and games into files. It reads and
// writes our own JSON archive, reads the plays logged in BG Stats and on
// BoardGameGeek, and writes spreadsheets, which package sheet reads.
//
// A file is read whole or refused whole. Where it can be taken in two ways,
// the refusal names the row, the cause and the fix; nothing is guessed.
package exchange

import (
	"fmt"
	"slices"
	"strings"

	"github.com/google/uuid"

	"github.com/colorama/colorama/db/exchange/internal/cell"
	"github.com/colorama/colorama/score"
)

// MaxFile is the size in bytes from which [Open] refuses a file.
const MaxFile = 256 << 20

// Options settle what a file leaves open.
type Options struct {
	// Encoding names the encoding of text that has no byte-order mark.
	Encoding  string
	DateOrder DateOrder
	// DateGiven says that the user has chosen a date for undated games, so that
	// a blank among dates calls for no note.
	DateGiven bool
	// LowWins is the direction that the user has chosen for every title. Without
	// it, Lowest says which titles the lowest score wins.
	LowWins score.Maybe[bool]
	Lowest  func(title score.Name) bool
	// Game takes only the games of one title, and names those of a sheet that does not.
	Game score.Name
	// Catalog gives the league's names for games. Its first is the default.
	Catalog score.Catalog
}

// LowestWins is a title's direction, where the file does not state it.
func (o Options) LowestWins(title score.Name) bool {
	if o.LowWins.Known || o.Lowest == nil {
		return o.LowWins.Value
	}
	return o.Lowest(title)
}

// A File is what was read: an archive, or else games.
type File struct {
	Games   []Game
	Archive *Archive
	// Verbatim is set for a sheet that we exported, in which a name with a plus
	// in it is one player.
	Verbatim bool
	Skipped  []Skip
	// Notes tell of choices made in reading, such as columns not taken for players.
	Notes []string
}

// A Game is a finished game as a sheet or another app tells it: only its result.
type Game struct {
	// UID, League and Date are zero unless the file states them.
	UID    score.UID
	League score.Name
	Date   score.Date
	// Label is what a sheet calls the game, such as its match and table.
	Label string
	// Sides has an item for each of the result's placings.
	Sides  []Side
	Result score.Result
	// Where finds the game in its file, as in "row 12".
	Where string
}

// A Side is the names of one player or of partners. A name such as Ann+Cy is
// left whole, since only a store knows whether one player is called that.
type Side []score.Name

// Name joins the names of partners.
func (s Side) Name() score.Name {
	if len(s) == 1 {
		return s[0]
	}
	return score.Name(strings.Join(score.Spelt(s), score.Plus))
}

// A Skip is a game that was left out. Games left out for one reason share a Why.
type Skip struct{ What, Why string }

// Why the games of any kind of file are skipped.
const (
	WhyOtherGame = "another game"
	WhyTooFew    = "fewer than two named players"
	WhyNoResult  = "no result"
	WhyNobodyWon = "nobody won"
)

// UIDOf is text as a UID, or empty if it is not a UUID.
func UIDOf(text string) score.UID {
	if len(text) != len("00000000-0000-0000-0000-000000000000") || uuid.Validate(text) != nil {
		return ""
	}
	return score.UID(strings.ToLower(text))
}

// At says where in a file a refusal applies.
func At(where string, err error) error {
	refusal := *score.AsRefusal(err)
	refusal.What, refusal.Illegal = where+": "+refusal.What, false
	return &refusal
}

// Some lists the first few items, and counts the rest.
func Some[S ~string](items []S) string {
	const most = 6
	if len(items) > most {
		items = append(slices.Clone(items[:most-1]), S(fmt.Sprintf("%d more", len(items)-most+1)))
	}
	return score.List(items, "and")
}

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
		return 0, score.Unclear("%s", score.AsRefusal(err).What).Try("Type the year, month and day, as in 2027-01-02.")
	}
	return calendar.Date(text)
}

// ParseScore reads a score such as 21.5, or 1,210 with its comma for thousands.
func ParseScore(text string) (score.Total, error) { return cell.Decimal.Score(text) }
