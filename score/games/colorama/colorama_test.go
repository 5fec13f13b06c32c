package colorama

import (
	"slices"
	"strings"
	"testing"

	rules "github.com/colorama/colorama/rules/colorama"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/gametest"
)

func start(t *testing.T, house score.HouseRules, entries ...string) gametest.Game {
	t.Helper()
	return gametest.Start(t, Kind(rules.Deck{}), house, "Ann Bob Cy", entries...)
}

// wholeDeck has every pair taught. The made-up ones are 1s, so it has four 8s.
func wholeDeck(t *testing.T) (deck rules.Deck) {
	t.Helper()
	for colour := "x"; !deck.Complete(); colour += "x" {
		pair, _ := rules.ParsePair(colour + "/y")
		if err := deck.Teach(pair, 1); err != nil {
			t.Fatal(err)
		}
	}
	return deck
}

func TestHands(t *testing.T) {
	for _, c := range []struct {
		entry, text  string
		ann, bob, cy score.Points
	}{
		{"Ann 8+9 3-4-5 1+16 out  Bob 10+7 left 5  Cy left 6", "Ann 8+9 3-4-5 1+16 out Bob 7+10 left 5 Cy left 6", 35, -15, -30},
		{"Ann laid 4 left 3  Bob 9 9 9 16 1 left 2  Cy whiteout left 4", "Ann laid 4 left 3 Bob 1+16 9-9-9 left 2 Cy 6-7-2 left 4", 5, 15, 10},
		{"cy: LEFT 6; b: left 6, and A: laid 7, OUT", "Ann laid 7 out Bob left 6 Cy left 6", 35, -30, -30},
		{`"Ann laid 7 out Bob left 6 Cy skips"`, "Ann laid 7 out Bob left 6 Cy skips", 35, -30, 0},
		{"Ann=15 Bob=-20 Cy=0", "Ann=15 Bob=-20 Cy=0", 15, -20, 0},
		{"Ann 15 Bob -20 Cy +5", "Ann=15 Bob=-20 Cy=5", 15, -20, 5},
		{"Ann 10 Bob −5 Cy skips", "Ann=10 Bob=-5 Cy skips", 10, -5, 0},
		{"Ann = 12 Bob left 6 Cy 8+9 left 4", "Ann=12 Bob left 6 Cy 8+9 left 4", 12, -30, -10},
		// Loose cards take no White Out when another player ends the hand.
		{"Ann 2 6 7 4 5 8 left 1 Bob laid 6 out Cy skips", "Ann 2+7+8 4-5-6 left 1 Bob laid 6 out Cy skips", 25, 30, 0},
		{"Ann 2 6 7 4 5 8 left 1 Bob whiteout left 3 Cy skips", "Ann 2+7+8 4-5-6 left 1 Bob 6-7-2 left 3 Cy skips", 25, 15, 0},
	} {
		t.Run(c.entry, func(t *testing.T) {
			g := start(t, nil)
			if text := g.Play(c.entry).Text; text != c.text {
				t.Errorf("recorded as %s", text)
			}
			g.WantTotals(c.ann, c.bob, c.cy)
			g.WantReplay()
		})
	}
}

