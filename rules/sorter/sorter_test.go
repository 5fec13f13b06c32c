package sorter_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/colorama/colorama/rules/sorter"
)

func TestColors(t *testing.T) {
	colors := sorter.Colors()
	if len(colors) != 141 { // CSS's 148 names, less the seven spelt grey
		t.Errorf("there are %d colours, want 141", len(colors))
	}
	for _, c := range colors {
		if _, ok := c.RGB(); !ok || strings.Contains(string(c), "grey") {
			t.Errorf("%s is listed", c)
		}
	}
	for name, want := range map[string]sorter.Color{"Grey": "gray", "darkslategrey": "darkslategray", "RebeccaPurple": "rebeccapurple"} {
		if got, css := sorter.ParseColor(name); got != want || !css {
			t.Errorf("%s is read as %s (CSS: %t), want %s", name, got, css, want)
		}
	}
	for _, name := range []string{"", "rainbow", "greyish"} {
		if got, css := sorter.ParseColor(name); string(got) != name || css {
			t.Errorf("%q is read as %s (CSS: %t)", name, got, css)
		}
	}
}

func TestNoSuchMove(t *testing.T) {
	for _, m := range []sorter.Move{
		{}, {Action: "juggle", Color: "red"}, {Action: sorter.Lay}, {Action: sorter.Pass, Color: "red"},
		{Action: sorter.Lay, Color: sorter.Rainbow},
	} {
		if _, err := sorter.NewTable(2, 2).Play(m); !errors.Is(err, sorter.ErrNoSuchMove) {
			t.Errorf("%+v: got %v", m, err)
		}
	}
}

// Whatever is tried, the table holds only what the deck and the rules allow,
// and the table before each move stays as it was.
func TestRandomMovesKeepTheTablePossible(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	actions := []sorter.Action{sorter.Lay, sorter.LayRainbow, sorter.Steal}
	colors := sorter.Colors()[:sorter.DeckColors+2]
	for players := 2; players <= 6; players++ {
		table := sorter.NewTable(players, 4)
		for range 3000 {
			m := sorter.Move{Seat: table.Turn(), Action: actions[random.IntN(3)], Color: colors[random.IntN(len(colors))]}
			if random.IntN(50) == 0 {
				m.Action, m.Color = sorter.Pass, ""
			}
			before := table.Open(m.Seat)
			next, _ := table.Play(m)
			if !reflect.DeepEqual(table.Open(m.Seat), before) {
				t.Fatalf("%+v changed the table before it", m)
			}
			table = next
			wantPossible(t, table, players)
		}
		if len(table.Colors()) < 2*sorter.MaxOpen {
			t.Errorf("%d players laid only %v", players, table.Colors())
		}
	}
}

func wantPossible(t *testing.T, table sorter.Table, players int) {
	t.Helper()
	cards, open := map[sorter.Color]int{}, map[sorter.Color]int{}
	for seat := range players {
		for _, s := range slices.Concat(table.Open(seat), table.Sets(seat)) {
			cards[s.Color] += s.Cards - s.Rainbows
			cards[sorter.Rainbow] += s.Rainbows
			if !s.IsSet() {
				open[s.Color]++
			}
			if s.Cards <= s.Rainbows || s.Cards > 4 || cards[s.Color] > 4 || cards[sorter.Rainbow] > 3 ||
				open[s.Color] > 1 || len(table.Open(seat)) > 2 || len(cards) > 13+1 {
				t.Fatalf("impossible table: %+v", table)
			}
		}
	}
}

func ExampleTable() {
	const ann, bob = 0, 1
	table := sorter.NewTable(2, sorter.DefaultSets)
	for _, move := range []sorter.Move{
		{Seat: ann, Action: sorter.Lay, Color: "red"},
		{Seat: bob, Action: sorter.Lay, Color: "red"},
		{Seat: bob, Action: sorter.Pass},
		{Seat: ann, Action: sorter.LayRainbow, Color: "red"},
	} {
		var err error
		if table, err = table.Play(move); err != nil {
			fmt.Println(err)
		}
	}
	fmt.Printf("%+v\n", table.Open(ann))
	// Output:
	// another player has that colour open
	// [{Color:red Cards:2 Rainbows:1}]
}

func ExampleNearest() {
	stack, spare := sorter.Nearest([]sorter.Color{"blue", "red", sorter.Rainbow, "red"})
	fmt.Printf("%+v %t %v\n", stack, stack.IsSet(), spare)
	// Output: {Color:red Cards:3 Rainbows:1} false [blue]
}
