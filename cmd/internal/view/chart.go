package view

import (
	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// maxSeries is the number of lines that can be told apart on a chart.
const maxSeries = 6

// A Chart is some players' ratings, from before their first game to after the last.
type Chart struct {
	Dates  []score.Date `json:"dates"`
	Series []Series     `json:"series"`
}

// A Series is one player's rating on each of a chart's dates.
type Series struct {
	Name    score.Name      `json:"name"`
	Ratings []league.Rating `json:"ratings"`
}

// newChart is nil if nothing has been played.
func newChart(trend *league.Trend, names db.Names) *Chart {
	samples := trend.Samples()
	if len(samples) == 0 || len(trend.Players) == 0 {
		return nil
	}
	chart := new(Chart)
	for _, sample := range samples {
		chart.Dates = append(chart.Dates, sample.Date)
	}
	for i, player := range trend.Players {
		series := Series{Name: names.Player(player)}
		for _, sample := range samples {
			series.Ratings = append(series.Ratings, sample.Ratings[i].Rounded())
		}
		chart.Series = append(chart.Series, series)
	}
	return chart
}

// AddChart charts the ratings of the players at the top of the table.
func (v *Standings) AddChart(tx *db.Tx) error {
	var trend league.Trend
	for _, player := range v.Players[:min(len(v.Players), maxSeries)] {
		trend.Players = append(trend.Players, player.ID)
	}
	if _, err := tx.Fold(v.Filter, func(_ *league.Game, table *league.Table) { trend.Add(table) }); err != nil {
		return err
	}
	names, err := tx.Names()
	v.Chart = newChart(&trend, names)
	return err
}
