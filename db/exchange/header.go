package exchange

import (
	"slices"
	"strings"

	"github.com/colorama/colorama/db/exchange/internal/cell"
	"github.com/colorama/colorama/db/exchange/internal/grid"
	"github.com/colorama/colorama/score"
)

// maxTitleRows is how far down a sheet its headings may be.
const maxTitleRows = 100

// A header is a row taken as the headings of a grid.
type header struct {
	grid.Row
	grid     grid.Grid
	meanings []meaning
	// known counts the headings that we know, and names lists the other
	// columns whose headings could be players.
	known int
	names []int
	// long is set for a row for each player, rather than a column.
	long bool
	// sure is set if the headings, or the scores below them, leave no doubt.
	sure bool
}

func newHeader(g grid.Grid, row grid.Row, ignore []string) *header {
	h := &header{Row: row, grid: g}
	h.Cells = slices.Clone(row.Cells)
	for i, text := range h.Cells {
		m := meaningOf(text)
		switch {
		case oneOf(ignore, text):
			m = meaning{role: aside}
		case m.role != unknown:
			h.known++
		case len(cell.Words(text)) > 0 && !cell.Numeric(text) && !cell.NoSerials.IsDate(text) && !strings.ContainsAny(text, ";\t"):
			h.names = append(h.names, i)
		}
		h.meanings = append(h.meanings, m)
	}
	// Beside two names, Players is how many there were.
	for i, text := range h.Cells {
		if score.Fold(text) == "players" && len(h.names) >= 2 {
			h.meanings[i].role = aside
		}
	}
	h.long = h.has(playerRole)
	h.sure = h.long && (h.has(scoreRole) || h.has(placeRole) || h.has(winnerRole) && len(h.names) < 2)
	return h
}

// oneOf reports whether text is in a list, however it is spelt.
func oneOf(list []string, text string) bool {
	return slices.ContainsFunc(list, func(item string) bool { return score.Fold(item) == score.Fold(text) })
}

func (h *header) has(r role) bool {
	return slices.ContainsFunc(h.meanings, func(m meaning) bool { return m.role == r })
}

// weight is how much the row looks like headings.
func (h *header) weight() int {
	if h == nil {
		return 0
	}
	return 2*h.known + len(h.names)
}

// repeatedBy reports whether a row holds the same headings again.
func (h *header) repeatedBy(row grid.Row) bool {
	return slices.EqualFunc(h.Cells, row.Cells, strings.EqualFold)
}

// findHeader looks past titles for the headings of a long sheet, or for the
// weightiest row above the first with scores under two names.
func findHeader(g grid.Grid, ignore []string) (best *header, err error) {
	seen := 0
	for row, err := range g.Rows {
		if err != nil {
			return best, err
		}
		h := newHeader(g, row, ignore)
		if h.sure {
			return h, nil
		}
		scored := func(column int) bool { return column < len(row.Cells) && cell.Numeric(row.Cells[column]) }
		if best != nil && !best.long && count(best.names, scored) >= 2 {
			best.sure = true
			break
		}
		if h.known+len(h.names) >= 2 && (h.weight() > best.weight() || h.weight() == best.weight() && h.Number > best.Number+1) &&
			(best == nil || len(h.names) >= 2 || len(best.names) < 2) {
			best = h
		}
		if seen++; seen == maxTitleRows {
			break
		}
	}
	return best, nil
}

// chooseHeader picks the sheet of a workbook, or the separator of text, that
// gives a table of results.
func chooseHeader(grids []grid.Grid, ignore []string) (*header, error) {
	var found []*header
	var failures []error
	for _, g := range grids {
		switch h, err := findHeader(g, ignore); {
		case err != nil && g.Sheet != "" && len(grids) > 1:
			return nil, at("Sheet "+printable(g.Sheet), err)
		case h != nil:
			found = append(found, h) // loading it meets any error again
		case err != nil:
			failures = append(failures, err)
		}
	}
	sure := slices.DeleteFunc(slices.Clone(found), func(h *header) bool { return !h.sure })
	switch {
	case len(sure) > 1 && sure[0].grid.Sheet != "":
		var sheets []string
		for _, h := range sure {
			sheets = append(sheets, `"`+printable(h.grid.Sheet)+`"`)
		}
		return nil, score.Unclear("The sheets %s all look like results.", some(sheets)).Try("Choose one, as in --sheet %s.", sheets[0])
	case len(sure) > 0:
		found = sure
	case len(failures) == len(grids): // whatever the separator
		return nil, failures[0]
	case len(found) == 0:
		return nil, score.Unclear("No row near the top of the file has the headings of a table of results.").Try(howToHead)
	}
	return slices.MaxFunc(found, func(a, b *header) int { return a.weight() - b.weight() }), nil
}

const howToHead = "Head the columns player and score, for a row for each player; or head a column with each player's name, for a row for each game."

// printable makes text from a file fit to stand in a message.
func printable(text string) string {
	runes := []rune(text)
	runes = runes[:min(len(runes), score.MaxName)]
	return string(slices.DeleteFunc(runes, score.IsControl))
}
