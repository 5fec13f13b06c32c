package grid

import (
	"archive/zip"
	"errors"
	"iter"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/colorama/colorama/db/exchange/internal/cell"
)

// A worksheet is one pass over the cells of a sheet.
type worksheet struct {
	*workbook
	out    sender
	merges merges
	// cells are those so far of the row with this number, up to column.
	cells          []string
	number, column int
}

// lastRow is the last that a workbook can have.
const lastRow = 1 << 20

var errEnough = errors.New("no more rows are wanted")

func (w *workbook) rows(part *zip.File) iter.Seq2[Row, error] {
	skimmed := sync.OnceValues(func() (map[position]position, error) { return skim(part) })
	return func(yield func(Row, error) bool) {
		s := worksheet{workbook: w, out: sender{yield: yield}}
		var err error
		if s.merges.corners, err = skimmed(); err == nil {
			err = walk(part, s.visit)
		}
		if err == nil {
			err = s.endRow()
		}
		if err != nil && !errors.Is(err, errEnough) {
			yield(Row{}, err)
		}
	}
}

func (s *worksheet) visit(m *markup) error {
	switch string(m.name) {
	case "row":
		if err := s.endRow(); err != nil {
			return err
		}
		before := s.number
		if s.number++; m.value("r") != "" {
			s.number, _ = strconv.Atoi(m.value("r"))
		}
		if s.number <= before || s.number > lastRow {
			return damaged()
		}
	case "c":
		s.column++
		switch text, err := s.text(m); {
		case s.column == 0:
			return damaged()
		case err != nil || text == "":
			return err
		case s.column > MaxColumns:
			return tooWide(s.number)
		default:
			s.cells = put(s.cells, s.column, text)
		}
	}
	return nil
}

// ColumnNumber is 1 for A and 27 for AA, and 0 for what is no column's letter.
func ColumnNumber(letters string) (number int) {
	for _, letter := range []byte(letters) {
		if letter |= 'a' - 'A'; letter < 'a' || letter > 'z' || len(letters) > len("XFD") {
			return 0
		}
		number = 26*number + int(letter-'a') + 1
	}
	return number
}

// ColumnLetter is the inverse of [ColumnNumber].
func ColumnLetter(number int) (letters string) {
	for ; number > 0; number = (number - 1) / 26 {
		letters = string(rune('A'+(number-1)%26)) + letters
	}
	return letters
}

// put sets the item in a column, making room for it.
func put[T any](items []T, column int, item T) []T {
	items = append(items, make([]T, max(column-len(items), 0))...)
	items[column-1] = item
	return items
}

func (s *worksheet) endRow() error {
	cells := s.cells
	if s.cells, s.column = s.cells[:0], 0; len(cells) > 0 && !s.out.send(s.number, s.merges.fill(s.number, cells)) {
		return errEnough
	}
	return nil
}

// text moves to a cell's column, and reads it as a spreadsheet would show it, but for how numbers look.
func (s *worksheet) text(m *markup) (string, error) {
	var room [len("inlineStr")]byte
	kind, style := room[:0], 0
	for name, value := range m.attributes {
		switch string(name) {
		case "r":
			digits := slices.IndexFunc(value, func(b byte) bool { return b <= '9' })
			s.column = ColumnNumber(string(value[:max(digits, 0)]))
		case "s":
			style, _ = strconv.Atoi(string(value))
		case "t":
			kind = append(kind, value...)
		}
	}
	switch c, kind := m.content(), string(kind); {
	// A program that writes formulas leaves their values out, or puts 0.
	case c.formula && (c.text == "" && (kind != "str" || !c.value) || c.text == "0" && s.stale):
		return cell.Uncalculated, nil
	case c.text == "":
		return "", nil
	case kind == "b":
		return strconv.FormatBool(c.text != "0"), nil
	case kind == "e" && cell.Broken(c.text) == nil:
		return "#ERROR!", nil
	case kind == "s":
		i, err := strconv.Atoi(strings.TrimSpace(c.text))
		if err != nil || i < 0 || i >= len(s.strings) {
			return "", damaged()
		}
		return s.strings[i], nil
	case kind == "" || kind == "n":
		return s.numeral(c.text, style >= 0 && style < len(s.dated) && s.dated[style]), nil
	default:
		return c.text, nil
	}
}

// numeral writes a number, which its style may make a date or a time of day.
func (w *workbook) numeral(text string, dated bool) string {
	if dated {
		switch days, _ := strconv.ParseFloat(text, 64); {
		case w.epoch.After(days) != 0:
			return w.epoch.After(days).String()
		case 0 < days && days < 1:
			return time.Time{}.Add(time.Duration(days * float64(24*time.Hour))).Round(time.Second).Format(time.TimeOnly)
		}
	}
	if _, decimals, _ := strings.Cut(text, "."); len(decimals) == len("000") && cell.Digits(decimals) {
		return text + "0" // so that the point cannot be taken to mark thousands
	}
	return text
}
