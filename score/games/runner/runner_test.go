package runner_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/gametest"
	"github.com/colorama/colorama/score/games/runner"
)

func start(t *testing.T, entries ...string) gametest.Game {
	t.Helper()
	return gametest.Start(t, runner.Kind(), nil, "Ann Bob Cy", entries...)
}

func TestOpening(t *testing.T) {
	g := start(t)
	steps, example := g.Opening()
	for _, want := range []string{"Ann starts on card 1.", "Bob starts on card 14.", "Cy starts on card 28."} {
		if !slices.Contains(steps, want) {
			t.Errorf("%q lacks %q", steps, want)
		}
	}
	g.Play(example)
}

func TestSteps(t *testing.T) {
	g := start(t, "Ann 3", "Cy=15 Ann 0", "Bob 1 Bob 2")
	g.WantTotals(3, 3, 15)
	g.WantReplay()
	if want := (runner.Board{Ring: 41, Starts: []int{1, 14, 28}, At: []int{4, 17, 2}, Turn: 6}); !reflect.DeepEqual(g.Sheet.Board, want) {
		t.Errorf("board is %+v, want %+v", g.Sheet.Board, want)
	}
	if want := []score.Maybe[score.Points]{{Value: 3, Known: true}, {Known: true}, {}}; !slices.Equal(g.Sheet.Rows[0].Scores, want) {
		t.Errorf("Ann's scores are %v, want %v", g.Sheet.Rows[0].Scores, want)
	}
	if g.Sheet.Next != 2 || g.Sheet.Goal != 41 || g.Entries[2].N != "3" {
		t.Errorf("next is seat %d, the goal %d, the last entry %s", g.Sheet.Next, g.Sheet.Goal, g.Entries[2].N)
	}
}

func TestLapWins(t *testing.T) {
	g := start(t, "Ann 40 Bob 39")
	g.Illegal("Ann 1 Bob 2", "Ann has already won")
	if entry := g.Play("Bob 5"); len(entry.Notes) != 1 || !strings.Contains(entry.Notes[0], "only 2 steps") {
		t.Errorf("notes are %q", entry.Notes)
	}
	g.WantTotals(40, 41, 0)
	g.WantReplay()
	g.Illegal("Ann 1", "is over")

	g = gametest.Start(t, runner.Kind(), score.HouseRules{"ring": "10"}, "Ann Bob")
	if entry := g.Play("Ann 10"); len(entry.Notes) > 0 || !g.Over() {
		t.Errorf("an exact lap has notes %q; over: %t", entry.Notes, g.Over())
	}
}

func TestWins(t *testing.T) {
	g := start(t, "Ann 3 Bob 9", "Cy 1 wins")
	if places := g.Sheet.Places(); !g.Over() || !slices.Equal(places, []score.Place{3, 2, 1}) {
		t.Errorf("places are %v; over: %t", places, g.Over())
	}
	g.WantReplay()
}

func TestRefusals(t *testing.T) {
	g := start(t, "Ann 1")
	g.Illegal("Ann -1", "nobody ever moves back")
	g.Illegal("Ann wins Bob wins", "already won")
	g.Unclear("Ann", "Nothing says how many steps Ann took.")
	g.Unclear("Ann= Bob 1", "Nothing says how many steps Ann took.")
	g.Unclear("Ann 1 2", "one number")
	g.Unclear("Ann 2.5", "not a whole number")
	g.Unclear("Ann 1000000000", "too large")
	g.Unclear("3", "belongs to nobody")
	if missing := g.Illegal("", "leaves out Bob").Missing; !slices.Equal(missing, []score.Seat{1}) {
		t.Errorf("missing seats are %v", missing)
	}
	if _, err := score.Start(score.Catalog{g.Kind}, score.Setup{Game: "runner", Rules: score.HouseRules{"ring": "2"}}, g.Players); err == nil {
		t.Error("three players fit on a ring of two")
	}
}

func TestExpect(t *testing.T) {
	g := start(t, "Ann 38")
	for typed, want := range map[string]string{
		"": "Ann Bob Cy", "Bob": "0 1 2 3 4 5 wins", "Ann 2": "Ann Bob Cy", "Ann 2 Bob 0 Ann 1": "", "Cy wins": "",
	} {
		g.WantExpect(typed, want)
	}
}

func TestAmend(t *testing.T) {
	g := start(t, "Ann 3 Bob 4", "Cy 2")
	if err := g.Amend(0, []string{"Ann 41"}, score.Nobody); err == nil || !strings.Contains(err.Error(), "Entry 2 (Cy 2)") {
		t.Errorf("an earlier win: got %v", err)
	}
	if err := g.Amend(0, []string{"Bob 1"}, score.Nobody); err != nil {
		t.Fatal(err)
	}
	g.WantTotals(0, 1, 2)
}

func TestStoredMoves(t *testing.T) {
	g := start(t, "Bob 3 Ann 0 Cy wins")
	if got, want := string(g.Log[1].Move), `{"acts":[{"seat":1,"steps":3},{"seat":0},{"seat":2,"wins":true}]}`; got != want {
		t.Errorf("stored as %s, want %s", got, want)
	}
	for _, move := range []string{`{}`, `null`, `{"acts":[{"seat":3}]}`, `{"acts":[{"seat":-1,"wins":true}]}`, `{"acts":[{"steps":-2}]}`} {
		start(t).WantDamaged(move)
	}
}

func FuzzEntries(f *testing.F) {
	gametest.Fuzz(f, runner.Kind(), "Ann 3\nCy=2 Bob 0", "Ann 40\nAnn 9 Bob 1\nAnn 9", "B -1\nC 1 wins", "= 3 Ann")
}

func ExampleKind() {
	game, _ := score.Start(score.Catalog{runner.Kind()}, score.Setup{Game: "runner"}, score.Roster{{{Name: "Ann"}}, {{Name: "Bob"}}})
	_ = game.Add([]string{"Ann 3 Bob 0"}, score.Nobody)
	for _, line := range game.Entries[0].Lines {
		fmt.Println(line.Who, line.Text)
	}
	// Output:
	// Ann 3 steps to card 4, 38 to go
	// Bob misses and stays on card 21, 41 to go
}
