package page

import (
	"fmt"
	"io"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// What a report has room for, however large the league.
const (
	reportStandings = 200
	reportResults   = 10
	reportTitles    = 3
	reportRivals    = 8
)

// A Report is a league on one page.
type Report struct {
	Table      table
	Made       score.Date
	Order      league.Order
	Plot       *plot
	Highlights []highlight
	Rivals     []rival
	Results    view.History
}

// A rival is a leading player, with their record against each of the others.
type rival struct {
	view.Standing
	Form    []score.Place
	Against []league.Rivalry
}

// NewReport reads a report. It folds the league a few times, however many players it has.
func NewReport(tx *db.Tx, scope view.Scope, ranking view.Ranking) (*Report, error) {
	standings, err := view.NewStandings(tx, scope, ranking)
	if err != nil {
		return nil, err
	}
	if err := standings.AddChart(tx); err != nil {
		return nil, err
	}
	all, err := readCareers(tx, scope.Filter)
	if err != nil {
		return nil, err
	}
	r := &Report{
		Table: newTable(standings, reportStandings), Made: score.DateOf(tx.Now), Order: ranking.Order,
		Plot: ratingPlot(standings.Chart), Highlights: all.highlights(),
	}
	r.Table.Columns = first(standings.Titles, reportTitles)
	leaders := first(standings.Players, reportRivals)
	for _, leader := range leaders {
		career := all.byPlayer[leader.ID]
		row := rival{leader, career.Form, make([]league.Rivalry, len(leaders))}
		for i, other := range leaders {
			if rivalry := career.Rivals[other.ID]; rivalry != nil {
				row.Against[i] = *rivalry
			}
		}
		r.Rivals = append(r.Rivals, row)
	}
	r.Results, err = results(tx, scope, reportResults)
	return r, err
}

// Write writes the report as a document that needs no other file, and has no script.
func (r *Report) Write(w io.Writer) error {
	d := newDocument("", baseStyle, reportStyle)
	d.Title = fmt.Sprintf("%s · Colorama league report", r.Table.Describe())
	page, err := fill(&d, "report", r)
	if err == nil {
		_, err = w.Write(page)
	}
	return err
}

// Podium is the top three of the table.
func (r *Report) Podium() []view.Standing { return first(r.Table.Players, 3) }

// ratingPlot charts the leading players' ratings, once there are any.
func ratingPlot(trend *view.Chart) *plot {
	if trend == nil {
		return nil
	}
	curves := make([]curve, len(trend.Series))
	for i, series := range trend.Series {
		curves[i] = curve{name: series.Name, hue: i}
		for _, rating := range series.Ratings {
			curves[i].values = append(curves[i].values, float64(rating))
		}
	}
	dates := make([]string, len(trend.Dates))
	for i, date := range trend.Dates {
		dates[i] = date.String()
	}
	return chart{"Ratings over time", curves, dates, float64(league.FirstRating), 8}.plot()
}
