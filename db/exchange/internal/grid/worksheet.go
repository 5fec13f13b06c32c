package grid

import (
	"archive/zip"
	"bufio"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"iter"
	"strconv"
	"strings"
	"sync"

	"github.com/xuri/excelize/v2"

	"github.com/colorama/colorama/db/exchange/internal/cell"
	"github.com/colorama/colorama/score"
)

// A worksheet is one pass over the cells of a sheet.
type worksheet struct {
	*workbook
	yield func(Row, error) bool
	// cells are those so far of the row with this number, up to column.
	cells          []string
	number, column int
	// merges gives the last row of each merged cell, and spans holds those under way.
	merges map[position]int
	spans  []span
}

// A position counts from 1.
type position struct{ column, row int }

// A span is a text that fills its column down to a row.
type span struct {
	text string
	last int
}

var errEnough = errors.New("no more rows are wanted")

func (w *workbook) rows(part *zip.File) iter.Seq2[Row, error] {
	merges := sync.OnceValues(func() (map[position]int, error) { return mergedCells(part) })
	return func(yield func(Row, error) bool) {
		s := worksheet{workbook: w, yield: yield}
		var err error
		if s.merges, err = merges(); err == nil {
			err = read(part, func(r io.Reader) error { return elements(r, s.visit) })
		}
		if err == nil {
			err = s.endRow()
		}
		if _, refused := errors.AsType[*score.Refusal](err); refused {
			yield(Row{}, err)
		} else if err != nil && !errors.Is(err, errEnough) {
			yield(Row{}, damaged())
		}
	}
}

func (s *worksheet) visit(d *markup, start xml.StartElement) (err error) {
	switch at := attribute(start, "r"); start.Name.Local {
	case "row":
		if err := s.endRow(); err != nil {
			return err
		}
		before := s.number
		if s.number++; at != "" {
			s.number, _ = strconv.Atoi(at)
		}
		if s.number <= before || s.number > excelize.TotalRows {
			return damaged()
		}
	case "c":
		if s.column++; at != "" {
			if s.column, err = excelize.ColumnNameToNumber(strings.TrimRight(at, "0123456789")); err != nil {
				return err
			}
		}
		text, err := s.text(d, start)
		if err != nil || text == "" {
			return err
		}
		if s.column > MaxColumns {
			return tooWide(s.number)
		}
		s.cells = put(s.cells, s.column, text)
		if last, ok := s.merges[position{s.column, s.number}]; ok {
			s.spans = put(s.spans, s.column, span{text, last})
		}
	}
	return nil
}

// put sets the item in a column, making room for it.
func put[T any](items []T, column int, item T) []T {
	items = append(items, make([]T, max(column-len(items), 0))...)
	items[column-1] = item
	return items
}

func (s *worksheet) endRow() error {
	cells := s.cells
	if s.cells, s.column = s.cells[:0], 0; len(cells) == 0 {
		return nil
	}
	for i, span := range s.spans {
		if s.number <= span.last {
			cells = put(cells, i+1, span.text)
		}
	}
	if !send(s.yield, s.number, cells) {
		return errEnough
	}
	return nil
}

// text reads a cell as a spreadsheet would show it, but for how numbers look.
func (s *worksheet) text(d *markup, start xml.StartElement) (string, error) {
	c, err := readContent(d)
	switch kind := attribute(start, "t"); {
	case err != nil:
		return "", err
	// A program that writes formulas leaves their values out, or puts 0.
	case c.formula && (c.text == "" && (kind != "str" || !c.value) || c.text == "0" && s.stale):
		return cell.Uncalculated, nil
	case c.text == "":
	case kind == "b":
		return strconv.FormatBool(c.text != "0"), nil
	case kind == "s":
		i, err := strconv.Atoi(strings.TrimSpace(c.text))
		if err != nil || i < 0 || i >= len(s.strings) {
			return "", damaged()
		}
		return s.strings[i], nil
	case kind == "" || kind == "n":
		if style, _ := strconv.Atoi(attribute(start, "s")); style >= 0 && style < len(s.dated) && s.dated[style] {
			if days, _ := strconv.ParseFloat(c.text, 64); s.epoch.After(days) != 0 {
				return s.epoch.After(days).String(), nil
			}
		}
		if _, decimals, _ := strings.Cut(c.text, "."); len(decimals) == len("000") && cell.Digits(decimals) {
			return c.text + "0", nil // so that the point cannot be taken to mark thousands
		}
	}
	return c.text, nil
}

func attribute(start xml.StartElement, name string) string {
	for _, a := range start.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// mergedCells finds the cells that run down several rows. They are listed after
// the rows, so it skims the tags, which is ten times as quick as parsing them.
func mergedCells(part *zip.File) (map[position]int, error) {
	merges := map[position]int{}
	return merges, read(part, func(r io.Reader) error {
		for tags := bufio.NewReader(r); ; {
			tag, err := tags.ReadSlice('>')
			if errors.Is(err, io.EOF) {
				return nil
			} else if err != nil && !errors.Is(err, bufio.ErrBufferFull) {
				return err
			}
			if _, ref, ok := bytes.Cut(tag, []byte("mergeCell ref=")); ok {
				from, to, _ := strings.Cut(strings.Trim(string(ref), `"'/> `), ":")
				column, first, _ := excelize.CellNameToCoordinates(from)
				if _, last, _ := excelize.CellNameToCoordinates(to); last > first {
					merges[position{column, first}] = last
				}
			}
		}
	})
}
