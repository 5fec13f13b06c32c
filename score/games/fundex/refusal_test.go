package fundex

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/gametest"
)

func TestRefusals(t *testing.T) {
	const illegal, unclear = true, false
	g := start(t, nil, "Ann QH")
	for _, c := range []struct {
		illegal           bool
		entry, want, mark string
	}{
		{illegal, "ante", "paid already", "ante"},
		{illegal, "Bob pass 7S-9S", "add 8S", "7S-9S"},
		{illegal, "Bob 7S-8H-9S", "8S in place of 8H", "7S-8H-9S"},
		{illegal, "Bob AS-2S", "Ace is high", "AS-2S"},
		{illegal, "Bob 7S,7S", "there twice", "7S,7S"},
		{illegal, "Bob JH q♥", "Ann has played Q♥", "q♥"},
		{illegal, "Bob KQ", "Ann has played Q♥", "KQ"},
		{illegal, "Ann 7C 7D 7H 7S Bob 789", "no suit", "789"},
		{illegal, "Bob 789 Cy 789 Ann 8C 8D 8H", "no suit", "8H"},
		{illegal, "Ann 2C-3C-4C-5C-6C-7C-8C-9C-10C-JC-QC-KC AC", "14 cards played", "AC"},
		{illegal, "Bob buys 12y", "having 11 yellow, 10 red and 5 blue", "buys 12y"},
		{illegal, "Ann buys 1y", "is the dealer", "buys 1y"},
		{illegal, "Bob swaps", "Only the dealer, Ann", "swaps"},
		{illegal, "Ann swaps Bob buys 1y", "Ann has taken the extra hand", "buys 1y"},
		{illegal, "kitty gives Ann 1r", "The kitty cannot hand over 1 red", "kitty gives Ann 1r"},
		{illegal, "Ann gives Ann 1y", "both give and get", "gives Ann 1y"},
		{illegal, "Ann pass JH gives Ann 1y", "only at the start", "gives Ann 1y"},
		{illegal, "Ann out Bob left 0 Cy left 1", "both go out", "left 0"},
		{illegal, "Ann out Bob left 14", "more than 13", "left 14"},
		{illegal, "Ann=-5", "less than nothing", "= -5"},
		{unclear, "Ann out left 2", "counted twice", "left 2"},
		{unclear, "recount pot 1y pot 2y", "The pot is counted twice", "pot 2y"},
		{unclear, "Ann left 789", `"789" is not a number of cards`, "789"},
		{unclear, "Ann left -1", `"-1" is not a number of cards`, "-1"},
		{unclear, "Ann left", "score Ann leaves", "Ann left"},
		{unclear, "Ann left Bob out", "needs a number after it", "left"},
		{unclear, "Ann pass 0", `"0" is not a number of passes`, "0"},
		{unclear, "Ann pass 1000000000", "too large", "1000000000"},
		{unclear, "Ann 1H", "not a card", "1H"},
		{unclear, "Ann 7S-8X", `"8X" is not a card`, "7S-8X"},
		{unclear, "Ann 31 QH", "Ann=31", "31"},
		{unclear, "Ann has 31 chips", "what they are worth", "31 chips"},
		{unclear, "Ann QH 5y", "Ann has", "5y"},
		{unclear, "8y 10r 5b", "one stack or two", "8y 10r"},
		{unclear, "58 49", "2 words for 3 players", "58 49"},
		{unclear, "58 789 41", "belongs to nobody", "58"},
		{unclear, "Ann plays the queen", "needs its suit", "queen"},
		{unclear, "Ann passes and gave the kitty 1y", "pay twice", "passes and gave the kitty"},
		{unclear, "Ann=5y", "points", "5y"},
		{unclear, "Ann has 5g", "not a pile", "5g"},
		{unclear, "Ann has 5y 3", "which colour", "3"},
		{unclear, "Ann has 5y 3 yellow", "second time", "3 yellow"},
		{unclear, "Bob buys", "missing", "buys"},
		{unclear, "Bob buys 0", "No chips", "buys 0"},
		{unclear, "Ann gives 2y", "A player or a space", "2y"},
		{unclear, "Ann has 5y Bob out", "both counts", "out"},
		{unclear, "Ann pass recount Bob 1y", "of its own", "recount"},
		{unclear, "recount Bob 1y Ann pass", "of its own", "pass"},
		{unclear, "recount", "A player or a space", "recount"},
		{unclear, "pot gives Ann 1y JH gives Ann 1y", "only at the start", "JH"},
		{unclear, "Ann pot", "Nothing says what Ann did", "Ann"},
		{unclear, "Ann out pot", "give chips", "pot"},
		{unclear, "KH", "belongs to nobody", "KH"},
		{illegal, "all out", "cannot both go out", "out"},
		{unclear, "Ann passs", "Did you mean pass?", "passs"},
	} {
		g.Refuses(c.illegal, c.entry, c.want, c.mark)
	}
	wantChips(t, g, "14y10r5b 11y10r5b 11y10r5b | 10H:3y JH:3y KH:3y AH:3y KQ:3y 789:3y kitty:3y pot:3y")
}

