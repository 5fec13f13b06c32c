package sheet

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/db/exchange/internal/cell"
	"github.com/colorama/colorama/db/exchange/internal/grid"
	"github.com/colorama/colorama/score"
)

// maxTitleRows is how far down a sheet its headings may be.
const maxTitleRows = 100

// headings are a row taken as the top of a grid's results.
type headings struct {
	grid.Row
	grid grid.Grid
	// texts are the cells, each on one line, and with the blanks filled from a row of headings above.
	texts []string
	// width counts the columns of the widest row near it, some of which may have no heading.
	width int
	// weight is how much the row looks like headings.
	weight int
	// plain is set unless the row could as well be a result, and sure if the
	// headings, or the scores below them, leave no doubt.
	plain, sure bool
	// absent is set if the row is the first of the results, which have no headings.
	absent bool
	// names lists the columns whose headings could be players.
	names []int
}

// repeatedBy reports whether a row holds the same headings again.
func (h *headings) repeatedBy(row grid.Row) bool {
	return slices.EqualFunc(h.Cells, row.Cells, strings.EqualFold)
}

func cellAt(r grid.Row, i int) string {
	if i < 0 || i >= len(r.Cells) {
		return ""
	}
	return r.Cells[i]
}

// weigh takes a row for headings, given those above and below it.
func weigh(g grid.Grid, above, row, below grid.Row, opts Options) *headings {
	h := &headings{Row: row, grid: g, texts: headingsIn(above, row), absent: opts.NoHeadings}
	if h.absent {
		h.texts = append(h.texts, make([]string, max(min(row.Fields, grid.MaxColumns)-len(h.texts), 0))...)
	}
	h.Fields = max(h.Fields, len(h.texts))
	has := map[Role]int{}
	for i, text := range h.texts {
		switch role, ignored := hintOf(text).role, text != "" && oneOf(text, opts.Ignore...); {
		case h.absent:
			h.weight, h.texts[i] = h.weight+min(len(text), 1), ""
		case ignored || role == Player && isFigure(cellAt(below, i)) && oneOf(text, "players"): // how many there were
			h.weight += 2
		case role != "":
			h.weight, has[role] = h.weight+2, has[role]+1
		case len(cell.Words(text)) > 0 && !cell.Numeric(text) && !cell.NoSerials.IsDate(text) && !strings.ContainsAny(text, ";\t"):
			h.weight, h.names = h.weight+1, append(h.names, i)
		}
	}
	h.weight += h.scoresIn(below)
	h.plain = !slices.ContainsFunc(row.Cells, isFigure) && (len(has) > 0 || h.scoresIn(below) > 0 || row.Number > above.Number+1)
	h.sure = has[Player] > 0 && (has[Score]+has[Place] > 0 || has[Winner] > 0 && len(h.names) < 2) || has[Winner] > 0 && has[Loser] > 0
	return h
}

// isFigure reports whether text is a number or a date, and not just like one, as 2nd is.
func isFigure(text string) bool {
	return cell.Numeric(text) && !strings.ContainsFunc(text, unicode.IsLetter)
}

// headingsIn puts each cell of a row on one line. Where the row above spans it,
// that fills its blanks, and tells its like headings apart: Ann Score, Bob Score.
func headingsIn(above, row grid.Row) (texts []string) {
	if !spans(above, row) {
		above = grid.Row{}
	}
	over := ""
	for i := range max(len(row.Cells), len(above.Cells)) {
		text := strings.Join(strings.FieldsFunc(cellAt(row, i), func(r rune) bool { return r == '\n' || r == '\r' }), " ")
		switch over = cmp.Or(cellAt(above, i), over); {
		case text == "" && hintOf(cellAt(above, i)).role != "":
			text = over
		case text != "" && over != "" && hintOf(over).role == "" && count(row.Cells, func(other string) bool { return other == text }) > 1:
			text = over + " " + text
		}
		texts = append(texts, text)
	}
	return texts
}

// scoresIn counts the figures that a row has below the names.
func (h *headings) scoresIn(row grid.Row) int {
	return count(h.names, func(i int) bool { return cell.Numeric(cellAt(row, i)) })
}

