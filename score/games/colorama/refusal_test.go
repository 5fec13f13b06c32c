package colorama

import (
	"slices"
	"strings"
	"testing"

	rules "github.com/colorama/colorama/rules/colorama"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/gametest"
)

const illegal, unclear = true, false

// TestRefusals types entries for Ann and Bob, and Cy skips.
func TestRefusals(t *testing.T) {
	g := start(t, nil)
	for _, c := range []struct {
		illegal           bool
		entry, want, mark string
	}{
		{illegal, "Ann laid 7 out Bob 10+6 left 5", "Bob's 10+6 is not a combination. It adds up to 16, not 17: it needs a 1.", "10+6"},
		{illegal, "Ann 15-16-1 out Bob left 6", "does not wrap", "15-16-1"},
		{illegal, "Ann 3+5 out Bob left 6", "add a 4 to make 3-4-5", "3+5"},
		{illegal, "Ann 8-10 out Bob left 6", "adds up to 18", "8-10"},
		{illegal, "Ann 7-9 out Bob left 6", "adds up to 16", "7-9"},
		{illegal, "Ann 1-6 out Bob left 6", "adds up to 7", "1-6"},
		{unclear, "Ann 8 9 3 left Bob laid 6 out", "could end with a card laid", "9 3 left"},
		{unclear, "Ann got 5 cards Bob 10", "laid or left", "5 cards"},
		{unclear, "Ann laid 3 cards 4 5 6 left 1 Bob left 6", "laid or left", "3 cards"},
		{unclear, "Ann 5/3 7/0 Bob left 6", "counted twice", "7/0"},
		{illegal, "Ann w/4 Bob 7/0", "cannot both end", "Bob 7/0"},
		{illegal, "Ann 8+9+3+4+5 out Bob left 6", "two combinations: 8+9 and 3-4-5", "8+9+3+4+5"},
		{illegal, "Ann 9-9-9-9-9-9-9 out Bob left 6", "Six of a kind is the most", "9-9-9-9-9-9-9"},
		{illegal, "Ann 8 + 8 out Bob left 6", "not a combination", "8 + 8"},
		{illegal, "Ann 3-4-5 6 out Bob left 6", "One card is never a combination", "6"},
		{illegal, "Ann 8 9 3 4 5 16 out Bob left 6", "The best split is 8+9 3-4-5, which leaves 16.", "8 9 3 4 5 16"},
		{illegal, "Ann 2 6 7 2 6 7 out Bob left 6", "two White Outs", "Ann 2 6 7 2 6 7 out"},
		{illegal, "Ann 2 6 7 2 6 out Bob left 6", "cannot all be laid", "2 6 7 2 6"},
		{illegal, "Ann laid 6 out Bob laid 6 left 0", "Ann and Bob cannot both end the hand", "Bob laid 6 left 0"},
		{illegal, "Ann whiteout left 3 Bob laid 6 out", "cannot both end", "Bob laid 6 out"},
		{illegal, "Ann whiteout left 3 Bob 6-7-2 left 3", "cannot both end", "Bob 6-7-2 left 3"},
		{illegal, "Ann laid 6 out Bob 2 6 7 left 3", "cannot both end", "Bob 2 6 7 left 3"},
		{illegal, "Ann whiteout 6-7-2 out Bob left 6", "two White Outs", "Ann whiteout 6-7-2 out"},
		{illegal, "Ann whiteout 2 6 7 out Bob left 6", "two White Outs", "Ann whiteout 2 6 7 out"},
		{illegal, "Ann out Bob left 6", "with nothing laid", "Ann out"},
		{illegal, "Ann laid 0 left 0 Bob left 6", "with nothing laid", "Ann laid 0 left 0"},
		{illegal, "Ann laid 67 out Bob left 6", "73 cards, and there are only 72 in 1 deck", "Bob left 6"},
		{illegal, "Ann red/white+9 white/red+9 out Bob red/white 9 left 4", "3 of red/white", "red/white"},
		{illegal, "Ann skips Bob skips", "Everybody skips", "Ann skips"},
		{illegal, "Ann laid 6 out", "leaves out Bob", ""},

		{unclear, "Ann 7-10 out Bob left 6", "Type 7+10 for the sum, or 7-8-9-10 for the straight.", "7-10"},
		{unclear, "Ann 16-1 out Bob left 6", "a sum or a range", "16-1"},
		{unclear, "Ann 2 6 7 4 5 8 left 1 Bob left 6", "with a White Out or without", "2 6 7 4 5 8"},
		{unclear, "Ann 2 6 7 4 5 8 out Bob left 6", "Join them as they lie", "2 6 7 4 5 8"},
		{unclear, "Ann 17 out Bob left 6", `"17" is not a card`, "17"},
		{unclear, "Ann 0+17 out Bob left 6", `"0" is not a card`, "0+17"},
		{unclear, "Ann 8+ out Bob left 6", "is not a card", "8+"},
		{unclear, "Ann green/white+9 out Bob left 6", "deck add green/white and", "green/white+9"},
		{unclear, "Ann laid 4 8+9 out Bob left 6", "whiteout and 4 more", "laid 4"},
		{unclear, "Ann whiteout laid 4 left 1 Bob left 6", "could count them or add to them", "laid 4"},
		{unclear, "Ann laid 4 whiteout left 1 Bob left 6", "could count them or add to them", "laid 4"},
		{unclear, "Ann 4 more out Bob left 6", "laid 4", "4 more"},
		{unclear, "Ann 8+9 out more Bob left 6", "needs a number before it", "more"},
		{unclear, "Ann laid -4 out Bob left 6", "not a number of cards", "-4"},
		{unclear, "Ann 8+9 Bob left 6", "how many cards Ann has left", "Ann 8+9"},
		{unclear, "Ann whiteout Bob left 6", "how many cards Ann has left", "Ann whiteout"},
		{unclear, "Ann laid 6 out Bob left 5 12", "comes after the number of cards left", "12"},
		{unclear, "Ann laid 6 out Bob left 4 8+9", "comes after the number of cards left", "8+9"},
		{unclear, "Ann laid 6 out Bob left 8+9", "not a number of cards", "8+9"},
		{unclear, "Ann laid 6 out Bob left -1", "not a number of cards", "-1"},
		{unclear, "Ann laid 6 out Bob left", "needs a number after it", "left"},
		{unclear, "Ann laid 6 out Bob left 1000000000", "too large", "1000000000"},
		{unclear, "Ann laid 6 out left 2 Bob left 6", "counted twice", "left 2"},
		{unclear, "Ann 15 Bob 12", "Bob=12", "12"},
		{unclear, "Ann 15 Bob 5000000000", "too large", "5000000000"},
		{unclear, "Ann 15 Bob left 6", "Ann=15", "15"},
		{unclear, "Ann=15 out Bob=5", "comes after the points", "out"},
		{unclear, "Ann=1.5 Bob=5", "not a whole number", "1.5"},
		{unclear, "Ann Bob left 6", "Nothing says what Ann scored", "Ann"},
		{unclear, "Ann 8+9 skips Bob left 6", "both skip", "skips"},
		{unclear, "Ann laid 6 out Ann left 6", "named twice", "Ann"},
		{unclear, "Ann laid 6 out Bbo left 6", "Did you mean Bob?", "Bbo"},
		{unclear, "Ann laid 6 out Bob lfet 6", "Did you mean left?", "lfet"},
		{unclear, "8+9 Ann out Bob left 6", "belongs to nobody", "8+9"},
	} {
		g.Refuses(c.illegal, c.entry+" Cy skips", c.want, c.mark)
	}
	g.WantTotals(0, 0, 0)
}

