package grid

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"iter"
	"strings"

	"github.com/colorama/colorama/db/exchange/internal/cell"
	"github.com/colorama/colorama/score"
)

// maxLine bounds a line, whose every separator costs memory while it is split.
const maxLine = 1 << 20

// Delimited gives a grid for each separator that text could have.
func Delimited(text []byte) ([]Grid, error) {
	text = withLineFeeds(text)
	number := 0
	for line := range bytes.Lines(text) {
		if number++; len(line) > maxLine {
			return nil, score.Unclear("Row %d is too long to be a row of a sheet.", number).Try("Check that this is the right file.")
		}
	}
	separators := "\t;|," // a tie goes to the first, and it is commas that turn up inside cells
	first, _, _ := bytes.Cut(text, []byte("\n"))
	if named, ok := strings.CutPrefix(strings.ToLower(strings.Trim(string(first), "\"\r")), "sep="); ok && named != "" {
		separators, text = string([]rune(named)[0]), text[len(first):]
	}
	var grids []Grid
	for _, separator := range separators {
		grids = append(grids, Grid{Separator: separator, Epoch: cell.From1900, Rows: split(text, separator), text: text})
	}
	return grids, nil
}

// withLineFeeds turns each carriage return that ends a line by itself into a line feed.
func withLineFeeds(text []byte) []byte {
	if bytes.Count(text, []byte("\r")) == bytes.Count(text, []byte("\r\n")) {
		return text
	}
	text = bytes.Clone(text)
	for i, b := range text {
		if b == '\r' && !bytes.HasPrefix(text[i+1:], []byte("\n")) {
			text[i] = '\n'
		}
	}
	return text
}

// CheckSize refuses text that is past the bounds, keeping none of its rows. A
// workbook's cells are counted before its first row is given.
func (g Grid) CheckSize() error {
	lines := bytes.Count(g.text, []byte("\n")) + 1
	if lines <= MaxRows && lines+bytes.Count(g.text, []byte(string(g.Separator))) <= MaxCells {
		return nil
	}
	for _, err := range g.Rows {
		if err != nil {
			return err
		}
	}
	return nil
}

func split(text []byte, separator rune) iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		reader, out := newReader(text, separator), sender{yield: yield}
		for {
			start := reader.InputOffset()
			cells, err := reader.Read()
			if errors.Is(err, io.EOF) {
				return
			}
			var number int
			if err == nil {
				number, _ = reader.FieldPos(0)
			} else if fault, ok := errors.AsType[*csv.ParseError](err); ok {
				number = fault.StartLine
			}
			// Quotes inside a cell are harmless. Leniency for the whole file
			// would let one open quote swallow every row after it.
			if errors.Is(err, csv.ErrBareQuote) {
				lenient := newReader(text[start:reader.InputOffset()], separator)
				lenient.LazyQuotes = true
				cells, err = lenient.Read()
			}
			if err != nil {
				yield(Row{}, score.Unclear("Row %d cannot be split into cells: %v.", max(number, 1), cause(err)).
					Try("Put a cell that has quotes in it between quotes, and double the inner ones."))
				return
			}
			if !out.send(number, cells) {
				return
			}
		}
	}
}

func newReader(text []byte, separator rune) *csv.Reader {
	reader := csv.NewReader(bytes.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.ReuseRecord = separator, -1, true
	reader.TrimLeadingSpace = separator != '\t'
	return reader
}

func cause(err error) string {
	if errors.Is(err, csv.ErrQuote) {
		return "a quote is not closed where its cell ends"
	}
	return err.Error()
}
