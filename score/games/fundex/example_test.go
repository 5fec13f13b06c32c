package fundex_test

import (
	"fmt"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/fundex"
)

func Example() {
	players := score.Roster{{{Name: "Ann"}}, {{Name: "Bob"}}, {{Name: "Cy"}}}
	game, _ := score.Start(score.Catalog{fundex.Kind()}, score.Setup{Game: "fundex"}, players)
	entry := "Bob buys 2y  Cy pass 2  Bob QH KH  Cy 7S-8S-9S  Ann pass  Bob out  Ann left 4  Cy left 2"
	if err := game.Add([]string{entry}, score.Nobody); err != nil {
		fmt.Println(err)
	}
	for _, line := range game.Entries[0].Lines {
		if line.Who != "" {
			fmt.Print(line.Who, ": ")
		}
		fmt.Println(line.Text)
	}
	// Output:
	// Everyone antes 9 yellow.
	// Bob pays Ann 2 yellow for the extra hand.
	// Cy pays the kitty 2 yellow for 2 passes.
	// Bob takes 3 yellow from Q♥, 3 from K♥ and 3 from K-Q♥.
	// Cy takes 3 yellow from 7-8-9.
	// Ann pays the kitty 1 yellow.
	// Bob is out, and takes 3 yellow from the pot and 6 from the kitty.
	// Ann pays Bob 4 yellow for 4 cards left.
	// Cy pays Bob 2 yellow for 2 cards left.
	// Ann: 8 yellow, 10 red and 5 blue = 43
	// Bob: 33 yellow, 10 red and 5 blue = 68
	// Cy: 10 yellow, 10 red and 5 blue = 45
}

func ExampleCheck() {
	yes, _ := fundex.Check([]string{"7H", "8H", "9H", "10H"})
	no, _ := fundex.Check([]string{"7H-8S-9H"})
	fmt.Println(yes.Summary)
	fmt.Println(no.Reason)
	// Output:
	// 7♥-8♥-9♥-10♥ is a run, and collects the chips on 10♥ and 7-8-9.
	// A run keeps to one suit: it needs 8H in place of 8S.
}
