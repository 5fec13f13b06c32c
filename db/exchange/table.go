package exchange

import (
	"cmp"
	"fmt"
	"iter"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/colorama/colorama/score"
)

// A table holds the rows below the headings in four bytes a cell: each text is
// kept once for its column, and an empty cell is not kept at all. So a column
// can be judged as a whole before any row is read.
type table struct {
	columns []*column
	values  []value
	cells   []valueID
	rows    []extent
	// titles counts the rows above the headings.
	titles int
	// overlong lists the rows, by index, that have more cells than the headings.
	overlong []int32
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

type column struct {
	meaning
	index   int
	heading string
	values  []valueID
	// dense is set if a text is ever written again on the very next row. In
	// any other column a blank can stand for the text above it.
	dense bool
	// player is whose scores a seat column holds.
	player score.Name
}

// String names the column in a message, by its letter if it has no heading.
func (c *column) String() string {
	letter, _ := excelize.ColumnNumberToName(c.index + 1)
	return cmp.Or(printable(c.heading), letter)
}

// A row is the cells of one row that are not empty.
type row struct {
	number int32
	cells  []valueID
}

func (r row) String() string { return fmt.Sprintf("Row %d", r.number) }

func load(h *header) (*table, error) {
	type index struct {
		ids map[string]valueID
		// latest is the value last met, and row the row after the one it was in.
		latest valueID
		row    int
	}
	t := &table{}
	var indexes []index
	widen := func(width int) {
		for i := len(t.columns); i < width; i++ {
			t.columns = append(t.columns, &column{index: i})
			indexes = append(indexes, index{ids: map[string]valueID{}, row: -1})
		}
	}
	widen(len(h.Cells))
	for i, c := range t.columns {
		c.heading, c.meaning = h.Cells[i], h.meanings[i]
	}
	for r, err := range h.grid.Rows {
		if err != nil {
			return nil, err
		}
		if r.Number < h.Number {
			t.titles++
		}
		if r.Number < h.Number || h.repeatedBy(r) {
			continue
		}
		if r.Fields > h.Fields {
			t.overlong = append(t.overlong, int32(len(t.rows)))
		}
		widen(len(r.Cells))
		start := len(t.cells)
		for i, text := range r.Cells {
			if text == "" {
				continue
			}
			c, x := t.columns[i], &indexes[i]
			if x.row == len(t.rows) && t.values[x.latest].text == text {
				c.dense = true
			} else if id, ok := x.ids[text]; ok {
				x.latest = id
			} else {
				text, x.latest = strings.Clone(text), valueID(len(t.values))
				x.ids[text], c.values = x.latest, append(c.values, x.latest)
				t.values = append(t.values, value{text: text, column: int32(i), summary: summaryOf(text)})
			}
			t.cells, x.row = append(t.cells, x.latest), len(t.rows)+1
		}
		if cells := t.cells[start:]; len(cells) > 1 {
			for _, id := range cells {
				t.values[id].accompanied = true
			}
		}
		t.rows = append(t.rows, extent{int32(r.Number), int32(len(t.cells))})
	}
	return t, nil
}

func (t *table) row(i int) row {
	var start int32
	if i > 0 {
		start = t.rows[i-1].end
	}
	return row{t.rows[i].number, t.cells[start:t.rows[i].end]}
}

// each gives the cells of a row, with their columns.
func (t *table) each(r row) iter.Seq2[*column, value] {
	return func(yield func(*column, value) bool) {
		for _, id := range r.cells {
			if v := t.values[id]; !yield(t.columns[v.column], v) {
				return
			}
		}
	}
}

// text is what a row has in a column, which may be nil.
func (t *table) text(r row, in *column) string {
	if in != nil {
		for c, v := range t.each(r) {
			if c == in {
				return v.text
			}
		}
	}
	return ""
}

// texts gives each different text in some columns, in order of first use.
func (t *table) texts(columns ...*column) iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, c := range columns {
			if c == nil {
				continue
			}
			for _, id := range c.values {
				if !yield(t.values[id].text) {
					return
				}
			}
		}
	}
}

// anyIn reports whether a text in a column passes a test.
func (t *table) anyIn(c *column, test func(string) bool) bool {
	for text := range t.texts(c) {
		if test(text) {
			return true
		}
	}
	return false
}

// allIn reports whether a column has texts and all pass a test, but for the
// words of summaries and for those alone on their row, as a footer is.
func (t *table) allIn(c *column, test func(string) bool) bool {
	passed := false
	for _, id := range c.values {
		switch v := t.values[id]; {
		case v.summary != noSummary:
		case test(v.text):
			passed = true
		case v.accompanied:
			return false
		}
	}
	return passed
}

// find is the first row with a text in a column that passes a test.
func (t *table) find(c *column, test func(string) bool) row {
	for i := range t.rows {
		if text := t.text(t.row(i), c); text != "" && test(text) {
			return t.row(i)
		}
	}
	return row{}
}
