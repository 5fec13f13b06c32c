package score_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/gametest"
	"github.com/colorama/colorama/score/games/pad"
)

// start begins a game on the pad, to 100, for Ann and Bob.
func start(t *testing.T, entries ...string) gametest.Game {
	t.Helper()
	return gametest.Start(t, pad.Kind(), score.HouseRules{"target": "100"}, "Ann Bob", entries...)
}

// run makes one change, given much as it is on the command line.
func run(g gametest.Game, line string) (err error) {
	words := strings.Fields(line)
	switch words[0] {
	case "undo":
		_, err = g.Undo()
	case "redo":
		_, err = g.Redo()
	case "end":
		err = g.End()
	case "void", "restore":
		err = g.Edit(score.Edit{Void: score.Some(words[0] == "void")})
	case "edit":
		err = g.Edit(score.Edit{Rules: score.HouseRules{words[1]: words[2]}})
	case "amend", "insert", "delete":
		err = rewrite(g, words[0], words[1], words[2:])
	default:
		err = g.Add(words, score.Nobody)
	}
	return err
}

func rewrite(g gametest.Game, how, n string, words []string) error {
	index, err := g.Find(n)
	switch {
	case err != nil:
		return err
	case how == "amend":
		return g.Amend(index, words, score.Nobody)
	case how == "insert":
		return g.Insert(index, words, score.Nobody)
	}
	return g.Delete(index)
}

// play makes changes that have a | between them.
func play(t *testing.T, g gametest.Game, lines string) gametest.Game {
	t.Helper()
	for line := range strings.SplitSeq(lines, "|") {
		if line == "" {
			continue
		}
		if err := run(g, line); err != nil {
			t.Fatalf("%s: %v", line, err)
		}
	}
	return g
}

// standing reads "open Ann 10 Bob 5".
func standing(g gametest.Game) string {
	text := string(g.Status())
	for _, finish := range g.Finishes {
		text += fmt.Sprint(" ", finish.Side.Name(), " ", finish.Total.Value)
	}
	return text
}

func TestChanges(t *testing.T) {
	const four = "Ann 10 Bob 1|Ann 20 Bob 1|Ann 30 Bob 1|Ann 40 Bob 1|"
	for lines, want := range map[string]string{
		four:                            "finished Ann 100 Bob 4",
		four + "amend 2 Ann -5":         "open Ann 75 Bob 4",
		four + "amend 2 Ann -5|undo":    "finished Ann 100 Bob 4",
		four + "amend 1 Bob 150":        "finished Ann 100 Bob 153",
		four + "amend 1 Bob 97":         "open Ann 100 Bob 100",
		four + "delete 3":               "open Ann 70 Bob 3",
		four + "insert 1 Ann 1 Bob 2":   "finished Ann 101 Bob 6",
		four + "edit target 101":        "open Ann 100 Bob 4",
		four + "undo|edit target 30":    "finished Ann 60 Bob 3",
		four + "undo|end":               "finished Ann 60 Bob 3",
		four + "undo|end|undo":          "open Ann 60 Bob 3",
		four + "undo|end|amend 1 Ann 0": "finished Ann 50 Bob 3",
		four + "void":                   "void Ann 100 Bob 4",
		four + "void|restore":           "finished Ann 100 Bob 4",
		four + "undo|undo|undo|redo":    "open Ann 30 Bob 2",

		// The end is judged after the last hand.
		"Ann 0 Bob 0|Ann -50 Bob 0|amend 1 Ann 120": "open Ann 70 Bob 0",
		// Who has left cannot end the game.
		"Cy joins|Ann 0 Bob 0 Cy 0|Cy leaves|amend 1 Cy 120": "open Ann 0 Bob 0 Cy 120",
		// Redo follows the branch that was played last.
		"Ann 1 Bob 0|undo|Ann 2 Bob 0|undo|redo": "open Ann 2 Bob 0",
		// An edit that changes nothing is nothing to undo.
		"Ann 1 Bob 0|edit target 100|undo": "open Ann 0 Bob 0",

		"Cy joins|undo":                "open Ann 0 Bob 0",
		"Cy joins|amend 1.1 Dee joins": "open Ann 0 Bob 0 Dee 0",
		"Cy joins|delete 1.1|Cy joins": "open Ann 0 Bob 0 Cy 0",
		"undo":                         "hidden",
		"undo|redo":                    "open Ann 0 Bob 0",
	} {
		if got := standing(play(t, start(t), lines)); got != want {
			t.Errorf("%s\n got %s\nwant %s", lines, got, want)
		}
	}
}

func TestRefusedChanges(t *testing.T) {
	const joined = "Ann 1 Bob 1|Cy joins|Ann 2 Bob 2 Cy 2"
	for _, c := range []struct {
		illegal            bool
		before, line, want string
	}{
		{true, joined, "delete 2.1", "Entry 2 (Ann=2 Bob=2 Cy=2) would become illegal. Cy has not joined"},
		{true, joined, "amend 2.1 Dee joins", "Entry 2 ("},
		{true, joined, "insert 1 Cy joins", "Entry 1 (Ann=1 Bob=1) would become illegal. This entry leaves out Cy."},
		{true, joined, "insert 2.1 Cy joins", "Entry 2.1 (Cy joins)"},
		{true, joined, "amend 1 Cy 5", "Cy has not joined"},
		{true, joined, "insert 1 Ann 5", "leaves out Bob"},
		{false, joined, "amend 3 Ann 5", "The last is 2"},
		{false, "", "delete 1", "Nothing has been scored"},
		{true, "", "end", "nothing scored"},
		{true, "Cy joins at 5", "end", "nothing scored"},
		{true, "Ann 1 Bob 1|end", "delete 1", "nothing scored"},
		{true, "Ann 1 Bob 1|end", "end", "finished already"},
		{true, "Ann 1 Bob 1|end", "Ann 1 Bob 1", "is over"},
		{true, "Ann 100 Bob 1", "Cy joins", "is over"},
		{true, "void", "Ann 1 Bob 1", "game restore"},
		{true, "", "redo", "nothing to redo"},
		{true, "Ann 1 Bob 1|undo|Ann 2 Bob 2", "redo", "nothing to redo"},
		{true, "undo", "undo", "nothing more to undo"},
		{true, "undo", "Ann 1 Bob 1", "bring it back: redo"},
		{true, "undo", "void", "bring it back: redo"},
		{false, "", "edit target -1", "a whole number from 1"},
		{false, "", "edit low-wins maybe", "true or false"},
		{false, "", "edit decks 2", "It has title, target and low-wins."},
	} {
		g := play(t, start(t), c.before)
		before, changes := standing(g), len(g.Log)
		err := run(g, c.line)
		if err == nil || score.AsRefusal(err).Illegal != c.illegal || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s after %s: got %v, want %q", c.line, c.before, err, c.want)
		}
		if standing(g) != before || len(g.Log) != changes {
			t.Errorf("%s after %s: the game has become %s", c.line, c.before, standing(g))
		}
	}
}
