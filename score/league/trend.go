package league

import "github.com/colorama/colorama/score"

// maxSamples bounds a trend, however many games there are.
const maxSamples = 120

// A Trend follows some players' ratings through a fold, in evenly spaced samples.
type Trend struct {
	Players []score.PlayerID

	samples []Sample
	latest  Sample
	// Every stride-th game is sampled; the stride doubles when samples fill up.
	games, stride int
}

// A Sample is the trend's players' ratings after a game.
type Sample struct {
	// Games is the number that the trend had seen, and Date that of the latest.
	Games int
	Date  score.Date
	// Ratings has none for a player who had yet to play.
	Ratings []score.Maybe[Rating]
}

// Add notes the table as it stands after a game.
func (t *Trend) Add(table *Table) {
	if t.games == 0 {
		t.stride = 1
		t.samples = []Sample{t.sample(new(Table), nil)}
		t.samples[0].Date = table.Day
	}
	t.games++
	t.latest = t.sample(table, t.latest.Ratings[:0])
	if t.games%t.stride != 0 {
		return
	}
	t.samples = append(t.samples, t.sample(table, nil))
	if len(t.samples) > maxSamples {
		for i := range maxSamples/2 + 1 {
			t.samples[i] = t.samples[2*i]
		}
		t.samples, t.stride = t.samples[:maxSamples/2+1], 2*t.stride
	}
}

func (t *Trend) sample(table *Table, ratings []score.Maybe[Rating]) Sample {
	for _, player := range t.Players {
		var rating score.Maybe[Rating]
		if line := table.Line(player); line != nil {
			rating = score.Some(line.Rating)
		}
		ratings = append(ratings, rating)
	}
	return Sample{t.games, table.Day, ratings}
}

// Samples runs from before the first game to after the last.
func (t *Trend) Samples() []Sample {
	if t.games == 0 || t.games%t.stride == 0 {
		return t.samples
	}
	return append(t.samples[:len(t.samples):len(t.samples)], t.latest)
}
