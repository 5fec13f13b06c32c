package sorter_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/gametest"
	"github.com/colorama/colorama/score/games/sorter"
)

func start(t *testing.T, entries ...string) gametest.Game {
	t.Helper()
	return gametest.Start(t, sorter.Kind(), nil, "Ann Bob", entries...)
}

// solo is an entry in which Ann makes some moves, and Bob passes after each.
func solo(moves ...string) string {
	return "Ann " + strings.Join(moves, " Bob pass Ann ") + " Bob pass"
}

// wantOpen checks each seat's open colours, written as {colour cards rainbows}.
func wantOpen(t *testing.T, g gametest.Game, want string) {
	t.Helper()
	if got := fmt.Sprint(g.Sheet.Board.(sorter.Board).Open); got != want {
		t.Errorf("open colours are %s, want %s", got, want)
	}
	g.WantReplay()
}

func TestTurnsGoLeft(t *testing.T) {
	g := gametest.Start(t, sorter.Kind(), nil, "Ann Bob Cy")
	g.Illegal("Bob red", "It is Ann's turn")
	g.Illegal("Ann red blue", "It is Bob's turn")
	g.Illegal("Ann red Cy blue", "It is Bob's turn")
	g.Play("Ann red, Bob pass")
	if missing := g.Illegal("", "leaves out Cy").Missing; !slices.Equal(missing, []score.Seat{2}) {
		t.Errorf("missing seats are %v", missing)
	}
	if entry := g.Play("c GREY a rainbow+red"); entry.N != "2" || entry.Text != "Cy gray Ann rainbow red" {
		t.Errorf("entry %s is %q", entry.N, entry.Text)
	}
	if want := []score.Maybe[score.Points]{{Known: true}, {}}; !slices.Equal(g.Sheet.Rows[1].Scores, want) {
		t.Errorf("Bob's scores are %v, want %v", g.Sheet.Rows[1].Scores, want)
	}
	wantOpen(t, g, "[[{red 2 1}] [] [{gray 1 0}]]")
}

func TestFouls(t *testing.T) {
	for _, test := range []struct{ before, entry, want string }{
		{"Ann red", "Bob red", "Ann has red open"},
		{"Ann grey", "Bob gray", "Ann has gray open"},
		{"Ann red", "Bob rainbow red", "Ann has red open"},
		{"Ann red", "Bob rainbow blue", "a rainbow cannot open"},
		{solo("red", "blue"), "Ann green", "third colour"},
		{solo("red", "red", "red", "red"), "Ann red", "no fifth"},
		{solo("red", "red", "red", "rainbow red", "red"), "Ann red", "no fifth"},
		{solo("red", "red", "red", "rainbow red", "red") + " Ann rainbow red", "Bob steals red", "no fifth"},
		{solo("red", "rainbow red", "rainbow red", "rainbow red", "blue"), "Ann rainbow blue", "no fourth"},
		{solo("red", "red", "red", "rainbow red") + " Ann pass", "Bob steals red", "safe"},
		{solo("red", "rainbow red"), "Ann steals red", "Ann's own"},
		{solo("red", "rainbow red"), "Bob steals red", "It is Ann's turn"},
		{solo("red") + " Ann rainbow red", "Bob blue steals red", "It is Ann's turn"},
		{"Ann red", "Bob steals red", "none to steal"},
		{"Ann red", "Bob steals blue", "none to steal"},
		{"Ann red", "Ann wins Bob blue", "Ann has already won"},
	} {
		if at := start(t, test.before).Illegal(test.entry, test.want).At; at == (score.Span{}) {
			t.Errorf("%s: no word is marked", test.entry)
		}
	}
}

func TestUnclearEntries(t *testing.T) {
	g := start(t)
	g.Unclear("Ann 3", "After a name, type red, rainbow red, steals red, pass, set or wins. The players are Ann and Bob.")
	g.Unclear("Ann", "Nothing says what Ann played.")
	g.Unclear("Ann rainbow", "needs a colour")
	g.Unclear("Ann steals pass", "needs a colour")
	g.Unclear("Ann rainbow rainbow red", "needs a colour")
	g.Unclear("Ann gren", "Did you mean green?")
	g.Unclear("Ann=red", "no meaning")
	g.Unclear("red Bob blue", "belongs to nobody")
	g.Unclear("set", "belongs to nobody")
	g.Unclear("lime green", "one colour or two")
}

