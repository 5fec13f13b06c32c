package text

import (
	"slices"
	"strings"

	"github.com/olekukonko/tablewriter"
	"github.com/olekukonko/tablewriter/renderer"
	"github.com/olekukonko/tablewriter/tw"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

const (
	// nameRoom is the widest that a title or a league is shown in a table.
	nameRoom = 20
	gutter   = 2
)

// A column is one column of a table.
type column struct {
	head  string
	cells []string
	right bool
	// spare marks a column that is dropped if the table would be too wide.
	spare bool
	// names are set in the column that says whose each row is, and dress makes a cell of one.
	names []score.Name
	dress func(row int, short string) string
}

// left and right make a column that has a cell for each item.
func left[T any](head string, items []T, cell func(T) string) column {
	return column{head: head, cells: each(items, cell)}
}

func right[T any](head string, items []T, cell func(T) string) column {
	c := left(head, items, cell)
	c.right = true
	return c
}

// names makes the column of names, which a table shortens as far as it must.
func names[T any](head string, items []T, name func(T) score.Name) column {
	return column{head: head, names: each(items, name)}.dressed(func(_ int, short string) string { return short })
}

// dressed paints or marks each name.
func (c column) dressed(dress func(row int, short string) string) column {
	c.dress, c.cells = dress, make([]string, len(c.names))
	for row, name := range c.names {
		c.cells[row] = dress(row, string(name))
	}
	return c
}

// within shortens a column's names, if it has any that are too long.
func (c column) within(room int) column {
	if len(c.names) == 0 || widest(c.cells) <= room {
		return c
	}
	marks := 0
	for row := range c.names {
		marks = max(marks, width(c.dress(row, "")))
	}
	short := view.ShortNames(c.names, room-marks)
	c.cells = make([]string, len(c.names))
	for row, name := range c.names {
		c.cells[row] = c.dress(row, short[name])
	}
	return c
}

func (c column) ifRoom() column {
	c.spare = true
	return c
}

// room is the width of some columns side by side.
func room(columns ...column) int {
	total := -gutter
	for _, c := range columns {
		total += gutter + max(width(c.head), widest(c.cells))
	}
	return total
}

// leastNames is the room that names keep, however wide the rest of a table is.
func (s *Screen) leastNames() int { return s.Width / 3 }

// fit drops blank columns, then the spare ones that there is no room for, and
// then shortens the names. What is left may still be too wide.
func (s *Screen) fit(columns []column) []column {
	columns = slices.DeleteFunc(slices.Clone(columns), func(c column) bool { return strings.Join(c.cells, "") == "" })
	over := room(columns...) - s.Width
	for i := len(columns) - 1; i >= 0 && over > 0; i-- {
		if columns[i].spare {
			over -= gutter + room(columns[i])
			columns = slices.Delete(columns, i, i+1)
		}
	}
	if who := slices.IndexFunc(columns, hasNames); who >= 0 && over > 0 {
		columns[who] = columns[who].within(max(room(columns[who])-over, s.leastNames()))
	}
	return columns
}

func hasNames(c column) bool { return c.names != nil }

// columns prints some under their headings, fitted to the screen. Those that
// still do not fit go on in another block, beside the names again.
func (s *Screen) columns(columns ...column) {
	columns = s.fit(columns)
	who := max(slices.IndexFunc(columns, hasNames), 0)
	for len(columns) > 0 {
		n := min(who+2, len(columns))
		for n < len(columns) && room(columns[:n+1]...) <= s.Width {
			n++
		}
		if s.block(columns[:n]); n == len(columns) {
			return
		}
		s.Gap()
		columns[n-1] = columns[who]
		columns, who = columns[n-1:], 0
	}
}

// block prints columns as they are. A cell may have several lines.
func (s *Screen) block(columns []column) {
	rows := make([][]string, 1+len(columns[0].cells))
	alignment := tw.MakeAlign(len(columns), tw.AlignLeft)
	for i, c := range columns {
		if rows[0] = append(rows[0], s.paint(dim, c.head)); c.right {
			alignment[i] = tw.AlignRight
		}
		for row, cell := range c.cells {
			rows[row+1] = append(rows[row+1], cell)
		}
	}
	s.render(rows, alignment, tw.Padding{Right: spaces(gutter), Overwrite: true}, tw.Rendition{
		Borders: tw.BorderNone, Settings: tw.Settings{Separators: tw.SeparatorsNone, Lines: tw.LinesNone},
	})
}

// boxes prints cells of several lines, each in a frame.
func (s *Screen) boxes(rows [][]string) {
	s.render(rows, tw.MakeAlign(len(rows[0]), tw.AlignCenter), tw.PaddingDefault, tw.Rendition{
		Symbols: tw.NewSymbols(tw.StyleRounded), Settings: tw.Settings{Separators: tw.Separators{BetweenRows: tw.On}},
	})
}

func (s *Screen) render(rows [][]string, alignment tw.Alignment, padding tw.Padding, look tw.Rendition) {
	var drawn strings.Builder
	table := tablewriter.NewTable(&drawn, tablewriter.WithRenderer(renderer.NewBlueprint(look)),
		tablewriter.WithEastAsian(tw.Off), tablewriter.WithTrimSpace(tw.Off), tablewriter.WithRowAutoWrap(tw.WrapNone),
		tablewriter.WithAlignment(alignment), tablewriter.WithPadding(padding))
	// Rows of strings, written to memory, leave nothing that can fail.
	_ = table.Bulk(rows)
	_ = table.Render()
	for line := range strings.Lines(drawn.String()) {
		// A coloured line ends in a reset, after padding that would wrap a full one.
		line, coloured := strings.CutSuffix(strings.TrimRight(line, " \n"), reset)
		if line = strings.TrimRight(line, " "); coloured {
			line += reset
		}
		if width(line) > 0 {
			s.line(line)
		}
	}
}
