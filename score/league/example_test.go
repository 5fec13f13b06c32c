package league_test

import (
	"fmt"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

func ExampleTable() {
	var table league.Table
	table.Add(&league.Game{Date: 20270102, Seats: []league.Seat{
		{Player: 1, Side: 0, Placing: score.Placing{Place: 3}},
		{Player: 2, Side: 1, Placing: score.Placing{Place: 1}},
		{Player: 3, Side: 2, Placing: score.Placing{Place: 1}},
	}})
	for _, s := range table.Rank(league.Ranking{}, nil, func(score.PlayerID) bool { return true }) {
		fmt.Printf("%d. player %d: %v points, rated %v\n", s.Rank, s.Player, s.Points, s.Rating.Rounded())
	}
	// Output:
	// 1. player 2: 1.5 points, rated 1010.7
	// 1. player 3: 1.5 points, rated 1010.7
	// 3. player 1: 0 points, rated 978.7
}

func ExampleRate() {
	ratings := []league.Rating{1200, 1000}
	league.Rate(ratings, []*league.Seat{{Side: 0, Placing: score.Placing{Place: 1}}, {Side: 1, Placing: score.Placing{Place: 2}}})
	fmt.Printf("%.1f\n", ratings)
	// Output: [1207.7 992.3]
}
