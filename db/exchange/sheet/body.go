package sheet

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/colorama/colorama/db/exchange/internal/grid"
)

// A body holds the rows below the headings in four bytes a cell: each text is
// kept once for its column, and an empty cell is not kept at all. So a column
// can be judged as a whole, and the rows read in several ways.
type body struct {
	header
	top    *headings
	values []value
	cells  []valueID
	rows   []extent
	// above counts the rows above the headings.
	above int
	// overlong lists the rows, by index, that have more cells than the headings.
	overlong []int32
	// reheaded lists those that come straight after a row of the same headings.
	reheaded []int32
	notes    []string
}

type valueID int32

// A value is a text that occurs in a column.
type value struct {
	text    string
	column  int32
	summary summary
	// accompanied is set if the text is ever on a row with another.
	accompanied bool
}

// An extent is a row's number, and where its cells end.
type extent struct{ number, end int32 }

// A row is the cells of one row that are not empty.
type row struct {
	number int32
	cells  []valueID
}

func (r row) String() string { return fmt.Sprintf("Row %d", r.number) }

// A columnIndex finds the values of a column while it is loaded.
type columnIndex struct {
	ids map[string]valueID
	// latest is the value last met, and row the row after the one it was in.
	latest valueID
	row    int
}

func load(top *headings) (*body, error) {
	if err := top.grid.CheckSize(); err != nil {
		return nil, err
	}
	b := &body{header: newHeader(top.texts), top: top}
	var indexes []columnIndex
	for r, err := range top.grid.Rows {
		switch {
		case err != nil:
			return nil, err
		case r.Number < top.Number:
			b.above++
		case !top.absent && top.repeatedBy(r):
			b.reheaded = append(b.reheaded, int32(len(b.rows)))
		default:
			for i := len(indexes); i < len(r.Cells); i++ {
				if indexes = append(indexes, columnIndex{ids: map[string]valueID{}}); i == len(b.columns) {
					b.columns = append(b.columns, &column{index: i})
				}
			}
			b.add(r, indexes)
		}
	}
	return b, nil
}

func (b *body) add(r grid.Row, indexes []columnIndex) {
	if r.Fields > b.top.Fields {
		b.overlong = append(b.overlong, int32(len(b.rows)))
	}
	start := len(b.cells)
	for i, text := range r.Cells {
		if text == "" {
			continue
		}
		c, x := b.columns[i], &indexes[i]
		if c.filled++; c.filled > 1 && b.values[x.latest].text == text {
			c.dense = c.dense || x.row == len(b.rows)
		} else if id, ok := x.ids[text]; ok {
			x.latest, c.runs = id, c.runs+1
		} else {
			text, x.latest, c.runs = strings.Clone(text), valueID(len(b.values)), c.runs+1
			x.ids[text], c.values = x.latest, append(c.values, x.latest)
			b.values = append(b.values, value{text: text, column: int32(i), summary: summaryOf(text)})
		}
		b.cells, x.row = append(b.cells, x.latest), len(b.rows)+1
	}
	if cells := b.cells[start:]; len(cells) > 1 {
		for _, id := range cells {
			b.values[id].accompanied = true
		}
	}
	b.rows = append(b.rows, extent{int32(r.Number), int32(len(b.cells))})
}

func (b *body) row(i int) row {
	var start int32
	if i > 0 {
		start = b.rows[i-1].end
	}
	return row{b.rows[i].number, b.cells[start:b.rows[i].end]}
}

// cellsOf gives the cells of a row, with their columns.
func (b *body) cellsOf(r row) iter.Seq2[*column, *value] {
	return func(yield func(*column, *value) bool) {
		for _, id := range r.cells {
			if v := &b.values[id]; !yield(b.columns[v.column], v) {
				return
			}
		}
	}
}

// text is what a row has in a column, which may be nil.
func (b *body) text(r row, c *column) string {
	if c == nil {
		return ""
	}
	// A cell stands at its column's index, or before it by as many as are empty.
	for i := min(c.index, len(r.cells)-1); i >= 0; i-- {
		if v := &b.values[r.cells[i]]; int(v.column) == c.index {
			return v.text
		} else if int(v.column) < c.index {
			break
		}
	}
	return ""
}

// texts gives each different text in some columns, in order of first use.
func (b *body) texts(columns ...*column) iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, c := range columns {
			for _, id := range c.values {
				if !yield(b.values[id].text) {
					return
				}
			}
		}
	}
}

// anyIn reports whether a text in a column passes a test.
func (b *body) anyIn(c *column, test func(string) bool) bool {
	return slices.ContainsFunc(c.values, func(id valueID) bool { return test(b.values[id].text) })
}

// allIn reports whether a column has texts and all pass a test, but for the
// words of summaries and for those alone on their row, as a footer is.
func (b *body) allIn(c *column, test func(string) bool) bool {
	passed := false
	for _, id := range c.values {
		switch v := b.values[id]; {
		case v.summary != noSummary:
		case test(v.text):
			passed = true
		case v.accompanied:
			return false
		}
	}
	return passed
}

// firstWith is the first row with a text in a column that passes a test.
func (b *body) firstWith(c *column, test func(string) bool) row {
	for i := range b.rows {
		if text := b.text(b.row(i), c); text != "" && test(text) {
			return b.row(i)
		}
	}
	return row{}
}
