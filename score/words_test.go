package score_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/gametest"
	"github.com/colorama/colorama/score/games/pad"
)

func TestWaysToTypeAnEntry(t *testing.T) {
	for _, args := range [][]string{
		{"Zoë", "1", "Mary Lou", "2", "Mary", "-3"},
		{"Zoë", "1", "Mary", "Lou", "2", "Mary", "-3"},
		{"Zoë 1 Mary Lou 2 Mary -3"},
		{`Zoë 1 "Mary Lou" 2 Mary –3`},
		{"Zoë 1", "Mary Lou 2", "Mary -3"},
		{"Zoë=1 Mary Lou=2", "Mary=-3"},
		{"z=1", "Mary Lou=2", "Mary = -3"},
		{"ZOE\u0308=1", " mary lou =2", "MARY=", "-3"},
		{"z:1,", "Mary Lou:", "2;", "and", "Mary:", "-3", ","},
		{"Mary", "-3", "Mary L", "2", "Zo", "1"},
	} {
		g := gametest.Start(t, pad.Kind(), nil, `Zoë "Mary Lou" Mary`)
		if err := g.Add(args, score.Nobody); err != nil {
			t.Errorf("%q: %v", args, err)
		} else if text := g.Entries[0].Text; text != `Zoë=1 "Mary Lou"=2 Mary=-3` {
			t.Errorf("%q is recorded as %s", args, text)
		}
	}
}

func TestAwkwardNames(t *testing.T) {
	names := []score.Name{`Lee, "Jo"`, "Al “Big” Day", "Player 2", "Salt and Pepper", "Jr:", "a=b", "@home", "<script>", "4th", "Back at it"}
	g := gametest.Start(t, pad.Kind(), nil, score.Typed(names))
	var spaced, equals []string
	for _, name := range names {
		spaced, equals = append(spaced, string(name), "1"), append(equals, string(name)+"=2")
	}
	for _, args := range [][]string{spaced, equals} {
		if err := g.Add(args, score.Nobody); err != nil {
			t.Fatalf("%q: %v", args, err)
		}
	}
	g.WantTotals(slices.Repeat([]score.Points{3}, len(names))...)
	g.WantReplay()
}

func TestPrefixes(t *testing.T) {
	g := gametest.Start(t, pad.Kind(), nil, "Ann Anna Skipsy", "Ann 1 Anna 2 S skips")
	g.Unclear("An 1 Anna 2 S 3", `"An" could be Ann or Anna`)
	g.Play("Ann leaves")
	g.Play("An 5 Skip 3")
	g.Play("An joins")
	g.WantTotals(1, 7, 3, 0)
}

func TestFormerNames(t *testing.T) {
	players := score.Roster{{{ID: 1, Name: "Ann", Former: []score.Name{"Nan"}}}, {{ID: 2, Name: "Skipper", Former: []score.Name{"Skips"}}}}
	g, err := score.Start(score.Catalog{pad.Kind()}, score.Setup{Game: "pad"}, players)
	if err == nil {
		err = g.Add([]string{"nan skips Skipper 5"}, score.Nobody)
	}
	if err != nil || g.Entries[0].Text != "Ann skips Skipper=5" {
		t.Errorf("got %+v, %v", g.Entries, err)
	}
}

func TestAStrangerIsNotLookedUp(t *testing.T) {
	err := start(t).Add([]string{"Ann 1 Bbo 2"}, func(name score.Name) (score.Side, error) {
		t.Errorf("%s is looked up", name)
		return score.Nobody(name)
	})
	if err == nil || score.AsRefusal(err).Fix != "Did you mean Bob?" {
		t.Errorf("got %v", err)
	}
}

func TestLexFindsThePlayersOfANewGame(t *testing.T) {
	for line, want := range map[string]string{
		`"Ann 5, Bob: skips and Cy=-5"`:           "Ann|Bob|Cy",
		`"Mary Lou" 5 "Player 2"=3 "Bob skips" 5`: "Mary Lou|Player 2|Bob",
		`"Ann=5 Bob=3" Cy=1 ann`:                  "Ann|Bob|Cy",
		"5 6":                                     "",
	} {
		_, strangers, err := pad.Kind().Lex(gametest.Args(t, line))
		var names []string
		for _, word := range strangers {
			names = append(names, word.Text)
		}
		if strings.Join(names, "|") != want || err != nil {
			t.Errorf("%s names %q, %v", line, names, err)
		}
	}
}

func TestTheLimitsOfAnEntry(t *testing.T) {
	g, filler := start(t), strings.Repeat("and ", score.MaxWords-2)
	g.Play(filler + "Ann=1 Bob=2")
	g.Unclear(filler+"and Ann=1 Bob=2", "at most 1000 words")
	g.Unclear("Ann "+strings.Repeat("1", 1<<20), "too long")
}

func TestAffinity(t *testing.T) {
	for line, want := range map[string]int{"Ann 1 Bob 2": 4, "A 1 Bob=2 Bob": 3, "Cy 1 Dee 2": 0} {
		if got := start(t).Affinity([]string{line}); got != want {
			t.Errorf("%s has affinity %d, want %d", line, got, want)
		}
	}
}
