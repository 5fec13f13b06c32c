package text

import (
	"strings"

	"github.com/guptarohit/asciigraph"

	"github.com/colorama/colorama/cmd/internal/view"
)

const (
	chartWidth  = 66
	chartHeight = 10
)

// chart draws ratings over time. Each line has its own sign as well as a colour.
func (s *Screen) chart(c view.Chart) {
	signs := [...]string{"●", "x", "o", "+", "#", "~"}
	styles := [...]style{yellow, cyan, green, red, blue, plain}
	var (
		lines    [][]float64
		charSets []asciigraph.CharSet
		legend   []string
		paints   []string
	)
	// The first series is drawn last, so that it lies on top.
	for i := len(c.Series) - 1; i >= 0; i-- {
		var line []float64
		for _, r := range c.Series[i].Ratings {
			line = append(line, float64(r))
		}
		lines, charSets = append(lines, line), append(charSets, asciigraph.CreateCharSet(signs[i]))
	}
	for i, series := range c.Series {
		sign := s.paint(styles[i], signs[i])
		legend, paints = append(legend, sign+" "+clip(series.Name, nameRoom)+" "), append(paints, signs[i], sign)
	}
	plot := asciigraph.PlotMany(lines, asciigraph.Width(chartWidth), asciigraph.Height(chartHeight),
		asciigraph.Precision(0), asciigraph.SeriesChars(charSets...))
	s.line(strings.NewReplacer(paints...).Replace(plot))
	axis := width(plot[:max(strings.IndexAny(plot, "┤┼"), 0)])
	first, last := c.Dates[0].String(), c.Dates[len(c.Dates)-1].String()
	s.line(spaces(axis) + s.paint(dim, pad(first, chartWidth-len(last))+last))
	for _, line := range wrap(legend, Width-axis) {
		s.line(spaces(axis) + strings.Join(line, " "))
	}
}
