package colorama

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	rules "github.com/colorama/colorama/rules/colorama"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/gametest"
)

func advisor(t testing.TB, house score.HouseRules) Advisor {
	t.Helper()
	a, err := NewAdvisor(rules.Deck{}, house)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func TestCheck(t *testing.T) {
	yes := func(kind rules.Kind, points score.Points, summary string) score.Verdict {
		return score.Verdict{Legal: true, Kind: string(kind), Points: score.Some(points), Summary: summary}
	}
	for cards, want := range map[string]score.Verdict{
		"8 9":                           yes(rules.Sum, 10, "8+9 is a 17-sum, worth 10 points."),
		"red/white+9":                   yes(rules.Sum, 10, "8+9 is a 17-sum, worth 10 points."),
		"5+3 4":                         yes(rules.Straight, 15, "3-4-5 is a straight, worth 15 points."),
		"5-3":                           yes(rules.Straight, 15, "3-4-5 is a straight, worth 15 points."),
		`"9, 9, 9, 9"`:                  yes(rules.OfAKind, 20, "9-9-9-9 is four of a kind, worth 20 points."),
		"white out":                     yes(rules.WhiteOut, 30, "6-7-2 is a White Out, worth 30 points. It ends the hand."),
		"10 6":                          {Reason: "It adds up to 16, not 17: it needs a 1."},
		"8+9 3-4-5":                     {Reason: "These are two combinations: 8+9 and 3-4-5."},
		"red/white red/white red/white": {Reason: "That makes 3 of red/white, and one deck has only 2. Look at the cards again. If another deck is in play, add: --decks 2"},
	} {
		if got, err := advisor(t, nil).Check(gametest.Args(t, cards)); !reflect.DeepEqual(got, want) || err != nil {
			t.Errorf("%s: got %+v, %v", cards, got, err)
		}
	}
}

func wantJSON[T score.Verdict | Hint](t *testing.T, answer T, err error, want string) {
	t.Helper()
	if got, _ := json.Marshal(answer); string(got) != want || err != nil {
		t.Errorf("got %s, %v\nwant %s", got, err, want)
	}
}

func TestCheckGoesByTheHouseRules(t *testing.T) {
	a := advisor(t, score.HouseRules{"white-out": "0", "decks": "2"})
	verdict, err := a.Check([]string{"6-7-2"})
	wantJSON(t, verdict, err, `{"legal":true,"kind":"whiteout","points":0}`)
	verdict, err = a.Check([]string{"red/white red/white red/white"})
	wantJSON(t, verdict, err, `{"legal":true,"kind":"kind","points":15}`)
}

func TestHint(t *testing.T) {
	for _, c := range []struct{ whiteOut, hand, pile, want string }{
		{"30", "8 9 3 4 5 16", "", `{"points":20,"melds":[[8,9],[3,4,5]],"left":[16],"takes":[]}`},
		{"30", "8+9 3-4-5 16", "15 1", `{"points":20,"melds":[[8,9],[3,4,5]],"left":[16],"takes":[` +
			`{"take":2,"points":30,"melds":[[1,16],[8,9],[3,4,5]],"left":[15]}]}`},
		{"30", "16", "", `{"points":-5,"melds":[],"left":[16],"takes":[]}`},
		{"30", "2 6 7 2 6 7", "", `{"points":15,"melds":[[2,6,7]],"left":[2,6,7],"takes":[]}`},
		{"15", "2 6 7 2 6 7", "", `{"points":10,"melds":[[2,2,6,7]],"left":[6,7],"takes":[]}`},
		// The 3 must be laid, though the hand would do better to keep it.
		{"30", "14 15 16", "3", `{"points":15,"melds":[[14,15,16]],"left":[],"takes":[` +
			`{"take":1,"points":0,"melds":[[3,14]],"left":[15,16]}]}`},
	} {
		hint, err := advisor(t, score.HouseRules{"white-out": c.whiteOut}).Hint(strings.Fields(c.hand), strings.Fields(c.pile))
		wantJSON(t, hint, err, c.want)
	}
}

func TestAdvisorsRefusals(t *testing.T) {
	a := advisor(t, nil)
	check := func(line string) error { _, err := a.Check(strings.Fields(line)); return err }
	worth := func(line string) error { _, err := a.Worth(strings.Fields(line)); return err }
	hint := func(hand, pile string) error {
		_, err := a.Hint(strings.Fields(hand), strings.Fields(pile))
		return err
	}
	if err := hint(strings.Repeat("5 ", 71), "6"); err != nil {
		t.Errorf("72 cards: %v", err)
	}
	for _, c := range []struct {
		illegal    bool
		err        error
		want, mark string
	}{
		{unclear, check(""), "no cards", ""},
		{unclear, check("8 17"), "not a card", "17"},
		{unclear, check("8 nine"), "not a card", "nine"},
		{unclear, check("7-10"), "a sum or a range", "7-10"},
		{unclear, check("green/white 9"), "not known", "green/white"},
		{unclear, hint("", "8 9"), "no cards", ""},
		{unclear, hint("8 9", "3 0"), "not a card", "0"},
		{unclear, hint(strings.Repeat("5 ", 72), "6"), "73 cards", "6"},
		{illegal, hint("red/white red/white", "white/red"), "3 of red/white", "white/red"},
		{unclear, worth("laid"), "no cards", ""},
		{unclear, worth("2 6 7 4 5 8 left 1"), "Your loose cards", "2 6 7 4 5 8"},
		{illegal, worth("10+6 left 1"), "Your 10+6", "10+6"},
		{illegal, worth("out"), "nothing laid", "out"},
	} {
		if c.err == nil {
			t.Errorf("no refusal with %q", c.want)
		} else if r := score.AsRefusal(c.err); r.Illegal != c.illegal || !strings.Contains(r.What, c.want) || gametest.Marked(r) != c.mark {
			t.Errorf("got %+v, want %q at %q", *r, c.want, c.mark)
		}
	}
}

func FuzzAdvisor(f *testing.F) {
	f.Add("8+9 6-7-2 left 1", "3 4")
	f.Add("white out red/white + 9", "blue/black,5")
	a := advisor(f, nil)
	f.Fuzz(func(t *testing.T, hand, pile string) {
		args := strings.Fields(hand)
		verdict, checkErr := a.Check(args)
		hint, hintErr := a.Hint(args, strings.Fields(pile))
		_, worthErr := a.Worth(args)
		if verdict.Legal && hintErr == nil && hint.Points < int(verdict.Points.Value) {
			t.Errorf("check gives %d points, and hint only %d", verdict.Points.Value, hint.Points)
		}
		for _, err := range []error{checkErr, hintErr, worthErr} {
			gametest.WantReason(t, err)
		}
	})
}
