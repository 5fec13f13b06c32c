package text

import (
	"fmt"
	"math"
	"strings"

	"github.com/guptarohit/asciigraph"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

const (
	// chartMargin is the room that the axis and its figures take, with some to spare.
	chartMargin = 14
	chartHeight = 10
)

// chart draws ratings game by game. Each line has its own sign as well as a colour.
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
		for step, r := range c.Series[i].Ratings {
			if line = append(line, float64(r)); step < c.Series[i].From {
				line[step] = math.NaN() // which leaves a gap
			}
		}
		lines, charSets = append(lines, line), append(charSets, asciigraph.CreateCharSet(signs[i]))
	}
	all := each(c.Series, func(series view.Series) score.Name { return series.Name })
	short, chartWidth := view.ShortNames(all, nameRoom), min(s.Width, 80)-chartMargin
	for i, series := range c.Series {
		sign := s.paint(styles[i], signs[i])
		legend, paints = append(legend, sign+" "+short[series.Name]+" "), append(paints, signs[i], sign)
	}
	plot := asciigraph.PlotMany(lines, asciigraph.Width(chartWidth), asciigraph.Height(chartHeight),
		asciigraph.Precision(0), asciigraph.SeriesChars(charSets...))
	s.line(strings.NewReplacer(paints...).Replace(plot))
	axis := width(plot[:max(strings.IndexAny(plot, "┤┼"), 0)])
	last := len(c.Dates) - 1
	s.hang(spaces(axis), dim, fmt.Sprintf("Game by game: %s, from %s to %s.", score.Count(c.Games[last], "game"), c.Dates[0], c.Dates[last]))
	s.flow(spaces(axis), legend)
}