func TestOnePlayersWords(t *testing.T) {
	for _, c := range []struct {
		words, text string
		points      score.Points
	}{
		{"8-9 left 1", "8+9 left 1", 5},
		{"9,8 5+3+4 left 1", "8+9 3-4-5 left 1", 20},
		{"8 + 9 3–4–5 left 1", "8+9 3-4-5 left 1", 20},
		{"8, 9, and 3, 4, 5 left 0", "8+9 3-4-5 out", 25},
		{"1-6-10 4,4,4,4,4,4 out", "1+6+10 4-4-4-4-4-4 out", 45},
		{"white/red+9 blue/black 5 out", "8+9 5+12 out", 20},
		{"red/white-9 left 1", "8+9 left 1", 5},
		{"3 4 5 6 7 8 9 out", "3-4-5-6-7-8-9 out", 35},
		{"9 9 9 9 9 9 9 out", "9-9-9 9-9-9-9 out", 35},
		{"8 3-4-5 9 out", "3-4-5 8+9 out", 25},

		{"whiteout left 4", "6-7-2 left 4", 10},
		{"White Out left 4", "6-7-2 left 4", 10},
		{"8+9 white out out", "8+9 6-7-2 out", 40},
		{"2+7+6 left 4", "6-7-2 left 4", 10},
		{"blue/white black/white brown/white left 3", "6-7-2 left 3", 15},
		{"2 6 7 8 9 left 1", "8+9 6-7-2 left 1", 35},
		{"whiteout 2 6 7 4 5 8 left 1", "6-7-2 2+7+8 4-5-6 left 1", 55},

		{"whiteout and 4 more left 2", "6-7-2 4 more left 2", 40},
		{"8 9 4 more out", "8+9 4 more out", 30},
		{"laid whiteout and 4 more left 2", "6-7-2 4 more left 2", 40},
		{"laid 8+9 left 1", "8+9 left 1", 5},
		{"laid 7 8 9 left 1", "7-8-9 left 1", 10},
		{"laid 8 9 out", "8+9 out", 10},
		{"laid 17 out", "laid 17 out", 85},
		{"laid 0 left 6", "left 6", -30},
		{"left 3 laid 4", "laid 4 left 3", 5},
		{"laid 60 out", "laid 60 out", 300},
	} {
		t.Run(c.words, func(t *testing.T) {
			const others = " Bob left 6 Cy left 6"
			g := start(t, nil)
			if text := g.Play("Ann " + c.words + others).Text; text != "Ann "+c.text+others {
				t.Errorf("recorded as %s", text)
			}
			g.WantTotals(c.points, -30, -30)
			g.WantReplay()
			if worth, err := advisor(t, nil).Worth(gametest.Args(t, c.words)); worth.Points != c.points || err != nil {
				t.Errorf("with no name it is worth %d, %v", worth.Points, err)
			}
		})
	}
}

func TestNotes(t *testing.T) {
	for entry, want := range map[string][]string{
		"Ann laid 6 out Bob laid 2 left 4 Cy left 6": nil,
		"Ann whiteout left 3 Bob left 6 Cy skips":    nil,
		"Ann=35 Bob left 6 Cy left 6":                nil,
		"Ann laid 4 left 2 Bob left 6 Cy left 6":     {"Nobody went out or made a White Out, so the hand is scored as it stands."},
		"Ann 8+9 3-4-5 out Bob left 6 Cy left 6":     {"Ann has 5 cards in all, fewer than the six dealt."},
		"Ann laid 6 out Bob left 7 Cy left 1":        {"Bob has 7 cards left, more than the six dealt.", "Cy has 1 card in all, fewer than the six dealt."},
		"Ann laid 6 out Bob laid 1 left 5 Cy skips":  {"Bob laid a single card, but a combination has at least two."},
		"Ann=12 Bob=0 Cy=0":                          {"No hand of cards gives Ann's 12 points, but it is recorded as typed."},
		"Ann 0 Bob -500 Cy 0":                        {"No hand of cards gives Bob's -500 points, but it is recorded as typed."},
	} {
		if notes := start(t, nil).Play(entry).Notes; !slices.Equal(notes, want) {
			t.Errorf("%s: the notes are %q", entry, notes)
		}
	}
}

func TestASixthPlayerIsToldOfTheSecondDeck(t *testing.T) {
	g := start(t, nil)
	if tips := g.Play("Dee joins Eve joins").Tips; tips != nil {
		t.Errorf("with five, the tips are %q", tips)
	}
	const want = "That makes 6 players with one deck. If you shuffle in a second: game edit --decks 2"
	if tips := g.Play("Flo joins").Tips; len(tips) != 1 || tips[0].String() != want {
		t.Errorf("with six, the tips are %q", tips)
	}
	if tips := start(t, score.HouseRules{"decks": "2"}).Play("Dee joins Eve joins Flo joins").Tips; tips != nil {
		t.Errorf("with two decks, the tips are %q", tips)
	}
}