func TestStealsComeBeforeTheLay(t *testing.T) {
	g := start(t, solo("red", "blue", "rainbow red", "rainbow red"), "Ann rainbow blue", "Bob steals red")
	if g.Sheet.Next != 1 {
		t.Error("a steal ended the turn")
	}
	g.Play("Bob steals red steals blue green")
	wantOpen(t, g, "[[{red 3 0} {blue 2 0}] [{green 1 0}]]")
	g.Play("Ann red Bob rainbow green") // a stolen rainbow is off the table
	g.WantTotals(1, 0)
	if want := []score.Tally{{Name: "rainbows stolen", Count: 3}}; !slices.Equal(g.Sheet.Rows[1].Tallies, want) {
		t.Errorf("Bob's tallies are %v, want %v", g.Sheet.Rows[1].Tallies, want)
	}
}

func TestSetIsPutAside(t *testing.T) {
	g := start(t, solo("red", "blue", "rainbow red", "rainbow red", "rainbow red"), "Ann green Bob red")
	g.WantTotals(1, 0)
	wantOpen(t, g, "[[{blue 1 0} {green 1 0}] [{red 1 0}]]")
	if got, want := g.Sheet.Board.(sorter.Board).Sets[0], []sorter.Stack{{Color: "red", Cards: 4, Rainbows: 3}}; !slices.Equal(got, want) {
		t.Errorf("Ann's sets are %v, want %v", got, want)
	}
}

func TestSetsWin(t *testing.T) {
	nearly := solo("red", "red", "red", "red", "blue", "blue", "blue")
	for sets, over := range map[string]bool{"2": true, "3": false} {
		g := gametest.Start(t, sorter.Kind(), score.HouseRules{"sets": sets}, "Ann Bob", nearly, "Ann blue")
		g.WantTotals(2, 0)
		if g.Over() != over || fmt.Sprint(g.Sheet.Goal) != sets {
			t.Errorf("--sets %s: over is %t, and the goal %d", sets, g.Over(), g.Sheet.Goal)
		}
	}
	g := start(t, nearly, "Ann pass", "Bob green")
	if err := g.Amend(1, []string{"Ann blue"}, score.Nobody); err == nil || !strings.Contains(err.Error(), "Entry 3 (Bob green)") {
		t.Errorf("an earlier win: got %v", err)
	}
}

func TestWins(t *testing.T) {
	g := start(t, solo("red", "red", "red", "red"), "Bob wins")
	if places := g.Sheet.Places(); !g.Over() || !slices.Equal(places, []score.Place{2, 1}) {
		t.Errorf("places are %v; over: %t", places, g.Over())
	}
	g.WantReplay()
}

func TestFourteenthColor(t *testing.T) {
	g := gametest.Start(t, sorter.Kind(), score.HouseRules{"sets": "13"}, "Ann Bob")
	for color := range strings.FieldsSeq("red blue green gold pink navy teal plum tan gray lime cyan") {
		g.Play(solo(color, color, color, color))
	}
	g.Illegal("Ann white Bob black", "13 colours")
}

func TestPlayerNamedAfterAColor(t *testing.T) {
	g := gametest.Start(t, sorter.Kind(), nil, "Violet Tanya", "violet tan")
	g.Unclear("Tanya violet", "type +violet")
	g.Play("Tanya +violet")
	wantOpen(t, g, "[[{tan 1 0}] [{violet 1 0}]]")
	for name, seated := range map[score.Name]bool{"Violet": true, "Rainbow": false, "Pass": false, "wins": false, "steals": false} {
		if err := g.Kind.CanSeat(name); (err == nil) != seated {
			t.Errorf("seating %s: %v", name, err)
		}
	}
}

func TestOwnColors(t *testing.T) {
	g := gametest.Start(t, sorter.Kind(), score.HouseRules{"colors": "Mint, grey  sea-foam"}, "Ann Minty")
	if got := g.Setup.Rules["colors"]; got != "mint,gray,sea-foam" {
		t.Errorf("the list is frozen as %q", got)
	}
	g.Illegal("Ann red", "mint, gray and sea-foam")
	g.Unclear("Ann mnit", "Did you mean mint?")
	_, example := g.Opening()
	g.Play(example)
	g.Play("Minty sea-foam Ann rainbow-mint")
	wantOpen(t, g, "[[{mint 2 1}] [{sea-foam 1 0}]]")

	for _, list := range []string{"grey,gray", "red,rainbow", "red,pass", "red,and", "red,any", "7", "red/white", "a b c d e f g h i j k l m n"} {
		if _, err := g.Kind.Adopt(score.HouseRules{"colors": list}, 2); err == nil {
			t.Errorf("--colors %s is taken", list)
		}
	}
}

