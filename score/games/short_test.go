package games_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/gametest"
)

// shortAndLong makes up one player's part, in both forms. Only one may end a hand.
var shortAndLong = map[string]func(r *rand.Rand, ends bool) (short, long string){
	"colorama": func(r *rand.Rand, ends bool) (string, string) {
		laid, left := r.IntN(8), 1+r.IntN(6)
		switch {
		case !ends:
			return fmt.Sprintf("%d/%d", laid, left), fmt.Sprintf("laid %d left %d", laid, left)
		case laid == 0:
			return fmt.Sprintf("w/%d", left), fmt.Sprintf("whiteout left %d", left)
		case laid < 4:
			return fmt.Sprintf("w%d/%d", laid, left), fmt.Sprintf("6-7-2 and %d more left %d", laid, left)
		}
		return fmt.Sprintf("%d/0", laid), fmt.Sprintf("laid %d out", laid)
	},
	"pad": func(r *rand.Rand, _ bool) (string, string) {
		a, b := r.IntN(60)-20, r.IntN(14)
		if r.IntN(2) == 0 {
			return fmt.Sprint(a), fmt.Sprint("= ", a)
		}
		return fmt.Sprintf("%d+%d", a, b), fmt.Sprint("= ", a+b)
	},
	"fundex": func(r *rand.Rand, _ bool) (string, string) {
		yellow, red := 1+r.IntN(30), 1+r.IntN(12)
		if r.IntN(2) == 0 {
			return fmt.Sprint(yellow + 2*red), fmt.Sprint("= ", yellow+2*red)
		}
		return fmt.Sprintf("%dy%dr", yellow, red), fmt.Sprintf("has %d yellow %d red", yellow, red)
	},
}

// TestEveryFormStoresTheSameMove types random hands in full, by seat, by name, and
// as parts put together.
func TestEveryFormStoresTheSameMove(t *testing.T) {
	names := []string{"Ann", `"Mary Lou"`, "Will", "Cy+Dee"}
	for game, makeUp := range shortAndLong {
		for seed := range uint64(60) {
			r := rand.New(rand.NewPCG(seed, 12))
			players := names[:2+r.IntN(3)]
			start := func() gametest.Game { return gametest.Start(t, kindOf(game), nil, strings.Join(players, " ")) }
			var long, bySeat, byName, parts []string
			ender := r.IntN(len(players))
			for seat, name := range players {
				short, full := makeUp(r, seat == ender)
				if seat != ender && r.IntN(5) == 0 {
					short, full = "-", "skips"
				}
				part, err := start().Part(score.Seat(seat), []string{short})
				if err != nil {
					t.Fatalf("%s: the part %s: %v", game, short, err)
				}
				long, bySeat, byName = append(long, name, full), append(bySeat, short), append(byName, name, short)
				parts = append(parts, score.Typed(part.Words))
			}
			play := func(words []string) string {
				g := start()
				g.Play(strings.Join(words, " "))
				return stored(g.Game)
			}
			for _, form := range [][]string{bySeat, byName, parts} {
				if got, want := play(form), play(long); got != want {
					t.Errorf("%s: %q stores\n%s\nbut %q stores\n%s", game, form, got, long, want)
				}
			}
		}
	}
}

