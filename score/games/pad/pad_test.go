package pad

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/gametest"
)

// start plays entries that have a | between them.
func start(t *testing.T, rules score.HouseRules, entries string) gametest.Game {
	t.Helper()
	return gametest.Start(t, Kind(), rules, "Ann Bob Cy", strings.FieldsFunc(entries, func(r rune) bool { return r == '|' })...)
}

func next(g gametest.Game) score.Name { return g.Players.Name(g.Sheet.Next) }

func TestPoints(t *testing.T) {
	g := start(t, nil, "Ann 12 Bob -30 Cy 0|Cy: +1, Ann=−2 and b skips|Ann 999999989 Bob 0 Cy -999999999")
	g.WantTotals(999_999_999, -30, -999_999_998)
	if text := g.Entries[1].Text; text != "Ann=-2 Bob skips Cy=1" {
		t.Errorf("recorded as %s", text)
	}
	if g.Over() || g.Title != "pad" {
		t.Errorf("%s is %s", g.Title, g.Status())
	}
	g.WantReplay()
}

func TestTheGameEnds(t *testing.T) {
	for _, c := range []struct {
		name, lowWins, entries string
		over                   bool
		places                 []score.Place
	}{
		{"short of the target", "false", "Ann 99 Bob -100 Cy 0", false, []score.Place{1, 3, 2}},
		{"on the target", "false", "Ann 100 Bob 0 Cy 0", true, []score.Place{1, 2, 2}},
		{"a tie for the lead", "false", "Ann 100 Bob 100 Cy 0", false, []score.Place{1, 1, 3}},
		{"the lowest wins", "true", "Ann 100 Bob 100 Cy 7", true, []score.Place{2, 2, 1}},
		{"a tie for the lowest", "true", "Ann 100 Bob 7 Cy 7", false, []score.Place{3, 1, 1}},
		{"joining past the target", "false", "Dee joins at 150", false, []score.Place{2, 2, 2, 1}},
		{"leaving a tie", "false", "Ann 100 Bob 100 Cy 0|Bob leaves", false, []score.Place{1, 1, 3}},
		{"the hand after that", "false", "Ann 100 Bob 100 Cy 0|Bob leaves|Ann 0 Cy 0", true, []score.Place{1, 0, 2}},
		{"only those who left are there", "false", "Ann 100 Bob 100 Cy 0|Dee joins Ann leaves Bob leaves|Cy 1 Dee 0", false, []score.Place{0, 0, 1, 2}},
	} {
		g := start(t, score.HouseRules{"title": "Hearts", "target": "100", "low-wins": c.lowWins}, c.entries)
		if g.Over() != c.over || !slices.Equal(g.Sheet.Places(), c.places) || g.Title != "Hearts" {
			t.Errorf("%s: %s is %s, and the places are %v", c.name, g.Title, g.Status(), g.Sheet.Places())
		}
	}
}

func TestAnAmendedLastHandWithChangesOfSeatAfterIt(t *testing.T) {
	for after, over := range map[string]bool{
		"Dee joins at 20":             true,
		"Dee joins at 100|Dee leaves": true,
		"Dee joins at 100":            true,
		"Dee joins at 150":            true,
		"Ann leaves":                  false,
	} {
		g := start(t, score.HouseRules{"target": "100"}, "Ann 10 Bob 5 Cy 0|"+after)
		if err := g.Amend(0, []string{"Ann=100"}, score.Nobody); err != nil || g.Over() != over {
			t.Errorf("%s: the game is %s, %v", after, g.Status(), err)
		}
	}
}

func TestTheDealPassesLeft(t *testing.T) {
	const hand = "Ann 1 Bob 1 Cy 1|"
	for entries, want := range map[string]score.Name{
		"":                               "Ann",
		hand:                             "Bob",
		hand + hand + hand:               "Ann",
		"Ann skips Bob 1 Cy 1":           "Cy",
		"Ann 1 Bob skips Cy 1":           "Bob",
		hand + "Ann 1 Bob skips Cy 1":    "Ann",
		hand + "Bob leaves":              "Cy",
		hand + "Bob leaves|Bob joins":    "Bob",
		hand + hand + hand + "Dee joins": "Dee",
	} {
		if got := next(start(t, nil, entries)); got != want {
			t.Errorf("after %s, %s deals; want %s", entries, got, want)
		}
	}
	g := start(t, nil, hand+"Ann 1 Bob skips Cy 1")
	if _, err := g.Undo(); err != nil || next(g) != "Bob" {
		t.Errorf("after undo %s deals, %v", next(g), err)
	}
}

