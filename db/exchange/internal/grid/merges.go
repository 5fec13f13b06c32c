package grid

import (
	"archive/zip"
	"bufio"
	"bytes"
	"strconv"
	"strings"

	"github.com/colorama/colorama/db/exchange/internal/cell"
)

// A position counts from 1.
type position struct{ column, row int }

// positionOf reads a reference such as B3.
func positionOf(ref string) position {
	letters := strings.TrimRight(ref, "0123456789")
	row, _ := strconv.Atoi(ref[len(letters):])
	return position{ColumnNumber(letters), row}
}

// merges spreads the text of merged cells over the cells that they cover.
type merges struct {
	// corners gives the last cell of each merge by its first.
	corners map[position]position
	// spans holds, for each column, the merge under way in it.
	spans []span
}

// A span is a text that fills its column down to a row.
type span struct {
	text string
	last int
}

// fill completes a row. Any text spreads down, but only a score beside other
// cells spreads across: a title or a heading is one thing, however wide.
func (m *merges) fill(row int, cells []string) []string {
	if len(m.corners) == 0 {
		return cells
	}
	filled := 0
	for _, text := range cells {
		filled += min(len(text), 1)
	}
	for i, text := range cells {
		corner, merged := m.corners[position{i + 1, row}]
		if !merged || text == "" {
			continue
		}
		if _, err := cell.Decimal.Score(text); err != nil || filled == 1 {
			corner.column = i + 1
		}
		for column := i + 1; column <= min(corner.column, MaxColumns); column++ {
			m.spans = put(m.spans, column, span{text, corner.row})
		}
	}
	for i, span := range m.spans {
		if row <= span.last {
			cells = put(cells, i+1, span.text)
		}
	}
	return cells
}

// skim finds a sheet's merged cells, which are listed after its rows, and refuses
// too many cells. Searching the text is ten times as quick as stepping through it.
func skim(part *zip.File) (map[position]position, error) {
	corners, cells := map[position]position{}, 0
	return corners, unpack(part, func(in *bufio.Reader) error {
		for keep := 0; ; {
			data, err := readOn(in, keep)
			if data == nil {
				return err
			}
			tags := data[:bytes.LastIndexByte(data, '>')+1]
			if keep = len(data) - len(tags); part.UncompressedSize64 > MaxCells*uint64(len("<c><v>1</v></c>")) {
				cells += bytes.Count(tags, []byte("</c>"))
			}
			if cells > MaxCells {
				return tooMany(MaxCells, "cells")
			}
			for _, tag := range bytes.Split(tags, []byte("mergeCell ref="))[1:] {
				ref, _, _ := bytes.Cut(tag, []byte(">"))
				from, to, _ := strings.Cut(strings.Trim(string(ref), `"'/ `), ":")
				corners[positionOf(from)] = positionOf(to)
			}
		}
	})
}
