// Package sheet reads games from a spreadsheet: CSV, TSV or xlsx.
//
// A sheet is read through one value, its [Reading]. Flags state one, or else the
// headings suggest one, and the reader only follows it. Where there are two
// readings or none, the sheet is refused with the flags for each likely one.
//
// The guessing is all in the files named guess*.go.
package sheet

import (
	"errors"
	"fmt"
	"slices"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/db/exchange/internal/grid"
	"github.com/colorama/colorama/score"
)

// Options settle what a sheet leaves open.
type Options struct {
	exchange.Options
	// Reading is as much of one as has been stated.
	Reading
	// Sheet names the sheet of a workbook.
	Sheet string
	// Ignore lists columns to pass over, by heading or by letter.
	Ignore []string
}

// An Account says how a sheet was read.
type Account struct {
	// Reading is whole: stating it reads the sheet in the same way.
	Reading
	// Words says the same in a sentence.
	Words      string
	PassedOver []string
	// Titles has each title of the games, once for each way that it runs.
	Titles []Direction
	// First holds the first three games.
	First []exchange.Game
}

// A Direction is the way that a title's scores run.
type Direction struct {
	Title   score.Name
	LowWins bool
}

// Read reads a sheet. Every error is a [score.Refusal], whose cause is an
// [Undecided] if what the sheet lacks is a reading.
func Read(src exchange.Source, opts Options) (exchange.File, Account, error) {
	stated, err := opts.parse()
	if err != nil {
		return exchange.File{}, Account{}, err
	}
	b, err := open(src, stated, opts)
	if err != nil {
		return exchange.File{}, Account{}, err
	}
	r, err := guesser{b, opts}.read(stated)
	if err != nil {
		return exchange.File{}, Account{}, err
	}
	r.file.Notes = append(b.notes, r.file.Notes...)
	return r.file, r.account(), nil
}

// open finds a sheet's headings, and loads the rows below them.
func open(src exchange.Source, stated []clause, opts Options) (_ *body, err error) {
	var grids []grid.Grid
	switch {
	case src.Format == exchange.Workbook:
		grids, err = grid.Workbook(src.Data, opts.Sheet)
	case opts.Sheet != "":
		err = score.Unclear("Only an xlsx workbook has sheets to choose from.").Try("Leave out --sheet.")
	default:
		grids, err = grid.Delimited(src.Data)
	}
	if err != nil {
		return nil, err
	}
	h, err := findHeadings(grids, stated, opts)
	if err != nil {
		return nil, err
	}
	b, err := load(h)
	if err != nil {
		return nil, err
	}
	if len(grids) > 1 && h.grid.Sheet != "" {
		b.notes = append(b.notes, fmt.Sprintf("Only the sheet %s was read.", printable(h.grid.Sheet)))
	}
	if b.above > 0 {
		b.notes = append(b.notes, fmt.Sprintf("What is above row %d was passed over.", h.Number))
	}
	return b, b.ignore(opts.Ignore)
}

func (r *reader) account() Account {
	a := Account{Reading: r.reading(), Words: r.words(), First: r.file.Games[:min(len(r.file.Games), 3)]}
	for _, c := range r.columns {
		if r.roles[c.index] == "" && len(c.values) > 0 {
			a.PassedOver = append(a.PassedOver, c.String())
		}
	}
	met := map[Direction]bool{}
	for _, g := range r.file.Games {
		if d := (Direction{g.Result.Title, g.Result.LowWins}); !met[d] {
			met[d], a.Titles = true, append(a.Titles, d)
		}
	}
	return a
}

// errShape is the cause of refusing rows that do not fall into games, which
// another reading may put right.
var errShape = errors.New("the rows do not fall into games")

func misshapen(format string, args ...any) *score.Refusal {
	refusal := score.Unclear(format, args...)
	refusal.Cause = errShape
	return refusal
}

// printable makes text from a file fit to stand in a message.
func printable(text string) string {
	runes := []rune(text)
	runes = runes[:min(len(runes), score.MaxName)]
	return string(slices.DeleteFunc(runes, score.IsControl))
}

// where is the items that pass a test.
func where[T any](items []T, is func(T) bool) (passed []T) {
	for _, item := range items {
		if is(item) {
			passed = append(passed, item)
		}
	}
	return passed
}

func count[T any](items []T, is func(T) bool) (n int) {
	for _, item := range items {
		if is(item) {
			n++
		}
	}
	return n
}

// oneOf reports whether text is in a list, however it is spelt.
func oneOf(text string, list ...string) bool {
	return slices.ContainsFunc(list, func(item string) bool { return score.Fold(item) == score.Fold(text) })
}
