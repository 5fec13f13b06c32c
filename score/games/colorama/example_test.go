package colorama_test

import (
	"fmt"

	rules "github.com/colorama/colorama/rules/colorama"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/colorama"
)

func Example() {
	players := score.Roster{{{Name: "Ann"}}, {{Name: "Bob"}}, {{Name: "Cy"}}}
	game, _ := score.Start(score.Catalog{colorama.Kind(rules.Deck{})}, score.Setup{Game: "colorama"}, players)
	if err := game.Add([]string{"Ann 8+9 3-4-5 1+16 out  Bob 10+7 left 5  Cy left 6"}, score.Nobody); err != nil {
		fmt.Println(err)
	}
	for _, line := range game.Entries[0].Lines {
		fmt.Printf("%s: %s\n", line.Who, line.Text)
	}
	// Output:
	// Ann: 7 laid +35, none left = 35
	// Bob: 2 laid +10, 5 left -25 = -15
	// Cy: 6 left -30 = -30
}

func ExampleAdvisor_Worth() {
	advisor, _ := colorama.NewAdvisor(rules.Deck{}, nil)
	worth, _ := advisor.Worth([]string{"8+9 6-7-2 left 1"})
	fmt.Println(worth.Working)
	// Output: White Out +30, 2 laid +10, 1 left -5 = 35
}