func TestExpect(t *testing.T) {
	g := gametest.Start(t, sorter.Kind(), score.HouseRules{"colors": "red,blue,mint"}, "Ann Bob", "Ann red Bob blue")
	for typed, want := range map[string]string{
		"":                               "Ann Bob",
		"Ann":                            "red mint rainbow pass wins",
		"Bob":                            "wins",
		"Ann rainbow":                    "red",
		"Ann red":                        "Ann Bob",
		"Ann rainbow red Bob":            "blue mint rainbow steals pass wins",
		"Ann rainbow red Bob steals":     "red",
		"Ann rainbow red Bob steals red": "Ann Bob blue mint rainbow pass",
		"Ann blue":                       "",
		"Ann wins":                       "",
	} {
		g.WantExpect(typed, want)
	}
}

func TestStoredMoves(t *testing.T) {
	g := start(t, "Ann red Bob pass Ann wins")
	want := `{"acts":[{"seat":0,"do":"lay","color":"red"},{"seat":1,"do":"pass"},{"seat":0,"wins":true}]}`
	if got := string(g.Log[1].Move); got != want {
		t.Errorf("stored as %s, want %s", got, want)
	}
	for _, act := range []string{
		``, `{}`, `{"seat":2,"do":"pass"}`, `{"do":"lay"}`, `{"do":"fly","color":"red"}`, `{"do":"pass","color":"red"}`,
		`{"do":"lay","color":"rainbow"}`, `{"do":"lay","color":"grey"}`, `{"do":"lay","color":"RED"}`, `{"do":"lay","color":"mint"}`,
	} {
		start(t).WantDamaged(`{"acts":[` + act + `]}`)
	}
}

func FuzzEntries(f *testing.F) {
	gametest.Fuzz(f, sorter.Kind(),
		"Ann red Bob grey Cy pass\nAnn rainbow red\nBob steals red\nBob rainbow+gray",
		"A red,blue\nA=red\nA steals\nC wins", "Ann red Bob red")
}

func ExampleKind() {
	game, _ := score.Start(score.Catalog{sorter.Kind()}, score.Setup{Game: "sorter"}, score.Roster{{{Name: "Ann"}}, {{Name: "Bob"}}})
	_ = game.Add([]string{"Ann red Bob blue Ann rainbow red Bob steals red"}, score.Nobody)
	for _, line := range game.Entries[0].Lines {
		fmt.Println(line.Who, line.Text)
	}
	// Output:
	// Ann lays red: 1 of 4
	// Bob lays blue: 1 of 4
	// Ann lays a rainbow on red: 2 of 4
	// Bob steals a rainbow from Ann's red
}

func TestASetWithoutItsCards(t *testing.T) {
	g := start(t, "Bob set")
	g.WantTotals(0, 1)
	g.Play("red blue red blue red pass")
	g.Illegal("Ann red set", "counted already")
	g.Play("red")
	for name, want := range map[string][2]int{"Ann": {1, 0}, "Bob": {0, 1}} {
		trial, _ := g.Copy()
		if err := trial.Add([]string{name, "set"}, score.Nobody); err != nil || !trial.Over() {
			t.Fatalf("%s's second set does not win: %v", name, err)
		}
		if last := trial.Entries[3]; want != [2]int{len(last.Doubts), len(last.Notes)} {
			t.Errorf("%s's set has the doubts %q and the notes %q", name, last.Doubts, last.Notes)
		}
	}
	g.WantReplay()
}

func TestLeavingFreesAColourAndPassesTheTurn(t *testing.T) {
	g := gametest.Start(t, sorter.Kind(), nil, "Ann Bob Cy", "red blue green red", "Bob leaves")
	g.Illegal("Bob pass", "has left")
	if entry := g.Play("blue red green"); entry.Text != "Cy blue Ann red Cy green" || entry.N != "2" {
		t.Errorf("entry %s is %s", entry.N, entry.Text)
	}
	g.Illegal("Cy leaves", "Two players must stay")
	g.WantDamaged(`{"changes":[{"seat":1}]}`)
	g.WantReplay()
}

func TestTheBoardSaysWhatMayBeDone(t *testing.T) {
	g := gametest.Start(t, sorter.Kind(), score.HouseRules{"colors": "red,blue,gold"}, "Ann Bob", "red blue rainbow red")
	board := g.Sheet.Board.(sorter.Board)
	if got := fmt.Sprint(board.Lay, board.Rainbow, board.Steal, board.Seen, board.Turn); got != "[blue gold] [blue] [red] [red blue] 4" {
		t.Errorf("got %s", got)
	}
}
