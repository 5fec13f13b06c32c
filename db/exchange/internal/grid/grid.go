// Package grid streams the rows of delimited text and of workbooks.
package grid

import (
	"iter"
	"strings"
	"unicode"

	"github.com/colorama/colorama/db/exchange/internal/cell"
	"github.com/colorama/colorama/score"
)

// The bounds on a grid. Empty rows do not count.
const (
	MaxColumns = 1024
	MaxRows    = 2_000_000
	MaxCells   = 20_000_000
)

// A Grid is one way to take a file as rows: a sheet of a workbook, or text
// split at one separator.
type Grid struct {
	// Sheet is set for a workbook, and Separator for text.
	Sheet     string
	Separator rune
	Epoch     cell.Epoch
	// Rows gives the rows that are not empty, from the top each time.
	Rows iter.Seq2[Row, error]
	// text is what is split, and is nil for a workbook.
	text []byte
}

// A Row holds trimmed cells, the last of which is not empty. They are
// overwritten by the next row.
type Row struct {
	Number int
	Cells  []string
	// Fields counts the cells as the file has them, empty ones at the end too.
	Fields int
}

// A sender tidies the rows of one pass over a grid, and holds them to the bounds.
type sender struct {
	yield       func(Row, error) bool
	rows, cells int
}

// send yields a row, unless it is empty. It reports whether to go on.
func (s *sender) send(number int, cells []string) bool {
	width := 0
	for i, text := range cells {
		if cells[i] = trim(text); cells[i] != "" {
			width = i + 1
		}
	}
	if width == 0 {
		return true
	}
	switch s.rows, s.cells = s.rows+1, s.cells+len(cells); {
	case width > MaxColumns:
		s.yield(Row{}, tooWide(number))
	case s.rows > MaxRows:
		s.yield(Row{}, tooMany(MaxRows, "rows"))
	case s.cells > MaxCells:
		s.yield(Row{}, tooMany(MaxCells, "cells"))
	default:
		return s.yield(Row{number, cells[:width], len(cells)}, nil)
	}
	return false
}

func trim(text string) string {
	if shows := func(b byte) bool { return ' ' < b && b <= '~' }; text == "" || shows(text[0]) && shows(text[len(text)-1]) {
		return text
	}
	return strings.TrimFunc(text, func(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' })
}

func tooWide(row int) error {
	return score.Unclear("Row %d has more than %d columns.", row, MaxColumns).Try("Delete the columns that hold no results.")
}

func tooMany(limit int, things string) error {
	return score.Unclear("The sheet has more than %d,000,000 %s, which is the limit.", limit/1_000_000, things).Try("Split it into smaller files.")
}
