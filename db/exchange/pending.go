package exchange

import (
	"errors"
	"io"
	"iter"

	"github.com/colorama/colorama/score"
)

// A DateOrder says whether the day or the month comes first.
type DateOrder string

// The orders.
const (
	DayFirst   DateOrder = "dmy"
	MonthFirst DateOrder = "mdy"
)

// Read reads a file.
func Read(string, []byte, Options) (File, error) { return File{}, errors.ErrUnsupported }

// WriteCSV writes plays.
func WriteCSV(io.Writer, iter.Seq2[Play, error]) error { return errors.ErrUnsupported }

// WriteXLSX writes plays.
func WriteXLSX(io.Writer, iter.Seq2[Play, error]) error { return errors.ErrUnsupported }

// ParseDate reads a date.
func ParseDate(text string, _ DateOrder) (score.Date, error) { return score.ParseDate(text) }

// ParseScore reads a score.
func ParseScore(text string) (score.Total, error) {
	n, err := score.ParseNumber(text)
	return score.Total(n), err
}