func TestTheGameEnds(t *testing.T) {
	for _, c := range []struct {
		name, hands string
		over        bool
		places      []score.Place
	}{
		{"short of the target", "Ann 195 Bob 0 Cy 0", false, []score.Place{1, 2, 2}},
		{"on the target", "Ann 0 Bob 0 Cy 200", true, []score.Place{2, 2, 1}},
		{"the higher of two past it", "Ann 190 Bob 185 Cy 0|Ann 15 Bob 30 Cy 0", true, []score.Place{2, 1, 3}},
		{"whoever is typed first", "Ann 190 Bob 185 Cy 0|Bob 30 Ann 15 Cy 0", true, []score.Place{2, 1, 3}},
		{"a tie plays on", "Ann 205 Bob 205 Cy 0", false, []score.Place{1, 1, 3}},
		{"until it is broken", "Ann 205 Bob 205 Cy 0|Ann -5 Bob -10 Cy 0", true, []score.Place{1, 2, 3}},
		{"at or over the target", "Ann 205 Bob 205 Cy 0|Ann -10 Bob -15 Cy 0", false, []score.Place{1, 2, 3}},
	} {
		g := start(t, nil, strings.Split(c.hands, "|")...)
		if g.Over() != c.over || !slices.Equal(g.Sheet.Places(), c.places) {
			t.Errorf("%s: over is %t, and the places are %v", c.name, g.Over(), g.Sheet.Places())
		}
	}
}

func TestHouseRules(t *testing.T) {
	g := start(t, score.HouseRules{"white-out": "45", "target": "30", "decks": "2"})
	g.Play("Ann whiteout left 3 Bob red/white,red/white,red/white laid left 3 Cy laid 60 left 60")
	g.WantTotals(30, 0, 0)
	g.Illegal("Ann 5 Bob 5 Cy 5", "is over")
	if tallies := g.Sheet.Rows[0].Tallies; !slices.Equal(tallies, []score.Tally{{Name: "White Outs", Count: 1}}) {
		t.Errorf("Ann's tallies are %v", tallies)
	}

	names := strings.Fields("A B C D E F G H I J K L M")
	for players, decks := range map[int]string{1: "", 2: "1", 5: "1", 6: "2", 12: "2", 13: ""} {
		var roster score.Roster
		for _, name := range names[:players] {
			roster = append(roster, score.Side{{Name: score.Name(name)}})
		}
		g, err := score.Start(score.Catalog{Kind(rules.Deck{})}, score.Setup{Game: "colorama"}, roster)
		if (err != nil) != (decks == "") || err == nil && g.Setup.Rules["decks"] != decks {
			t.Errorf("%d players: got %v, want %q decks", players, err, decks)
		}
	}
}

func TestTheOpeningExampleIsLegal(t *testing.T) {
	for _, players := range []string{"Ann Bob", `Ann "Mary Lou" Cy Dee Eve`, "A B C D E F G H I J K L"} {
		g := gametest.Start(t, Kind(rules.Deck{}), nil, players)
		if _, example := g.Opening(); len(g.Play(example).Notes) > 0 {
			t.Errorf("%s is noted", example)
		}
	}
}

