package seating

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

// plan plans a night, and checks that every round seats everyone once, at tables of the right sizes.
func plan(t *testing.T, n Night, rounds int) []Round {
	t.Helper()
	planned := n.Plan(rounds)
	if len(planned) != rounds {
		t.Fatalf("%d rounds were planned, not %d", len(planned), rounds)
	}
	for _, round := range planned {
		seated := slices.Sorted(slices.Values(slices.Concat(round...)))
		fullest, shortest := len(round[0]), len(round[len(round)-1])
		if !slices.Equal(seated, InOrder(n.Players)) || fullest > n.Size || fullest-shortest > 1 || (len(round)-1)*n.Size >= n.Players {
			t.Fatalf("%d players at tables of %d are seated as %v", n.Players, n.Size, round)
		}
	}
	return planned
}

func TestRepeats(t *testing.T) {
	for _, c := range []struct{ players, rounds, size, repeats int }{
		{14, 3, 4, 0}, {16, 5, 4, 0}, {19, 4, 4, 0}, {20, 5, 4, 0}, {23, 5, 4, 0}, {32, 7, 4, 0}, {150, 10, 4, 0}, {15, 7, 3, 0},
		{24, 7, 4, 0}, {28, 9, 4, 0}, {32, 9, 4, 0}, {36, 11, 4, 0}, {32, 10, 4, 16},
		// No design helps with these.
		{13, 4, 4, 0}, {14, 4, 4, 0}, {9, 4, 3, 0}, {12, 11, 2, 0}, {25, 5, 5, 0}, {40, 9, 4, 0}, {MaxPlayers, MaxRounds, 4, 0},
		// Eight repeats would do here, but only with pairs who meet three times.
		{8, 3, 4, 12}, {12, 5, 4, 30}, {16, 10, 4, 120},
	} {
		t.Run(fmt.Sprintf("%dx%d", c.players, c.rounds), func(t *testing.T) {
			n := Night{Players: c.players, Size: c.size}
			if f := n.flaws(plan(t, n, c.rounds)); f.repeats > c.repeats || f.mostMeetings > 2 {
				t.Errorf("there are %d repeats, and a pair meets %d times", f.repeats, f.mostMeetings)
			}
		})
	}
}

func TestAnyNightIsSeatedAndAlwaysAlike(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 1))
	for players := 1; players <= 13; players++ {
		n, rounds := Night{Players: players, Size: 1 + random.IntN(6)}, 1+random.IntN(4)
		if first := plan(t, n, rounds); !reflect.DeepEqual(first, n.Plan(rounds)) {
			t.Errorf("%+v is planned in two ways", n)
		}
	}
}

func TestShortTablesAreSharedOut(t *testing.T) {
	for _, c := range []struct{ players, rounds, most int }{{14, 3, 2}, {19, 4, 1}, {23, 5, 1}, {21, 3, 2}, {13, 4, 3}, {7, 7, 3}, {150, 10, 1}} {
		n := Night{Players: c.players, Size: 4}
		if n.Played = plan(t, n, c.rounds); slices.Max(n.shorts()) > c.most {
			t.Errorf("in %dx%d the short tables fall as %v", c.players, c.rounds, n.shorts())
		}
	}
}

func TestNobodyIsLeftOutOfTheShortTables(t *testing.T) {
	for _, c := range []struct{ players, rounds, gap, repeats int }{
		{5, 5, 0, 10}, {18, 3, 0, 0}, {17, 4, 1, 0}, {13, 3, 2, 0}, {10, 3, 2, 3},
		// Three repeats would do, with one player at the table for two all night.
		{5, 3, 2, 4},
	} {
		n := Night{Players: c.players, Size: 4}
		if f := n.flaws(plan(t, n, c.rounds)); f.shortGap > c.gap || f.repeats > c.repeats {
			t.Errorf("%dx%d has %+v", c.players, c.rounds, f)
		}
	}
}

// cliques is a past in which only the players of each four have met.
func cliques(players int) [][]int {
	met := make([][]int, players)
	for a := range met {
		met[a] = make([]int, players)
		for b := a - a%4; b < a-a%4+4; b++ {
			met[a][b] = 9
		}
	}
	return met
}

func TestStrangersAreFavouredButTonightComesFirst(t *testing.T) {
	// Five rounds of sixteen are every pair, once, however well they know each other.
	for rounds, want := range map[int]int{1: 0, 3: 0, 5: 24} {
		planned, friends := plan(t, Night{Players: 16, Size: 4, Met: cliques(16)}, rounds), 0
		eachPair(planned, func(a, b int) {
			if a/4 == b/4 {
				friends++
			}
		})
		if friends != want || Repeats(planned) != 0 {
			t.Errorf("%d rounds have %d meetings of friends, and %d repeats", rounds, friends, Repeats(planned))
		}
	}
}

func TestThoseWhoComeAndGo(t *testing.T) {
	rounds := plan(t, Night{Players: 28, Size: 4}, 9)
	played := rounds[:2]
	if rest := plan(t, Night{Players: 27, Size: 4, Played: played, Draft: rounds[2:]}, 7); Repeats(slices.Concat(played, rest)) != 0 {
		t.Errorf("one leaver has spoilt the plan: %v", rest)
	}
	if rest := plan(t, Night{Players: 30, Size: 4, Played: played, Draft: rounds[2:]}, 3); Repeats(slices.Concat(played, rest)) != 0 {
		t.Errorf("two latecomers have spoilt the plan: %v", rest)
	}
}

func TestNeighbours(t *testing.T) {
	n := Night{Players: 11, Size: 4}
	for _, want := range []string{"[[0 1 2 3] [4 5 6 7] [8 9 10]]", "[[0 1 2 3] [4 5 6] [7 8 9 10]]", "[[0 1 2] [3 4 5 6] [7 8 9 10]]"} {
		round := n.Neighbours()
		if n.Played = append(n.Played, round); fmt.Sprint(round) != want {
			t.Errorf("got %v, want %s", round, want)
		}
	}
}

func ExampleNight_Plan() {
	rounds := Night{Players: 6, Size: 3}.Plan(2)
	fmt.Println(rounds[0], Repeats(rounds))
	// Output: [[0 1 2] [3 4 5]] 2
}

func BenchmarkPlan(b *testing.B) {
	for b.Loop() {
		Night{Players: MaxPlayers, Size: 4, Met: cliques(MaxPlayers)}.Plan(MaxRounds)
	}
}
