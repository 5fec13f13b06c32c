package games_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/gametest"
)

// told is a part's words and worth, or the next question, or the refusal.
func told(part score.Part, err error) string {
	switch {
	case err != nil:
		return "refused: " + score.AsRefusal(err).What
	case part.Next.Label != "":
		return part.Next.Label + "?"
	case part.Points.Known:
		return fmt.Sprintf("%s (%d)", score.Typed(part.Words), part.Points.Value)
	}
	return score.Typed(part.Words)
}

func TestParts(t *testing.T) {
	const notOwn = "refused: Only Will's own part of the hand goes here."
	for _, c := range []struct{ game, words, want string }{
		{"colorama", "5/3", "Will laid 5 left 3 (10)"},
		{"colorama", "will w3/1", "Will 6-7-2 3 more left 1 (40)"},
		{"colorama", "w left 4", "Will 6-7-2 left 4 (10)"},
		{"colorama", "8+9 left 2", "Will 8+9 left 2 (0)"},
		{"colorama", "-13", "Will=-13 (-13)"},
		{"colorama", "-", "Will skips"},
		{"colorama", "8+9", "refused: Nothing says how many cards Will has left."},
		{"colorama", "2 6 7 4 5 8 left 1", "refused: Will's loose cards can be laid with a White Out or without one."},
		{"colorama", "0/0", "refused: Nobody can go out with nothing laid."},
		{"colorama", "5/3 Ann 7/0", notOwn},
		{"colorama", "leaves", notOwn},
		{"colorama", "5/3 Dee joins", notOwn},
		{"colorama", "5/3 others 0/6", "refused: There is nobody else to speak of."},
		{"pad", "5+13", "Will=18 (18)"},
		{"pad", "", "refused: Nothing says what Will scored."},
		{"fundex", "58", "Will=58 (58)"},
		{"fundex", "9r 5b", "Will has 9r5b (33)"},
		{"fundex", "QH out", "Will QH out"},
		{"fundex", "-3", "refused: Will's stack cannot be worth less than nothing."},
		{"fundex", "pass all pass", notOwn},
		{"fundex", "pass kitty gives pot 1y", notOwn},
		{"fundex", "resigns", notOwn},
	} {
		g := gametest.Start(t, kindOf(c.game), nil, "Ann Will Cy")
		if got := told(g.Part(1, []string{c.words})); got != c.want || len(g.Log) != 1 {
			t.Errorf("%s: %s gives %s\nwant %s", c.game, c.words, got, c.want)
		}
	}
}

func TestBeingAsked(t *testing.T) {
	for _, c := range []struct{ game, entry, answers, want string }{
		{"colorama", "", "", "laid?"},
		{"colorama", "", "15", "left?"},
		{"colorama", "", "five|none", "Jake laid 5 out (25)"},
		{"colorama", "", "w|4", "Jake 6-7-2 left 4 (10)"},
		{"colorama", "", "8 9|3", "Jake 8+9 left 3 (-5)"},
		{"colorama", "", "8+9|out", "Jake 8+9 out (10)"},
		{"colorama", "", "-15", "Jake=-15 (-15)"},
		{"colorama", "", "Jake=-15", "Jake=-15 (-15)"},
		{"colorama", "", "=15", "Jake=15 (15)"},
		{"colorama", "", "10+6", "refused: Jake's 10+6 is not a combination."},
		{"pad", "Mom 4", "15", "Jake=15 (15)"},
		{"fundex", "", "58", "Jake=58 (58)"},
		{"fundex", "mom went out", "", "left?"},
		{"fundex", "mom went out", "3", "Jake left 3"},
		{"runner", "", "2", "Jake 2"},
		{"sorter", "", "light blue", "Jake lightblue"},
	} {
		var answers [][]string
		for answer := range strings.FieldsFuncSeq(c.answers, func(r rune) bool { return r == '|' }) {
			answers = append(answers, strings.Fields(answer))
		}
		g := gametest.Start(t, kindOf(c.game), nil, "Mom Jake")
		if got := told(g.Ask(strings.Fields(c.entry), 1, answers...)); got != c.want {
			t.Errorf("%s: %s gives %s\nwant %s", c.game, c.answers, got, c.want)
		}
	}
}
