package view

import (
	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// maxSeries is the number of lines that can be told apart on a chart.
const maxSeries = 6

// A Chart is some players' ratings, from before the first game to after the last.
// It goes game by game, however far apart the dates are.
type Chart struct {
	// Games are how many had been played at each step, and Dates when the last of them was.
	Games  []int        `json:"games"`
	Dates  []score.Date `json:"dates"`
	Series []Series     `json:"series"`
}

// A Series is one player's rating at each of a chart's steps.
type Series struct {
	Name    score.Name      `json:"name"`
	Ratings []league.Rating `json:"ratings"`
	// From is the last step before the player's first game, where their line starts.
	From int `json:"from"`
}

// newChart is nil if nothing has been played.
func newChart(trend *league.Trend, names db.Names) *Chart {
	samples := trend.Samples()
	if len(samples) == 0 || len(trend.Players) == 0 {
		return nil
	}
	chart := new(Chart)
	for _, sample := range samples {
		chart.Games, chart.Dates = append(chart.Games, sample.Games), append(chart.Dates, sample.Date)
	}
	for i, player := range trend.Players {
		series := Series{Name: names.Player(player)}
		for step, sample := range samples {
			rating := sample.Ratings[i]
			if !rating.Known {
				series.From, rating.Value = step, league.FirstRating
			}
			series.Ratings = append(series.Ratings, rating.Value.Rounded())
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
