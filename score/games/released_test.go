package games_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	cards "github.com/colorama/colorama/rules/colorama"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games"
	"github.com/colorama/colorama/score/games/gametest"
)

func kindOf(name string) *score.Kind {
	kind, _ := games.All(cards.Deck{}).Find(score.Name(name))
	return kind
}

// stored is the last move of a game, and the totals after it.
func stored(g *score.Game) string {
	var totals []score.Points
	for _, row := range g.Sheet.Rows {
		totals = append(totals, row.Total)
	}
	return fmt.Sprintf("%s %v", g.Log[len(g.Log)-1].Move, totals)
}

// TestReleasedLinesKeepTheirMeaning types each line a second time with a word of
// padding, so that the everyday words too must leave it alone.
func TestReleasedLinesKeepTheirMeaning(t *testing.T) {
	data, err := os.ReadFile("testdata/released.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, padding := range []string{"", " then"} {
		var g gametest.Game
		for line := range strings.Lines(string(data)) {
			typed, want, _ := strings.Cut(strings.TrimSpace(line), " => ")
			args := gametest.Args(t, typed+padding)
			switch args[0] {
			case "#":
				continue
			case "table":
				g = seat(t, gametest.Args(t, typed)[1:])
				continue
			case "amend":
				index, _ := g.Find(args[1])
				err = g.Amend(index, args[2:], score.Nobody)
			default:
				err = g.Add(args[1:], score.Nobody)
			}
			got := refused
			if err == nil {
				got = stored(g.Game)
			}
			if got != want {
				t.Errorf("%s%s gives\n%s, %v\nwant\n%s", typed, padding, got, err, want)
			}
		}
	}
}

// seat starts a game from its name, its players and rules such as target=100.
func seat(t testing.TB, words []string) gametest.Game {
	rules, players := score.HouseRules{}, []string{}
	for _, word := range words[1:] {
		if name, value, isRule := strings.Cut(word, "="); isRule {
			rules[name] = value
		} else {
			players = append(players, word)
		}
	}
	return gametest.Start(t, kindOf(words[0]), rules, score.Typed(players))
}
