package sorter_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/sorter"
)

func TestCheckFindsSets(t *testing.T) {
	for cards, want := range map[string]string{
		"red red red red":                  "4 red cards make a set.",
		"RED+red+red+Rainbow":              "3 red cards and 1 rainbow make a set.",
		"rainbow, grey, gray-rainbow":      "2 gray cards and 2 rainbows make a set.",
		"red and rainbow rainbow; rainbow": "1 red card and 3 rainbows make a set.",
	} {
		for _, args := range [][]string{{cards}, strings.Fields(cards)} {
			if got, err := new(sorter.House).Check(args); err != nil || !got.Legal || got.Kind != "set" || got.Summary != want {
				t.Errorf("%q: got %+v, %v", args, got, err)
			}
		}
	}
}

func TestCheckGivesTheNearestFix(t *testing.T) {
	for cards, want := range map[string]string{
		"red red rainbow":                 "4 cards, not 3. Add 1 red card (a rainbow counts as one).",
		"blue red red red":                "blue is not red. Take away blue, and add 1 red card",
		"red red red red red":             "not 5. Take away red.",
		"red red red rainbow rainbow":     "not 5. Take away rainbow.",
		"rainbow rainbow rainbow rainbow": "only three rainbows. Take away rainbow, and add 1 card of one colour.",
		strings.Repeat("red ", 20):        "Take away the 16 spare cards.",
	} {
		if got, err := new(sorter.House).Check([]string{cards}); err != nil || got.Legal || got.Kind != "" || !strings.Contains(got.Reason, want) {
			t.Errorf("%s: got %+v, %v; want %q", cards, got, err, want)
		}
	}
}

func TestCheckRefusesWhatIsNotACard(t *testing.T) {
	for cards, want := range map[string]string{
		"red rde": "Did you mean red?", "red pass": "not a Color card", "": "1 to 1000", strings.Repeat("red+", 1001): "1 to 1000",
	} {
		if _, err := new(sorter.House).Check([]string{cards}); err == nil || score.AsRefusal(err).Illegal || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s: got %v, want %q", cards, err, want)
		}
	}
}

func TestCheckUsesTheTablesColors(t *testing.T) {
	house := sorter.House{Colors: sorter.Palette{"mint", "sky"}}
	mint := []string{"mint mint mint mint"}
	if got, err := house.Check(mint); err != nil || !got.Legal || !house.LooksLikeCards(mint) {
		t.Errorf("mint: got %+v, %v", got, err)
	}
	if got, err := house.Check([]string{"red red red red"}); err != nil || !strings.Contains(got.Reason, "mint and sky") {
		t.Errorf("red: got %+v, %v", got, err)
	}
}

func TestLooksLikeCards(t *testing.T) {
	for cards, want := range map[string]bool{
		"red": true, "rainbow+Rainbow": true, "rde red red": true,
		"": false, "red/white 9": false, "red / white": false, "white out": false, "white-out": false, "7H 8H": false, "8+9": false,
	} {
		if got := new(sorter.House).LooksLikeCards(strings.Fields(cards)); got != want {
			t.Errorf("%q: got %t", cards, got)
		}
	}
}

func ExampleHouse_Check() {
	verdict, _ := new(sorter.House).Check([]string{"red", "red", "blue", "rainbow"})
	fmt.Println(verdict.Legal, verdict.Reason)
	// Output: false A set is all one colour, and blue is not red. Take away blue, and add 1 red card (a rainbow counts as one).
}
