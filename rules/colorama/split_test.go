package colorama

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"
)

// layable says, for each subset of the cards, whether it can all be laid with
// no White Out and with one. It tries every way there is.
func layable(cards []Card) [][2]bool {
	kinds := make([]Kind, 1<<len(cards))
	ways := make([][2]bool, len(kinds))
	ways[0][0] = true
	for set := 1; set < len(kinds); set++ {
		var some []Card
		for i, card := range cards {
			if set>>i&1 == 1 {
				some = append(some, card)
			}
		}
		kinds[set] = plainKind(some)
		for meld := set; meld > 0; meld = (meld - 1) & set {
			switch rest, way := ways[set^meld], &ways[set]; kinds[meld] {
			case "":
			case WhiteOut:
				way[1] = way[1] || rest[0]
			default:
				way[0], way[1] = way[0] || rest[0], way[1] || rest[1]
			}
		}
	}
	return ways
}

const impossible = math.MinInt

// mostPoints is the best score of the first n cards that lays those in must.
func mostPoints(ways [][2]bool, n, must, whiteOut int) int {
	most := impossible
	for set, way := range ways[:1<<n] {
		laid := bits.OnesCount(uint(set))
		for whiteOuts, possible := range way {
			if possible && set&must == must {
				most = max(most, 5*laid-5*(n-laid)+whiteOuts*(whiteOut-15))
			}
		}
	}
	return most
}

// wantSound checks that a split is of the cards, is legal, and scores what it says.
func wantSound(t *testing.T, cards []Card, split Split, whiteOut, whiteOuts int) {
	t.Helper()
	used, points := slices.Clone(split.Left), -5*len(split.Left)
	for _, meld := range split.Melds {
		used, points = append(used, meld...), points+5*len(meld)
		switch plainKind(meld) {
		case "":
			t.Fatalf("%v: %v is no combination", cards, meld)
		case WhiteOut:
			points, whiteOuts = points+whiteOut-15, whiteOuts-1
		}
	}
	if whiteOuts < 0 || points != split.Points || !slices.Equal(NewMeld(used...), NewMeld(cards...)) {
		t.Fatalf("%v is not split by %+v", cards, split)
	}
}

// wantExact checks every search against brute force. The first cards are held,
// and the others are the pile.
func wantExact(t *testing.T, cards []Card, held, whiteOut int) {
	t.Helper()
	ways := layable(cards)
	best := Best(cards, whiteOut)
	wantSound(t, cards, best, whiteOut, 1)
	if want := mostPoints(ways, len(cards), 0, whiteOut); best.Points != want {
		t.Fatalf("%v: the best split is %+v, want %d points", cards, best, want)
	}

	without, with := Whole(cards)
	for whiteOuts, melds := range [][]Meld{without, with} {
		if want := ways[len(ways)-1][whiteOuts]; (melds != nil) != want {
			t.Fatalf("%v with %d White Outs: laid as %v, want %t", cards, whiteOuts, melds, want)
		}
		if melds != nil {
			wantSound(t, cards, Split{Points: 5*len(cards) + 15*whiteOuts, Melds: melds}, 30, whiteOuts)
		}
	}

	got := slices.Repeat([]int{impossible}, len(cards)-held)
	for _, take := range Takes(cards[:held], cards[held:], whiteOut) {
		taken := cards[:held+take.Count]
		wantSound(t, taken, take.Split, whiteOut, 1)
		if take.Deepest != taken[len(taken)-1] || !slices.Contains(slices.Concat(take.Melds...), take.Deepest) {
			t.Fatalf("%v: %+v does not lay the deepest card", taken, take)
		}
		got[take.Count-1] = take.Points
	}
	for i, points := range got {
		if want := mostPoints(ways, held+i+1, 1<<(held+i), whiteOut); points != want {
			t.Fatalf("%v taking %v: %d points, want %d", cards[:held], cards[held:held+i+1], points, want)
		}
	}
}

// deal draws cards from a random stretch of the numbers, so that some hands are
// thick with kinds, straights or White Outs.
func deal(random *rand.Rand, n int) []Card {
	low := random.IntN(16) * random.IntN(16) / 16
	width := 1 + random.IntN(16-low)
	cards := make([]Card, n)
	for i := range cards {
		cards[i] = Lowest + Card(low+random.IntN(width))
	}
	return cards
}

func TestSplitsAgreeWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(17, 1))
	for i := range 3000 {
		cards := deal(random, 1+random.IntN(11))
		wantExact(t, cards, random.IntN(len(cards)), []int{30, 45, 15, 0, 1000}[i%5])
	}
}

func TestLargeHandsAreSplitSoundly(t *testing.T) {
	random := rand.New(rand.NewPCG(17, 2))
	for range 300 {
		cards := deal(random, 12+random.IntN(DeckSize-11))
		best := Best(cards, WhiteOutPoints)
		wantSound(t, cards, best, WhiteOutPoints, 1)
		for _, take := range Takes(cards[:len(cards)-1], cards[len(cards)-1:], WhiteOutPoints) {
			if take.Points > best.Points {
				t.Fatalf("%v: %+v beats the best split, %+v", cards, take, best)
			}
		}
	}
}

func FuzzSplit(f *testing.F) {
	f.Add([]byte{7, 8, 2, 3, 4, 15}, uint8(4), uint8(30))
	f.Add([]byte{1, 5, 6, 1, 5, 6, 3, 7}, uint8(2), uint8(0))
	f.Fuzz(func(t *testing.T, numbers []byte, held, whiteOut uint8) {
		var cards []Card
		for _, n := range numbers[:min(len(numbers), 12)] {
			cards = append(cards, Lowest+Card(n)%Highest)
		}
		wantExact(t, cards, min(int(held), len(cards)), int(whiteOut))
		if kind, _ := Judge(cards); kind != plainKind(cards) {
			t.Errorf("%v is judged %q", cards, kind)
		}
	})
}