func TestPlayersLeftOut(t *testing.T) {
	g := start(t, nil)
	for entry, want := range map[string][]score.Seat{
		"": {0, 1, 2}, "Ann QH out Cy pass Bob left 3": {2}, "Bob left 3": {0, 2}, "Ann has 5y Cy=3": {1},
	} {
		if got := g.Illegal(entry, "leaves out").Missing; !slices.Equal(got, want) {
			t.Errorf("%q leaves out %v, want %v", entry, got, want)
		}
	}
}

func TestDamagedMovesAreRefused(t *testing.T) {
	for _, events := range []string{
		``, `{}`, `{"do":"out"}`, `{"do":"pass"}`, `{"do":"pass","n":1,"seat":3}`, `{"do":"swaps","seat":-1}`,
		`{"do":"pass","n":1,"space":"pot"}`, `{"do":"swaps","all":true}`, `{"do":"left","n":-1}`,
		`{"do":"plays"}`, `{"do":"plays","cards":[null]}`, `{"do":"plays","cards":["1H"]}`,
		`{"do":"gives","to":{"seat":9},"chips":{"red":1}}`, `{"do":"gives","to":{"space":"bank"},"chips":{"red":1}}`,
		`{"do":"gives","to":{"seat":1},"chips":{"red":-1}}`, `{"do":"recount","chips":{"red":1000000000}}`,
		`{"do":"recount","seat":1,"space":"pot"}`, `{"do":"ante"},{"do":"recount"}`,
	} {
		start(t, nil).WantDamaged(`{"events":[` + events + `]}`)
	}
}

func TestStoredForm(t *testing.T) {
	g := start(t, nil, "Bob q♥ 789 kitty gives Ann 1y all pass")
	const want = `{"events":[{"do":"plays","seat":1,"cards":["QH","789"]},` +
		`{"do":"gives","space":"kitty","chips":{"yellow":1,"red":0,"blue":0}},{"do":"pass","all":true,"n":1}]}`
	if got := string(g.Log[1].Move); got != want {
		t.Errorf("stored as %s", got)
	}
}

func TestCheck(t *testing.T) {
	for line, want := range map[string]string{
		"9h 7H, 8♥":   `{"legal":true,"kind":"run","spaces":["789"]}`,
		"QH-KH AH":    `{"legal":true,"kind":"run","spaces":["QH","KH","AH","KQ"]}`,
		"789":         `{"legal":true,"kind":"run","spaces":["789"]}`,
		"2C+3C":       `{"legal":true,"kind":"run","spaces":[]}`,
		"7H 9H":       `{"legal":false,"reason":"There is a gap: add 8H, or play them apart, as 7H and 9H."}`,
		"2C 3C 9D 8D": `{"legal":false,"reason":"A run keeps to one suit: play them apart, as 2C-3C and 8D-9D."}`,
	} {
		verdict, err := Check([]string{line})
		if got, _ := json.Marshal(verdict); err != nil || string(got) != want {
			t.Errorf("%s: got %s, %v", line, got, err)
		}
	}
	for line, mark := range map[string]string{"7H 8 9H": "8", "7H 11H": "11H", "7H Ann": "Ann", "": ""} {
		if _, err := Check([]string{line}); err == nil || score.AsRefusal(err).Illegal || gametest.Marked(score.AsRefusal(err)) != mark {
			t.Errorf("%q: %v", line, err)
		}
	}
}

func TestLooksLikeCards(t *testing.T) {
	for line, want := range map[string]bool{
		"7H": true, "7 8h": true, "q♥\ufe0f": true, "11H": true, "KQ": true, "789": true,
		"8+9": false, "7-8-9": false, "8 789": false, "red red": false, "blue/white": false, "orchid gold": false, "": false,
	} {
		if LooksLikeCards([]string{line}) != want {
			t.Errorf("%q: want %t", line, want)
		}
	}
}

func TestParsePile(t *testing.T) {
	for _, args := range [][]string{{"5y3r2b"}, {"5y", "3R", "2b"}, {"5 yellow, 3 red and 2 blue"}, {"5", "yellow", "3r2b"}} {
		if pile, err := ParsePile(args); err != nil || pile.Value() != 17 {
			t.Errorf("%q is %v, %v", args, pile, err)
		}
	}
	for line, mark := range map[string]string{"5y 3 green": "3", "5y Ann": "Ann", "-5y": "-5y", "1000000000y": "1000000000y", "": ""} {
		if _, err := ParsePile([]string{line}); err == nil || gametest.Marked(score.AsRefusal(err)) != mark {
			t.Errorf("%q: %v", line, err)
		}
	}
}

func FuzzCheckAndPile(f *testing.F) {
	for _, seed := range []string{"7H 8H 9H", "AS-2S", "7H-8S", "KQ q♥", "5y 3 red", "0"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, line string) {
		args := []string{line}
		if v, err := Check(args); err == nil && (!LooksLikeCards(args) || v.Legal == (v.Reason != "")) {
			t.Errorf("%q: %+v", line, v)
		}
		if pile, _ := ParsePile(args); !pile.Valid() {
			t.Errorf("%q is %v", line, pile)
		}
	})
}