func TestAmendKeepsWhatItDoesNotName(t *testing.T) {
	for words, want := range map[string]string{
		"Bob left 4":                          "Ann 8+9 4 more out Bob 7+10 left 4 Cy=-30",
		"Bob 3 4 5":                           "Ann 8+9 4 more out Bob 3-4-5 left 5 Cy=-30",
		"Ann laid 7":                          "Ann laid 7 out Bob 7+10 left 5 Cy=-30",
		"Ann left 1 Bob out":                  "Ann 8+9 4 more left 1 Bob 7+10 out Cy=-30",
		"Bob 15":                              "Ann 8+9 4 more out Bob=15 Cy=-30",
		"Bob skips Cy left 5":                 "Ann 8+9 4 more out Bob skips Cy left 5",
		"Bob 2 6 7 4 5 8":                     "Ann 8+9 4 more out Bob 2+7+8 4-5-6 left 5 Cy=-30",
		"Ann laid 6 out Bob left 4 Cy left 6": "Ann laid 6 out Bob left 4 Cy left 6",
	} {
		g := start(t, nil, "Ann 8+9 4 more out Bob 10+7 left 5 Cy=-30")
		if err := g.Amend(0, gametest.Args(t, words), score.Nobody); err != nil || g.Entries[0].Text != want {
			t.Errorf("%s gives %s, %v", words, g.Entries[0].Text, err)
		}
		g.WantReplay()
	}
}

func TestTeachingTheDeckUpsetsNoStoredHand(t *testing.T) {
	stored := start(t, nil, "Ann 8-8-8-8-8-8 out Bob left 6 Cy left 6")
	g, err := score.Replay(score.Catalog{Kind(wholeDeck(t))}, stored.Record)
	if err != nil {
		t.Fatal(err)
	}
	if err := g.Amend(0, []string{"Ann left 1 Bob 1+1+1 out"}, score.Nobody); err != nil {
		t.Errorf("amending around the 8s: %v", err)
	}
	gametest.Start(t, Kind(wholeDeck(t)), nil, "Ann Bob").Illegal("Ann 8-8-8 out Bob 8 8 red/white left 3", "6 of the number 8")
}

func TestNames(t *testing.T) {
	kind := Kind(rules.Deck{})
	for _, name := range []score.Name{"out", "Left", "White Out", "8", "8+9", "blue/white", "skips", "joins", "and"} {
		if kind.CanSeat(name) == nil {
			t.Errorf("%s can be seated", name)
		}
	}
	g := gametest.Start(t, kind, nil, `White Lefty Outlaw Andy 2Pac AC/DC`)
	g.Play("White white out left 3 Lef left 6 and Ou left 5 An left 4 2Pac left 3 ac/dc left 2")
	g.WantTotals(15, -30, -25, -20, -15, -10)
	g.WantReplay()
	gametest.Start(t, kind, nil, "Bob White", "Bob left 6 White out 8+9 3-4-5-6", "Bob white out left 3 White left 6").WantTotals(-15, 0)
}

func TestCompletion(t *testing.T) {
	g := start(t, nil)
	for typed, want := range map[string]string{
		"":                   "Ann Bob Cy",
		"Ann":                "laid whiteout left skips leaves resigns",
		"Dee":                "joins",
		"Dee joins":          "Ann Bob Cy at",
		"Ann 8+9":            "left out whiteout",
		"Ann whiteout 4":     "left out whiteout more",
		"Ann laid 4":         "left out",
		"Ann left":           "",
		"Ann left 3":         "Ann Bob Cy",
		"Ann=15":             "Ann Bob Cy",
		"Ann laid 6 out Bob": "laid whiteout left skips",
	} {
		g.WantExpect(typed, want)
	}
}

func FuzzEntries(f *testing.F) {
	gametest.Fuzz(f, Kind(rules.Deck{}),
		"Ann 8+9 3-4-5 1+16 out Bob 10+7 left 5 Cy left 6\nBob left 4",
		"Ann laid 4 left 3 Bob 9 9 9 16 1 left 2 Cy white out and 4 more left 4",
		"Dee joins at 40\nCy leaves\nAnn=15 Bob=-20 Dee skips\nCy joins\nA 200 B 0 C 5 D 10",
		"a: red/white + 9, 2 6 7 4 5 8 left 1; b: 7-10 out; c: skips")
}
