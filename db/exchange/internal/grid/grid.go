// Package grid streams the rows of delimited text and of workbooks.
package grid

import (
	"iter"
	"strings"
	"unicode"

	"github.com/colorama/colorama/db/exchange/internal/cell"
	"github.com/colorama/colorama/score"
)

// MaxColumns bounds the width of a grid.
const MaxColumns = 1024

// A Grid is one way to take a file as rows: a sheet of a workbook, or text
// split at one separator.
type Grid struct {
	// Sheet is set for a workbook, and Separator for text.
	Sheet     string
	Separator rune
	Epoch     cell.Epoch
	// Rows gives the rows that are not empty, from the top each time.
	Rows iter.Seq2[Row, error]
}

// A Row holds trimmed cells, the last of which is not empty. They are
// overwritten by the next row.
type Row struct {
	Number int
	Cells  []string
	// Fields counts the cells as the file has them, empty ones at the end too.
	Fields int
}

// send tidies a row and yields it, unless it is empty. It reports whether to go on.
func send(yield func(Row, error) bool, number int, cells []string) bool {
	width := 0
	for i, text := range cells {
		if cells[i] = trim(text); cells[i] != "" {
			width = i + 1
		}
	}
	if width > MaxColumns {
		yield(Row{}, tooWide(number))
		return false
	}
	return width == 0 || yield(Row{number, cells[:width], len(cells)}, nil)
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
