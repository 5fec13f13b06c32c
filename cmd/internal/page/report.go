package page

import (
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// What a report has room for, however large the league.
const (
	reportRows    = 200
	reportColumns = 3
	reportPodium  = 12
	reportHolders = 5
	// rivalLetters is the longest name that is set on its side over a column of head-to-head records.
	rivalLetters = 22
)

// A report is a [view.Report] as it is laid out.
type report struct{ view.Report }

// WriteReport writes a document that needs no other file, and has no script.
func WriteReport(w io.Writer, v view.Report) error {
	d := newDocument("", baseStyle, reportStyle)
	d.Title = fmt.Sprintf("%s · Colorama league report", v.Describe())
	page, err := fill(&d, "report", report{v})
	if err == nil {
		_, err = w.Write(page)
	}
	return err
}

// Rows are those of the standings that are shown, and Below counts the others.
func (r report) Rows() []view.Standing { return first(r.Players, reportRows) }
func (r report) Below() int            { return len(r.Players) - len(r.Rows()) }

// Podium is everyone in the first three ranks. Those who are level are all on it,
// or none of them.
func (r report) Podium() []view.Standing {
	cut := 4
	if len(r.Players) > reportPodium {
		cut = min(cut, r.Players[reportPodium].Rank)
	}
	return slices.DeleteFunc(slices.Clone(first(r.Players, reportPodium)), func(p view.Standing) bool { return p.Rank >= cut })
}

// A measure is a column of the standings.
type measure struct {
	Head string
	// Class says how much the column matters, and so how small a screen still shows it.
	Class string
	cell  func(view.Standing) string
}

// Of is one player's cell.
func (m measure) Of(p view.Standing) string { return m.cell(p) }

// Figures are the columns after the name.
func (r report) Figures() []measure {
	type row = view.Standing
	figures := []measure{{"Played", "", func(p row) string { return strconv.Itoa(p.Played) }}}
	add := func(order league.Order, head, class string, cell func(row) string) {
		if order == r.Rules.Merit()[0] {
			class = "ranks"
		}
		figures = append(figures, measure{head, class, cell})
	}
	add(league.ByWins, "Won", "", func(p row) string { return strconv.Itoa(p.Won) })
	add(league.ByPoints, "Points", "", func(p row) string { return view.Points(p.Points) })
	add(league.ByAverage, "Beaten", "extra", func(p row) string { return p.Beaten })
	add(league.ByRating, "Rating", "extra", func(p row) string { return fmt.Sprintf("%.1f", p.Rating) })
	if r.Rules.RanksBy(league.ByTotal) {
		add(league.ByTotal, "Total", "extra", func(p row) string { return p.Total.String() })
	}
	for _, title := range first(r.Titles, reportColumns) {
		figures = append(figures, measure{string(title), "sum", func(p row) string { return p.TotalIn(title, "·") }})
	}
	return figures
}

// Merit is what puts a player on the podium, and their wins.
func (r report) Merit(p view.Standing) string {
	ranks := view.CountPoints(p.Points)
	switch r.Rules.Merit()[0] {
	case league.ByAverage:
		ranks = p.Beaten + " beaten"
	case league.ByRating:
		ranks = fmt.Sprintf("rated %.1f", p.Rating)
	case league.ByTotal:
		ranks = "total " + p.Total.String()
	}
	return ranks + " · " + score.Count(p.Won, "win")
}

// Moves reports whether anyone shown has moved.
func (r report) Moves() bool {
	return slices.ContainsFunc(r.Rows(), func(p view.Standing) bool { return p.Moved != 0 })
}

// Named are the holders of a record, unless they are too many to name.
func (r report) Named(h view.Highlight) []score.Name {
	if len(h.Holders) > reportHolders {
		return nil
	}
	return h.Holders
}

// RivalHeads are the rivals' names, short enough to stand over columns.
func (r report) RivalHeads() (heads []string) {
	var names []score.Name
	for _, rival := range r.Rivals {
		names = append(names, rival.Name)
	}
	short := view.ShortNames(names, rivalLetters)
	for _, name := range names {
		heads = append(heads, short[name])
	}
	return heads
}

// Plot charts the leading players' ratings, once there are any.
func (r report) Plot() *plot {
	if r.Chart == nil {
		return nil
	}
	curves := make([]curve, len(r.Chart.Series))
	for i, series := range r.Chart.Series {
		curves[i] = curve{name: series.Name, hue: i}
		for _, rating := range series.Ratings[series.From:] {
			curves[i].values = append(curves[i].values, float64(rating))
		}
	}
	steps := make([]string, len(r.Chart.Games))
	for i, games := range r.Chart.Games {
		steps[i] = strconv.Itoa(games)
	}
	return chart{"Ratings, game by game", curves, steps, float64(league.FirstRating), 8}.plot()
}