// TestEntries gives a table, what is typed there, and how the last line is
// recorded, or else some words of its refusal.
func TestEntries(t *testing.T) {
	for _, c := range []struct{ table, lines, want string }{
		{"colorama Mom Lily Jake", "mom 5 laid 3 left lily laid 7, 2 left jake laid eight and went out", "Mom laid 5 left 3 Lily laid 7 left 2 Jake laid 8 out"},
		{"colorama Mom Lily Jake", "mom 9-11 4+13 left 3 lily three 9s left 4 jake 8+9 3-4-5-6 none left", "Mom 9-10-11 4+13 left 3 Lily 9-9-9 left 4 Jake 8+9 3-4-5-6 out"},
		{"colorama Mom Lily Jake", "mom got 10 pts lily 25 points jake minus 15", "Mom=10 Lily=25 Jake=-15"},
		{"colorama Mom Lily Jake", "lily white out left 4 everyone else left 6", "Mom left 6 Lily 6-7-2 left 4 Jake left 6"},
		{"colorama Mom Lily Jake", "mom -15 lily 7/0 jake 10 points", "Mom=-15 Lily laid 7 out Jake=10"},
		{"colorama Mom Lily Jake", "mom = 8+9 others 0/6", "refused: not a whole number"},
		{"colorama Mom Lily Jake", "jake left", "refused: score jake leaves"},
		{"colorama Mom Lily Jake", "jake quits", "refused: score jake leaves"},
		{"colorama Mom Lily Jake", "5/3 7/0", "refused: 2 words for 3 players"},
		{"colorama Mom Lily Jake", "Lily leaves; Dee joins; 5/3 7/0 -", "Mom laid 5 left 3 Jake laid 7 out Dee skips"},
		{"pad Ann Bob", "5-3 4", "refused: one score or two"},
		{"pad Ann Bob", "Ann 5 +3 Bob 4", "refused: comes after the points"},
		{"pad Ann Bob", "999999999+1 4", "refused: too large"},
		{"pad Ann Bob", "Ann 1 Bob 2 others 3", "refused: nobody else"},
		{"pad Ann Bob", "Ann Bob 3", "refused: Nothing says what Ann scored"},
		{"fundex Mom Lily Jake", "mom takes the ace of hearts", "Mom AH"},
		{"fundex Mom Lily Jake", "mom and lily pass", "Mom pass Lily pass"},
		{"fundex Mom Lily Jake", "mom out lily 7 left jake 9 left", "Mom out Lily left 7 Jake left 9"},
		{"fundex Mom Lily Jake", "mom takes 58", `refused: "takes" does not fit here. After a name`},
		{"fundex Mom Lily Jake", "mom plays a heart", "refused: does not fit"},
		{"fundex Ann Red", "58 49", "Ann=58 Red=49"},
		{"sorter Mom Lily Jake", "mom plays light blue", "Mom lightblue"},
		{"sorter Mom Lily Jake", "white blue green; mom rainbow on white", "Mom rainbow white"},
		{"sorter Mom Lily Jake", "white blue green white blue rainbow green; mom steals green from jake", "Mom steals green"},
		{"sorter Mom Lily Jake", "red rainbow red", "refused: Mom has red open"},
		{"sorter Mom Lily", "red blue rainbow red; steals red blue red", "Lily steals red Lily blue Mom red"},
		{"sorter Mom Lily Jake", "red; lily blue others pass", "Lily blue Jake pass Mom pass"},
		{"runner Mom Lily", "lily moves 2; lily missed", "Lily 0"},

		// The new words reserve no name, and take no prefix away.
		{"pad Others Got Ten", "Others 1 Got 2 Ten 3", "Others=1 Got=2 Ten=3"},
		{"pad Rest Ann Bob", "rest got 1 everyone else got two", "Rest=1 Ann=2 Bob=2"},
		{"fundex Joins Lends", "Joins=50 Lends 42", "Joins=50 Lends=42"},
		{"sorter Seth Bob", "set red", "Seth red"},
		{"sorter Seth Bob", "bob set", "Bob set"},
		{"sorter Bob Ann", "bob plays a red", "Bob red"},
		{"colorama Ann Theo", "a 5 laid 3 left the laid 7 went out", "Ann laid 5 left 3 Theo laid 7 out"},
		{"fundex Theo Bob", "bob QH the passes", "refused: could be a word, or short for Theo"},
		{"fundex Theo Thea Bob", "bob QH the passes", "refused: could be Theo or Thea"},

		// Any partner's name, or the start of it, means the side.
		{"pad Ann+Cy Bob+Dee", "c 10 dee 6", "Ann+Cy=10 Bob+Dee=6"},
		{"pad Ann+Cy Bob+Dee", "Cy+Ann 10 Bob and Dee got 6", "Ann+Cy=10 Bob+Dee=6"},
		{"pad Ann+Cy Bob+Dee", "Ann 10 Cy 6", "refused: named twice"},
		{"pad Ann+Cy Bob+Dee", "Eve+Flo joins; 1 2 3", "Ann+Cy=1 Bob+Dee=2 Eve+Flo=3"},
		{"pad Ann+Cy Bob+Dee", "Eve+Ann joins", "refused: Ann is in the game twice"},
	} {
		g, lines := seat(t, strings.Fields(c.table)), strings.Split(c.lines, "; ")
		for _, line := range lines[:len(lines)-1] {
			g.Play(line)
		}
		err := g.Add(gametest.Args(t, lines[len(lines)-1]), score.Nobody)
		switch reason, refuse := strings.CutPrefix(c.want, "refused: "); {
		case err != nil && (!refuse || !strings.Contains(err.Error(), reason)):
			t.Errorf("%s: %v\nwant %s", c.lines, err, c.want)
		case err == nil && g.Entries[len(g.Entries)-1].Text != c.want:
			t.Errorf("%s is recorded as %s\nwant %s", c.lines, g.Entries[len(g.Entries)-1].Text, c.want)
		}
		g.WantReplay()
	}
}

