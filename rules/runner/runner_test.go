package runner_test

import (
	"fmt"
	"testing"

	"github.com/colorama/colorama/rules/runner"
)

func TestStartsAreSpreadEvenly(t *testing.T) {
	for players := 2; players <= 6; players++ {
		for ring := runner.Ring(players); ring <= 60; ring++ {
			least := int(ring) / players
			for seat := range players {
				start, next := ring.Start(seat, players), ring.Start((seat+1)%players, players)
				if ring.Card(start, least) != next && ring.Card(start, least+1) != next {
					t.Errorf("ring of %d, %d players: neighbours start on %d and %d", ring, players, start, next)
				}
				if end := ring.Card(start, int(ring)); end != start {
					t.Errorf("ring of %d: a lap from card %d ends on %d", ring, start, end)
				}
			}
		}
	}
}

func ExampleRing() {
	ring := runner.DefaultRing
	start := ring.Start(2, 3)
	fmt.Println("the third of three starts on card", start, "of", ring)
	fmt.Println("15 steps lead to card", ring.Card(start, 15))
	fmt.Println("after 39 steps, a turn of 5 counts as", ring.Run(39, 5))
	// Output:
	// the third of three starts on card 28 of 41
	// 15 steps lead to card 2
	// after 39 steps, a turn of 5 counts as 2
}