// spans reports whether a row heads the headings below it, as Scores does over the names.
func spans(above, row grid.Row) bool {
	wider, shares := false, false
	for i, text := range above.Cells {
		wider = wider || text != "" && cellAt(above, i+1) == "" && cellAt(row, i) != "" && cellAt(row, i+1) != ""
		shares = shares || hintOf(text).role != "" && (cellAt(row, i) == "" || cellAt(row, i) == text)
	}
	return wider && shares && !slices.ContainsFunc(row.Cells, cell.Numeric)
}

// possibleHeadings weighs the rows near the top that have two cells or more, as far as any fault.
func possibleHeadings(g grid.Grid, opts Options) (all []*headings, err error) {
	rows := []grid.Row{{}}
	for row, fault := range g.Rows {
		if err = fault; err != nil || len(rows) > maxTitleRows+1 {
			break
		}
		row.Cells = slices.Clone(row.Cells)
		rows = append(rows, row)
	}
	rows = append(rows, grid.Row{})
	for i := 1; i < min(len(rows)-1, maxTitleRows+1); i++ {
		if count(rows[i].Cells, func(text string) bool { return text != "" }) >= 2 && !spans(rows[i], rows[i+1]) {
			all = append(all, weigh(g, rows[i-1], rows[i], rows[i+1], opts))
		}
	}
	return all, err
}

// best looks past titles for headings that are sure, or for the weightiest row
// above the first with scores under two names. Results with none start at the first full row.
func best(all []*headings) (top *headings) {
	for _, h := range all {
		switch {
		case h.absent:
			if top == nil || top.weight*2 <= h.weight {
				top = h
			}
		case top != nil && top.scoresIn(h.Row) >= 2:
			top.sure = true
			return top
		case h.sure:
			return h
		case top == nil || h.weight > top.weight && h.plain:
			top = h
		}
	}
	return top
}

// findHeadings picks the sheet of a workbook, or the separator of text, and the
// row that heads its results. Stated columns can point to another row than the likeliest.
func findHeadings(grids []grid.Grid, stated []clause, opts Options) (*headings, error) {
	var found, others []*headings
	var failures []error
	for _, g := range grids {
		switch all, err := possibleHeadings(g, opts); {
		case err != nil && g.Sheet != "" && len(grids) > 1:
			return nil, exchange.At("Sheet "+printable(g.Sheet), err)
		case all != nil:
			found, others = append(found, best(all)), append(others, all...) // loading it meets any error again
			widest := slices.MaxFunc(all, func(a, b *headings) int { return len(a.texts) - len(b.texts) })
			for _, h := range all {
				h.width = len(widest.texts)
			}
		case err != nil:
			failures = append(failures, err)
		}
	}
	fits := func(h *headings) bool {
		_, err := newHeader(slices.Concat(h.texts, make([]string, h.width-len(h.texts)))).resolve(stated)
		return err == nil
	}
	if fit := where(found, fits); fit != nil {
		found = fit
	} else if i := slices.IndexFunc(others, fits); i >= 0 && !others[i].absent && !slices.ContainsFunc(others[i].Cells, isFigure) {
		found = others[i : i+1]
	}
	switch sure := where(found, func(h *headings) bool { return h.sure || h.absent }); {
	case len(sure) > 1 && sure[0].grid.Sheet != "":
		return nil, severalSheets(sure)
	case len(sure) > 0:
		found = sure
	case len(failures) == len(grids): // whatever the separator
		return nil, failures[0]
	case len(found) == 0:
		return nil, score.Unclear("No row near the top of the file has headings, or even two cells.").
			Try("Check that this is the right file, and that commas, semicolons, tabs or bars part its cells.")
	}
	return slices.MaxFunc(found, func(a, b *headings) int { return a.weight - b.weight }), nil
}

func severalSheets(found []*headings) error {
	refusal := score.Unclear("Several sheets of the workbook look like results.")
	for _, h := range found[:min(len(found), 12)] {
		refusal = refusal.Offer("To read "+printable(h.grid.Sheet), score.Again.With("sheet", printable(h.grid.Sheet)))
	}
	return refusal
}
