package text

import (
	"slices"
	"strings"

	"github.com/olekukonko/tablewriter"
	"github.com/olekukonko/tablewriter/renderer"
	"github.com/olekukonko/tablewriter/tw"
)

const (
	// nameRoom is the widest that a name is shown in a table.
	nameRoom = 20
	gutter   = 2
)

// A column is one column of a table.
type column struct {
	head  string
	cells []string
	align tw.Align
	// spare marks a column that is dropped if the table would be too wide.
	spare bool
}

// left and right make a column that has a cell for each item.
func left[T any](head string, items []T, cell func(T) string) column {
	c := column{head: head, align: tw.AlignLeft}
	for _, item := range items {
		c.cells = append(c.cells, cell(item))
	}
	return c
}

func right[T any](head string, items []T, cell func(T) string) column {
	c := left(head, items, cell)
	c.align = tw.AlignRight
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
		widest := width(c.head)
		for _, cell := range c.cells {
			widest = max(widest, width(cell))
		}
		total += gutter + widest
	}
	return total
}

// table prints columns under their headings, but not those that are blank.
func (s *Screen) table(columns ...column) {
	columns = slices.DeleteFunc(slices.Clone(columns), func(c column) bool { return strings.Join(c.cells, "") == "" })
	for i := len(columns) - 1; i >= 0; i-- {
		if columns[i].spare && room(columns...) > Width {
			columns = slices.Delete(columns, i, i+1)
		}
	}
	if len(columns) == 0 {
		return
	}
	rows := make([][]string, 1+len(columns[0].cells))
	var alignment tw.Alignment
	for _, c := range columns {
		alignment, rows[0] = append(alignment, c.align), append(rows[0], s.paint(dim, c.head))
		for i, cell := range c.cells {
			rows[i+1] = append(rows[i+1], cell)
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
		if strings.TrimSpace(line) != "" {
			s.line(strings.TrimSuffix(line, "\n"))
		}
	}
}
