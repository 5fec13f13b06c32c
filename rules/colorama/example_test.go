package colorama_test

import (
	"fmt"

	"github.com/colorama/colorama/rules/colorama"
)

func ExampleJudge() {
	kind, _ := colorama.Judge([]colorama.Card{5, 3, 4})
	_, why := colorama.Judge([]colorama.Card{10, 6})
	fmt.Println(kind)
	fmt.Println(why)
	// Output:
	// straight
	// It adds up to 16, not 17: it needs a 1.
}

func ExampleBest() {
	best := colorama.Best([]colorama.Card{8, 9, 3, 4, 5, 16}, colorama.WhiteOutPoints)
	fmt.Println(best.Points, best.Melds, best.Left)
	// Output: 20 [8+9 3-4-5] [16]
}

func ExampleTakes() {
	hand, pile := []colorama.Card{6, 7, 16}, []colorama.Card{14, 1, 2}
	for _, take := range colorama.Takes(hand, pile, colorama.WhiteOutPoints) {
		fmt.Println("take", take.Count, "for", take.Points, take.Melds, take.Left)
	}
	// Output:
	// take 2 for -5 [1+16] [6 7 14]
	// take 3 for 35 [1+16 6-7-2] [14]
}

func ExampleDeck() {
	var deck colorama.Deck
	_, err := deck.Read("green/white")
	fmt.Println(err)

	pair, _ := colorama.ParsePair("green/white")
	_ = deck.Teach(pair, 3)
	face, _ := deck.Read("white/green")
	fmt.Println(face.Card)
	// Output:
	// The number on green/white is not known.
	// 3
}
