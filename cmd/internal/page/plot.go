package page

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

const (
	// plotCurves is the number of lines that can be told apart.
	plotCurves = 6
	// labelLetters is as much of a name as the margin holds.
	labelLetters = 8
	// axisLetters is about as much text as fits along the bottom on a phone.
	axisLetters = 22
)

// A chart is some curves over two or more steps.
type chart struct {
	caption string
	curves  []curve
	steps   []string
	// mark is the level that matters, such as the target, or 0.
	mark float64
	// textHeight is how much of the chart's height a label needs.
	textHeight percent
}

// A curve is a player's figure at each step. A short one began late.
type curve struct {
	name   score.Name
	hue    int
	values []float64
}

// A plot is a chart as drawn. Its positions are percentages, so that it can be
// stretched to any box while its text and lines keep their size.
type plot struct {
	Caption string
	// Levels run up the side, and Steps along the bottom.
	Levels, Steps []tick
	Mark          *tick
	Lines         []line
}

type tick struct {
	At   percent
	Text string
}

// A line is a curve as drawn, with its name at the end.
type line struct {
	Hue    int
	Points string
	End    percent
	Label  tick
}

func (ch chart) plot() *plot {
	var (
		values []float64
		names  []score.Name
	)
	for _, c := range ch.curves {
		values, names = append(values, c.values...), append(names, c.name)
	}
	if ch.mark != 0 {
		values = append(values, ch.mark)
	}
	low, high := slices.Min(values), slices.Max(values)
	high = max(high, low+1)
	across := func(step int) percent { return 100 * percent(step) / percent(len(ch.steps)-1) }
	down := func(value float64) percent { return percent(100 * (high - value) / (high - low)) }
	level := func(value float64) tick { return tick{down(value), score.Total(value).String()} }

	p := &plot{Caption: ch.caption}
	if ch.mark != 0 {
		p.Mark = new(level(ch.mark))
	}
	unit := roundUnit((high - low) / 5)
	for n := math.Ceil(low / unit); n*unit <= high; n++ {
		if t := level(n * unit); p.Mark == nil || max(t.At-p.Mark.At, p.Mark.At-t.At) >= ch.textHeight {
			p.Levels = append(p.Levels, t)
		}
	}
	last := len(ch.steps) - 1
	stride := int(math.Ceil(float64(last) / float64(max(axisLetters/(len(ch.steps[last])+1)-1, 1))))
	for step := last % stride; step <= last; step += stride {
		p.Steps = append(p.Steps, tick{across(step), ch.steps[step]})
	}
	labels := view.ShortNames(names, labelLetters)
	for _, c := range ch.curves {
		points := make([]string, len(c.values))
		for i, value := range c.values {
			points[i] = fmt.Sprintf("%.1f,%.1f", across(len(ch.steps)-len(c.values)+i), down(value))
		}
		end := down(c.values[len(c.values)-1])
		p.Lines = append(p.Lines, line{c.hue, strings.Join(points, " "), end, tick{end, labels[c.name]}})
	}
	spread(p.Lines, ch.textHeight)
	return p
}

// roundUnit is the least of 1, 2, 5, 10, 20, 50... that is not below n.
func roundUnit(n float64) float64 {
	for power := 1.0; ; power *= 10 {
		for _, unit := range [...]float64{power, 2 * power, 5 * power} {
			if unit >= n {
				return unit
			}
		}
	}
}

// spread pushes labels down off those above, and then up off the bottom edge.
func spread(lines []line, gap percent) {
	slices.SortStableFunc(lines, func(a, b line) int { return cmp.Compare(a.End, b.End) })
	for i := 1; i < len(lines); i++ {
		lines[i].Label.At = max(lines[i].Label.At, lines[i-1].Label.At+gap)
	}
	floor := percent(100)
	for i := range slices.Backward(lines) {
		lines[i].Label.At = min(lines[i].Label.At, floor)
		floor = lines[i].Label.At - gap
	}
}