func TestAPlusInAnAmendmentIsAmbiguous(t *testing.T) {
	for game, first := range map[string]string{"colorama": "Kim 10 Bob 5", "pad": "1 2", "fundex": "50 42", "runner": "Kim 2"} {
		g := gametest.Start(t, kindOf(game), nil, "Kim Bob", first)
		for _, words := range []string{"Kim +5", "kim plus five", "Kim +5 points Bob 5", "+5 0"} {
			err := g.Amend(0, strings.Fields(words), score.Nobody)
			if err == nil || score.AsRefusal(err).Illegal || !strings.Contains(err.Error(), "5 more") {
				t.Errorf("%s: %s gives %v", game, words, err)
			}
		}
		if err := g.Amend(0, []string{"Kim=+5", "Bob=10"}, score.Nobody); err != nil {
			t.Errorf("%s: %v", game, err)
		}
		g.WantTotals(5, 10)
	}
}

func TestOnlyTheChosenReadingMakesAPlayer(t *testing.T) {
	g := gametest.Start(t, kindOf("pad"), nil, "Ann Bob Cy", "Cy leaves")
	err := g.Add([]string{"cy also joins"}, func(name score.Name) (score.Side, error) {
		t.Errorf("%s is looked up", name)
		return score.Nobody(name)
	})
	if err != nil || len(g.Sheet.Playing()) != 3 {
		t.Errorf("%v are playing, %v", g.Sheet.Playing(), err)
	}
}

func TestEverydayWordsAreNotSeated(t *testing.T) {
	for line, want := range map[string]string{
		"mom laid five, 3 left. jake went out with 8 cards": "mom jake",
		"Ten 10 Rest 20": "Ten Rest",
	} {
		_, strangers, err := kindOf("colorama").Introduce(strings.Fields(line))
		if got := strings.Join(score.Phrase{Words: strangers}.Texts(), " "); got != want || err != nil {
			t.Errorf("%s seats %s, %v", line, got, err)
		}
	}
}

func TestHelpCanBeTyped(t *testing.T) {
	for _, game := range []string{"colorama", "pad", "fundex", "sorter", "runner"} {
		for _, players := range []string{"Ann Bob", `"Mary Lou" Bob Cy+Dee Eve`} {
			for i, example := range gametest.Start(t, kindOf(game), nil, players).Help() {
				err := gametest.Start(t, kindOf(game), nil, players).Add([]string{example.Words}, score.Nobody)
				// A later example may need another state of the table, but must be understood.
				if err != nil && (i == 0 || !score.AsRefusal(err).Illegal) && !strings.HasPrefix(example.Words, "check") {
					t.Errorf("%s: %s: %v", game, example.Words, err)
				}
			}
		}
	}
}