func TestJoiningAndLeaving(t *testing.T) {
	g := start(t, nil, "Ann 1 Bob 2 Cy 3|Ann 1 Bob skips Cy 3|Dee joins at 40|c leaves")
	g.Illegal("Ann 1 Bob 2", "leaves out Dee")
	g.Illegal("Ann 1 Bob 2 Cy 3 Dee 4", "Cy has left the game")
	g.Play("Ann 1 Bob 2 Dee 4")
	g.Play(`cy joins "Mary Lou" joins at -5`)

	var sheet, numbers []string
	for _, finish := range g.Finishes {
		scores, _ := json.Marshal(finish.Scores)
		sheet = append(sheet, fmt.Sprintf("%s %s %v", finish.Side.Name(), scores, finish.Total.Value))
	}
	want := []string{"Ann [1,1,1] 3", "Bob [2,null,2] 4", "Cy [3,3,null] 6", "Dee [null,null,4] 44", "Mary Lou [null,null,null] -5"}
	if !slices.Equal(sheet, want) {
		t.Errorf("the sheet is %q", sheet)
	}
	for _, entry := range g.Entries {
		numbers = append(numbers, entry.N)
	}
	if got := strings.Join(numbers, " "); got != "1 2 3.1 3.2 3 4.1" {
		t.Errorf("the entries are numbered %s", got)
	}
	g.WantReplay()
}

func TestTwentyAtMost(t *testing.T) {
	g := gametest.Start(t, Kind(), nil, "A B C D E F G H I J K L M N O P Q R S T")
	_, example := g.Opening()
	g.Play(example)
	g.Illegal("U joins", "20 players at most")
	g.Play("U joins A leaves")
}

func TestRefusals(t *testing.T) {
	const illegal, unclear = true, false
	g := start(t, nil, "Cy leaves")
	for _, c := range []struct {
		illegal           bool
		entry, want, mark string
	}{
		{illegal, "Ann 5", "leaves out Bob", ""},
		{illegal, "Ann 5 Bob 5 Cy skips", "has left the game", "Cy"},
		{illegal, "Bob leaves", "Two players must stay", "Bob leaves"},
		{illegal, "Cy leaves", "not in the game", "Cy leaves"},
		{illegal, "Ann joins", "in the game already", "Ann joins"},
		{unclear, "Ann 49ish Bob 5", "not a whole number", "49ish"},
		{unclear, "Ann 1,000 Bob 5", "not a whole number", "1,000"},
		{unclear, "Ann 2.5 Bob 5", "not a whole number", "2.5"},
		{unclear, "Ann -1000000000 Bob 5", "too large", "-1000000000"},
		{unclear, "Ann 5 5 Bob 5", "comes after the points", "5"},
		{unclear, "Ann= Bob 5", "Nothing says what Ann scored", "Ann ="},
		{unclear, "Ann 5 Bob out", "does not fit here", "out"},
		{unclear, "Ann 5 Bob 5 Dee 5", "The players are Ann and Bob", "Dee"},
		{unclear, "Dee leaves", "not a player in this game", "Dee"},
		{unclear, "Ann 5 Bob 5 Dee joins", "an entry of their own", "Ann 5"},
		{unclear, "Dee joins 40", "Dee joins at 40", "40"},
		{unclear, "Dee joins at", "Dee joins at 40", "at"},
		{unclear, "Dee joins Dee joins", "named twice", "Dee"},
		{unclear, "skips joins", "such as skips_", "skips"},
		{unclear, "joins", "belongs to nobody", "joins"},
	} {
		g.Refuses(c.illegal, c.entry, c.want, c.mark)
	}
	if len(g.Players) != 3 {
		t.Errorf("refusals have left the players as %v", g.Players)
	}
}

func FuzzEntries(f *testing.F) {
	gametest.Fuzz(f, Kind(),
		"Ann 12 Bob -20 Cy skips\nBob=3",
		"\"Mary Lou\" joins at 40 Cy leaves\nAnn=1, Bob: 2 and Mary Lou 3\nCy joins")
}
