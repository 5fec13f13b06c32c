package main

import (
	"fmt"
	"slices"
	"sync"
	"testing"
)

func TestManyProcessesScoreOneNewGame(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes many processes")
	}
	const processes, hands = 16, 4
	h := newHome(t)
	// Nobody's total ever rises, so no hand ends the game.
	hand := func(process, i int) []string {
		return []string{"score", fmt.Sprintf("Ann=%d", -5*(process+1)), fmt.Sprintf("Bob=%d", -5*(i+1))}
	}
	var scorers sync.WaitGroup
	for process := range processes {
		scorers.Go(func() {
			for i := range hands {
				if out, err := h.command(hand(process, i)...).CombinedOutput(); err != nil {
					t.Errorf("%s: %v\n%s", hand(process, i), err, out)
				}
			}
		})
	}
	scorers.Wait()

	entries := h.entries()
	if len(entries) != processes*hands {
		t.Errorf("%d entries, want %d", len(entries), processes*hands)
	}
	for process := range processes {
		last := -1
		for i := range hands {
			words := hand(process, i)
			at := slices.Index(entries, words[1]+" "+words[2])
			if at <= last {
				t.Fatalf("%s is lost, or out of order, in %q", words, entries)
			}
			last = at
		}
	}
	h.run("verify")
}
