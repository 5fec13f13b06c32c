package colorama

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

// stubborn hands were bred, by simulated annealing, to keep the search busy. The
// first three are slow for one that only ever starts from the highest stray.
var stubborn = []string{
	"2 3 4 4 6 7 7 7 7 7 8 8 9 9 10 10 10 11 11 11 12 12 12 12 13 13 13 14 14 14 15 15 15 15 15 16 16 16",
	"2 14 14 11 13 2 11 2 10 10 4 6 8 2 16 15 2 12 2 15 8 14 13 15 7 15 16 13 12 16 14 12 6 6 13 1 14 4",
	"4 2 2 4 16 14 8 6 6 16 15 16 15 16 8 12 13 12 2 15 7 13 14 16 4 11 10 6 14 13 2 15 11 12 10 2 14 12 2 4 12 6 2 4 11 6 3 16 5 6 11 16",
	"15 16 1 3 7 12 3 16 2 9 10 6 13 4 15 1 7 6 9 2 13 6 12 10 5 4 16 13 3 8 16 15 7 10 9 6 14 14 14",
	"13 12 8 6 6 2 10 11 12 16 2 14 8 10 12 16 2 4 2 1 7 14 3 2 12 12 6 4 11 2 5 5 16",
	"10 2 2 4 8 6 11 1 13 6 16 2 12 12 11 13 13 15 6 16 12 10 8 2 2 7 4 15 3 1",
	// The slowest found: a hard hand, made again by take after take.
	"4 13 4 16 11 14 7 12 7 3 8 3 16 8 12 12 9 1 13 10 11 13 10 11 14 14 7 4 7 12 13 10 7 4 4 7 " +
		"11 13 4 12 11 7 11 15 12 7 12 7 7 7 12 11 7 7 7 7 4 11 11 7 11 11 4 4 7 12 2 6 4 4 4 7",
	"12 13 8 16 11 14 10 13 13 3 8 3 16 4 12 16 7 7 15 10 12 9 16 11 14 14 13 4 7 12 4 10 16 13 4 7 " +
		"11 7 7 12 11 7 14 11 12 4 12 15 10 7 13 10 11 4 7 12 7 11 11 7 11 11 5 7 7 7 2 6 11 4 1 11",
	// Slow for a search that only ever starts from the stray that gives most trouble.
	"9 16 8 16 2 14 15 5 2 6 8 15 16 9 4 5 7 10 15 11 7 9 13 10 7 11 11 11 6 6 10 4 5 10 7 7 " +
		"12 2 6 12 14 7 5 12 3 14 12 16 12 12 5 10 4 4 14 7 11 4 11 14 5 13 16 12 6 7 11 3 11 14 1 3",
}

// An exhaustive search tries every meld for the highest card, and leaving it.
// It knows nothing of strays, and never gives up or stops early.
type exhaustive map[hand]int

func (e exhaustive) fewestLeft(h hand, melds *[Highest + 1][]hand) int {
	top := Highest
	for top >= Lowest && h[top] == 0 {
		top--
	}
	fewest, known := e[h]
	if known || top < Lowest {
		return fewest
	}
	rest, _ := h.minus(count([]Card{top}))
	fewest = 1 + e.fewestLeft(rest, melds)
	for _, meld := range melds[top] {
		if rest, held := h.minus(meld); held {
			fewest = min(fewest, e.fewestLeft(rest, melds))
		}
	}
	e[h] = fewest
	return fewest
}

// meldsByTop lists the combinations that a hand has, White Outs aside.
func meldsByTop(h hand) (melds [Highest + 1][]hand) {
	var grow func(some []Card, sum Card)
	grow = func(some []Card, sum Card) {
		last := some[len(some)-1]
		if _, held := h.minus(count(some)); !held {
			return
		}
		if kind := plainKind(some); kind != "" && kind != WhiteOut {
			melds[some[0]] = append(melds[some[0]], count(some))
		} else if sum > 17 && len(some) > 2 {
			return
		}
		for card := last; card >= Lowest; card-- {
			grow(append(some, card), sum+card)
		}
	}
	for card := Lowest; card <= Highest; card++ {
		grow([]Card{card}, card)
	}
	return melds
}

// Brute force can only take hands that are too small to trouble the search.
func TestStubbornHandsAreSplitExactly(t *testing.T) {
	for _, text := range stubborn {
		cards := read(t, text)
		melds, e := meldsByTop(count(cards)), exhaustive{}
		for n := 20; n <= min(len(cards), 33); n++ {
			best := Best(cards[:n], -1000)
			wantSound(t, cards[:n], best, -1000, 0)
			if want := e.fewestLeft(count(cards[:n]), &melds); len(best.Left) != want {
				t.Errorf("%v: %v are left, want %d", cards[:n], best.Left, want)
			}
		}
	}
}

// BenchmarkBest splits hands dealt at random.
func BenchmarkBest(b *testing.B) {
	for _, size := range []int{7, 20, DeckSize} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			random, cards := rand.New(rand.NewPCG(17, 3)), make([]Card, size)
			for b.Loop() {
				for i := range cards {
					cards[i] = Lowest + Card(random.IntN(int(Highest)))
				}
				Best(cards, WhiteOutPoints)
			}
		})
	}
}

// BenchmarkWorst holds one card, and has all the others in the pile.
func BenchmarkWorst(b *testing.B) {
	low := "16 15 14 13 12 11 10 9 " + Join(slices.Repeat([]Card{1, 2, 3, 4, 1, 2, 5, 6}, 8), " ")
	for i, text := range append(slices.Clip(stubborn), low) {
		cards := read(b, text)
		b.Run(fmt.Sprint(i), func(b *testing.B) {
			for b.Loop() {
				Takes(cards[:1], cards[1:], WhiteOutPoints)
			}
		})
	}
}
