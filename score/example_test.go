package score_test

import (
	"fmt"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/pad"
)

func Example() {
	catalog := score.Catalog{pad.Kind()}
	game, _ := score.Start(catalog, score.Setup{Game: "pad"}, score.Roster{{{Name: "Ann"}}, {{Name: "Bob"}}})
	for _, entry := range []string{"Ann 12 Bob -20", "Ann 3 Bobb 8", "Ann 3 Bob 8"} {
		if err := game.Add([]string{entry}, score.Nobody); err != nil {
			fmt.Println(err)
		}
	}
	_ = game.Amend(0, []string{"Bob 20"}, score.Nobody)

	// The record is all that needs to be kept.
	game, _ = score.Replay(catalog, game.Record)
	for _, finish := range game.Finishes {
		fmt.Println(finish.Side.Name(), "has", finish.Total.Value, "in place", finish.Place)
	}
	// Output:
	// "Bobb" is not a player in this game, or one of its words. Did you mean Bob?
	// Ann has 15 in place 2
	// Bob has 28 in place 1
}

func ExamplePlaces() {
	fmt.Println(score.Places([]int{200, 90, 200}, func(a, b int) int { return score.Better(a, b, false) }))
	// Output: [1 3 1]
}

func ExampleSplit() {
	args, _ := score.Split(`"Mary Lou" 12 O'Brien -20`)
	fmt.Printf("%q\n", args)
	// Output: ["Mary Lou" "12" "O'Brien" "-20"]
}
