package fundex_test

import (
	"fmt"

	"github.com/colorama/colorama/rules/fundex"
)

func ExampleParsePile() {
	pile, _ := fundex.ParsePile("5 yellow 3r 2b")
	fmt.Printf("%s is %s: %d chips, worth %d\n", pile, pile.Words(), pile.Count(), pile.Value())
	// Output: 5y3r2b is 5 yellow, 3 red and 2 blue: 10 chips, worth 17
}

func ExamplePile_Lowest() {
	stack := fundex.Pile{Yellow: 1, Red: 4, Blue: 2}
	fmt.Println(stack.Lowest(3).Words())
	// Output: 1 yellow and 2 red
}

func ExamplePile_Share() {
	each, over := fundex.Pile{Yellow: 50, Red: 25, Blue: 12}.Share(3)
	fmt.Println(each, over)
	// Output: 16y8r4b 2y1r
}

func ExampleHand_Play() {
	queen, _ := fundex.ParseCard("Q♥")
	king, _ := fundex.ParseCard("kh")
	played, first := fundex.Hand(0).Play(queen)
	_, second := played.Play(king)
	fmt.Println(first, second)
	// Output: [QH] [KH KQ]
}