func TestAThirdCopyIsRefusedInEveryOrder(t *testing.T) {
	g := gametest.Start(t, Kind(rules.Deck{}), nil, "Ann Bob")
	for eight := range 4 {
		for orange := range 5 {
			cards := slices.Insert([]string{"red/white", "white/red", "red/white"}, eight, "8")
			cards = slices.Insert(cards, orange, "orange/white")
			for _, joiner := range []string{" ", "-"} {
				g.Illegal("Ann "+strings.Join(cards, joiner)+" out Bob left 6", "3 of red/white")
			}
		}
	}
}

// On a terminal the missing players are asked for, so a slip must come first,
// and a doubt that they could settle must wait.
func TestAnUnfinishedEntry(t *testing.T) {
	g := start(t, nil)
	if missing := g.Illegal("Bob 2 6 7 4 5 8 left 1", "leaves out Ann and Cy").Missing; !slices.Equal(missing, []score.Seat{0, 2}) {
		t.Errorf("the missing seats are %v", missing)
	}
	g.Illegal("Bob 10+6 left 1", "not a combination")
}

func TestRefusedAmendments(t *testing.T) {
	const hand = "Ann 7+10 left 5 Bob laid 6 out Cy=-30"
	for _, c := range []struct {
		illegal           bool
		words, want, mark string
	}{
		{illegal, "Ann out", "cannot both end", "Ann out"},
		{illegal, "Ann left 68", "only 72", "Ann left 68"},
		{illegal, "Cy whiteout left 3", "cannot both end", "Cy whiteout left 3"},
		{unclear, "Cy 8+9", "how many cards Cy has left", "Cy 8+9"},
		{unclear, "Ann 8+9 Bob laid 6 out Cy left 6", "how many cards Ann has left", "Ann 8+9"},
	} {
		g := start(t, nil, hand)
		err := g.Amend(0, gametest.Args(t, c.words), score.Nobody)
		if err == nil || g.Entries[0].Text != hand {
			t.Fatalf("%s gives %s, %v", c.words, g.Entries[0].Text, err)
		}
		if r := score.AsRefusal(err); r.Illegal != c.illegal || !strings.Contains(r.What, c.want) || gametest.Marked(r) != c.mark {
			t.Errorf("%s: got %+v", c.words, *r)
		}
	}
}

func TestDamagedMovesDoNotReplay(t *testing.T) {
	for _, ann := range []string{
		`"play":{"melds":[[10,6]]}`, `"play":{"melds":[[0,17]]}`, `"play":{"melds":[[]],"left":1}`, `"play":{"left":-1}`,
		`"play":{"counted":9223372036854775807}`, `"play":{"left":1},"skips":true`, `"points":1000000000`, `"skips":false`,
		`"points":5},{"seat":9,"points":5`, `"points":5},{"seat":0,"points":5`, `"cards":3`,
	} {
		start(t, nil).WantDamaged(`{"hand":[{"seat":0,` + ann + `},{"seat":1,"points":5},{"seat":2,"skips":true}]}`)
	}
}
