package games_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/gametest"
)

func TestAPlaceIsEarnedByPlaying(t *testing.T) {
	for _, c := range []struct{ table, lines, want string }{
		{"pad Ann Bob Cy Dee low-wins=true", "4 13 9 -", "[1 3 2 0] open"},
		{"pad Ann Bob Cy low-wins=true target=10", "4 13 -", "[1 2 0] finished"},
		{"pad Ann Bob", "1 2; Cy joins at 50", "[2 1 0] open"},
		{"colorama Ann Bob Cy", "2/4 0/6 7/0; Cy leaves", "[2 3 1] open"},
		{"colorama Ann Bob Cy", "2/4 0/6 7/0; Cy leaves; 2/4 0/6", "[1 2 0] open"},
		{"colorama Ann Bob Cy", "2/4 0/6 7/0; Cy leaves; 2/4 0/6; Cy joins", "[2 3 1] open"},
		{"colorama Ann Bob Cy", "2/4 0/6 7/0; Cy resigns; 2/4 0/6", "[1 2 3] open"},
		{"colorama Ann Bob Cy", "Cy resigns; 2/4 0/6", "[1 2 0] open"},
		{"colorama Ann Bob", "2/4 7/0; Bob resigns", "[1 2] finished"},
		{"fundex Ann Bob Cy", "40 50 60; Dee joins; Cy leaves", "[3 2 1 0] open"},
		{"fundex Ann Bob Cy", "40 50 60; Cy leaves; 40 50", "[2 1 0] open"},
		{"fundex Ann Bob Cy total=last", "40 50 60; 45 40 -; Bob resigns", "[2 3 1] open"},
		{"runner Ann Bob Cy", "Cy 5; Cy leaves", "[2 2 1] open"},
		{"runner Ann Bob Cy", "Cy 5; Cy leaves; Ann 1", "[1 2 0] open"},
		{"sorter Ann Bob Cy", "Cy set; Cy resigns; Ann set; Ann set", "[1 2 3] finished"},
	} {
		g := seat(t, strings.Fields(c.table))
		for line := range strings.SplitSeq(c.lines, "; ") {
			g.Play(line)
		}
		if got := fmt.Sprint(g.Sheet.Places(), " ", g.Status()); got != c.want {
			t.Errorf("%s: %s gives %s, want %s", c.table, c.lines, got, c.want)
		}
		g.WantReplay()
	}
}

func lineup(game string, setup score.Setup) (*score.Game, error) {
	setup.Game = score.Name(game)
	return score.Start(score.Catalog{kindOf(game)}, setup, score.Roster{{{Name: "Ann"}}, {{Name: "Bob"}}, {{Name: "Cy"}}})
}

func TestTheFirstDealer(t *testing.T) {
	for _, game := range []string{"colorama", "pad", "fundex", "sorter", "runner"} {
		g, err := lineup(game, score.Setup{Dealer: 2})
		if err != nil {
			t.Fatal(err)
		}
		first := g.Sheet.Next
		_, example := g.Opening()
		if err := g.Add([]string{example}, score.Nobody); err != nil || first != 2 || g.Sheet.Next != 0 {
			t.Errorf("%s: seat %d is first, and then %d; %v", game, first, g.Sheet.Next, err)
		}
	}
}

func TestHeadStarts(t *testing.T) {
	for game, has := range map[string]bool{"colorama": true, "pad": true, "fundex": false, "sorter": false, "runner": false} {
		g, err := lineup(game, score.Setup{HeadStarts: []score.Points{0, 50, 0}})
		if (err == nil) != has || has && (g.Sheet.Rows[1].Total != 50 || g.Sheet.Hands() != 0) {
			t.Errorf("%s: got %+v, %v", game, g, err)
		}
	}
}

func TestATotalStaysBelowABillion(t *testing.T) {
	g := gametest.Start(t, kindOf("pad"), nil, "Ann Bob", "999999990 0", "-5 0", "10 0")
	g.Unclear("5 0", "a billion")
	if err := g.Amend(1, []string{"Ann 0"}, score.Nobody); err == nil {
		t.Error("an amendment takes a later total to a billion")
	}
	if err := g.Delete(1); err == nil {
		t.Error("a deletion takes a later total to a billion")
	}
	g.WantTotals(999_999_995, 0)

	// Version 1 stored such hands, and its games still replay and can be put right.
	record := g.Record
	record.Append(score.Change{Op: score.OpAdd, Move: g.Log[1].Move})
	old, err := score.Replay(score.Catalog{g.Kind}, record)
	if err == nil {
		err = old.Add([]string{"-1 7"}, score.Nobody)
	}
	if err != nil || old.Sheet.Rows[0].Total != 1_999_999_984 {
		t.Errorf("got %+v, %v", old, err)
	}
}
