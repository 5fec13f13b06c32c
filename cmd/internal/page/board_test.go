package page

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games"
	"github.com/colorama/colorama/score/games/gametest"

	cards "github.com/colorama/colorama/rules/colorama"
)

const fundexDeal = "Bob buys 2y  Cy pass 2  Bob QH KH  Cy 7S-8S-9S  Ann pass  Bob out  Ann left 4  Cy left 2"

func TestEachGameIsDrawn(t *testing.T) {
	for _, test := range []struct {
		name    string
		kind    score.Name
		rules   score.HouseRules
		entries []string
		want    []string
	}{
		{"before the first hand", "colorama", nil, nil, []string{"Game 1 · hand 1 · playing to 200 · highest wins", "Seats: Ann → Bob → Cy", "Ann deals next.", "!Totals after", "!Standings"}},
		{"a race", "colorama", nil, []string{"Ann 8+9 3-4-5 1+16 out Bob 10+7 left 5 Cy left 6"},
			[]string{"Ann 165 to go 35 +35", "2nd B Bob deals 215 to go -15", "Bob 2 laid +10, 5 left -25 = -15", "Totals after each hand"}},
		{"a winner", "colorama", nil, []string{"Ann=15 Bob=205 Cy=0"}, []string{"Bob wins!", "!Standings", "!1021", "!to go"}},
		{"a shared win", "pad", nil, []string{"Ann 5 Bob 5 Cy 1", "end"}, []string{"Ann and Bob share the win!", "3rd C Cy"}},
		{"a void game", "pad", nil, []string{"Ann 5 Bob 4 Cy 1", "end", "void"}, []string{"void", "!wins!", "!Standings"}},
		{"an undone start", "pad", nil, []string{"undo"}, []string{"Ready when you are", "!Game 1"}},
		{"lowest wins", "pad", score.HouseRules{"title": "Hearts", "low-wins": "true", "target": "100"}, []string{"Ann 20 Bob 1 Cy 5"},
			[]string{"Hearts", "lowest wins", "3rd A Ann 20", "!to go"}},
		{"a leaver", "pad", nil, []string{"Ann 1 Bob 2 Cy 9", "Cy leaves"}, []string{"C Cy left 9", "Seats: Ann → Bob"}},
		{"in a deal", "fundex", nil, []string{"ante"}, []string{"Ann has dealt.", "kitty 3 y pot 3 y", "11 y 10 r 5 b worth 46"}},
		{"chips left at the end", "fundex", nil, []string{fundexDeal, "end"},
			[]string{"Bob wins!", "33 y 10 r 5 b worth 68", "10♥ 3 y J♥ 3 y Q♥ K♥ A♥ 3 y"}},
		{"a recount", "fundex", nil, []string{fundexDeal, "recount Ann 6y11r5b"}, []string{"2 yellow unaccounted for", "1 red more than were handed out"}},
		{"counted stacks", "fundex", nil, []string{"Ann has 5y3r2b Bob=31 Cy has 9y"}, []string{"Bob deals worth 31", "5 y 3 r 2 b worth 17", "!kitty"}},
		{"the sorter", "sorter", nil, []string{"Ann red Bob blue Cy pass Ann red Bob pass Cy pass Ann rainbow red Bob blue Cy pass Ann red"},
			[]string{"turn 11 · first to 2 sets", "Ann red ✓ set 1", "Bob plays blue 2 of 4"}},
		{"the runner", "runner", score.HouseRules{"ring": "6"}, []string{"Ann 3", "Cy 1"}, []string{"a lap of 6 cards", "Ann plays 3 to go", "1 2 3 4 5 6 A C B"}},
	} {
		t.Run(test.name, func(t *testing.T) {
			c := newClub(t)
			c.start(test.kind, test.rules, "Ann Bob Cy", test.entries...)
			page := c.board()
			wantWords(t, page, test.want...)
			// These are how a template shows a value that it distrusts or cannot print.
			for _, slip := range []string{"ZgotmplZ", "NaN", "%!", "style="} {
				if strings.Contains(page, slip) {
					t.Errorf("the page has %s in it", slip)
				}
			}
		})
	}
}

func TestAResultHasPlacesButNoScores(t *testing.T) {
	c := newClub(t)
	c.log("Chess", "Bob Ann")
	wantWords(t, c.board(), "Bob wins! B Bob 2nd A Ann", "!highest wins")
}

func TestWhichGamesAreShown(t *testing.T) {
	c := newClub(t)
	left, right := c.start("pad", nil, "Ann Bob"), c.start("pad", nil, "Cy Dee")
	c.play(left, "Ann 2 Bob 1")
	c.play(right, "Cy 1 Dee 2")
	c.wantGames(left, right)

	c.play(left, "end")
	c.play(right, "Cy 1 Dee 2")
	wantWords(t, c.board(), "Ann wins!")
	third := c.start("pad", nil, "Eve Flo")
	c.wantGames(left, right, third)
	c.play(right, "Cy 1 Dee 2")
	c.wantGames(left, right, third)

	rematch := c.start("pad", nil, "Bob Ann")
	c.wantGames(rematch, right, third)
	c.log("Chess", "Cy Dee", "Gus Hal")
	c.play(right, "Cy 1 Dee 2")
	c.wantGames(rematch, right, third)

	c.now = c.now.AddDate(0, 0, 14)
	c.wantGames(right)
	wantWords(t, c.board(), "Game 2 · 2027-01-02 · hand 5")
}

func TestAGameLeavesWhenItsPlayersSitDownElsewhere(t *testing.T) {
	c := newClub(t)
	abandoned, other := c.start("pad", nil, "Ann Bob Cy"), c.start("pad", nil, "Dee Eve")
	var again score.GameID
	for range 9 {
		again = c.start("pad", nil, "Ann Bob Cy")
	}
	c.wantGames(again, other)
	c.play(again, "Ann 1 Bob 2 Cy 3", "end")
	c.wantGames(again, other)
	c.play(abandoned, "Ann 1 Bob 2 Cy 3")
	c.wantGames(abandoned, other)
	both := c.start("pad", nil, "Ann Flo")
	c.wantGames(abandoned, other, both)
}

func TestOnlyAClubHasItsStandingsOnShow(t *testing.T) {
	c := newClub(t)
	c.log("Chess", "Bob Ann")
	c.start("pad", nil, "Ann Bob", "Ann 2 Bob 1", "end")
	family, _, folded := strings.Cut(c.board(), "<details>")
	if wantWords(t, family, "Ann wins!", "Earlier games Chess · today Bob Ann", "!Standings"); !folded {
		t.Error("a family cannot unfold its standings")
	}
	c.must(c.Update(t.Context(), func(tx *db.Tx) error {
		_, err := begin(tx, score.Setup{Game: "pad", Round: 2, Table: 3}, []string{"Ann+Cy", "Bob+Dee"})
		return err
	}))
	club, _, _ := strings.Cut(c.board(), "<details>")
	wantWords(t, club, "Table 3 Round 2 · The pad", "Seats: Ann+Cy → Bob+Dee", "Standings over 2 games", "Ann 2 1 1")
}

func TestTooManyTablesAreCounted(t *testing.T) {
	c := newClub(t)
	for i := range 102 {
		c.start("pad", nil, fmt.Sprintf("Ann%d Bob%[1]d", i))
	}
	wantWords(t, c.board(), "Game 1 ", "Game 100 ", "!Game 101 ", "and 2 more games")
}

func TestNamesStayText(t *testing.T) {
	const name = `<b onclick='x'>&amp;`
	c := newClub(t)
	typed := score.Name(name).Typed()
	c.start("pad", score.HouseRules{"title": name}, typed+" Bob", typed+" 2 Bob 1", "end")
	c.start("runner", nil, typed+" Bob", typed+" 2")
	for _, page := range []string{c.board(), c.report()} {
		wantWords(t, page, name)
		if strings.Contains(page, "<b on") || strings.Contains(page, "'x'") {
			t.Errorf("a name is markup in:\n%s", page)
		}
	}
}

func TestRunningTotals(t *testing.T) {
	for _, test := range []struct {
		kind    score.Name
		rules   score.HouseRules
		entries []string
		// want is the curve of the player in the last seat.
		want []float64
	}{
		{"pad", nil, []string{"Ann 1 Bob 1 Cy 10", "Ann 1 Bob 1 Cy skips", "Ann 1 Bob 1 Cy -25"}, []float64{0, 10, 10, -15}},
		{"pad", nil, []string{"Ann 1 Bob 1 Cy 1", "Dee joins at 40", "Ann 1 Bob 1 Cy 1 Dee 5"}, []float64{40, 45}},
		{"fundex", nil, []string{"Ann=55 Bob=60 Cy=50", "Ann=55 Bob=80 Cy=30"}, []float64{0, 50, 80}},
		{"fundex", score.HouseRules{"total": "last"}, []string{"Ann=55 Bob=60 Cy=50", "Ann=55 Bob=80 Cy=30"}, []float64{0, 50, 30}},
		{"runner", nil, []string{"Ann 2", "Cy 3"}, []float64{0, 0, 3}},
	} {
		kind, _ := games.All(cards.Deck{}).Find(test.kind)
		played := view.NewGame(gametest.Start(t, kind, test.rules, "Ann Bob Cy", test.entries...).Game)
		g := newScoreboard(view.Scoreboard{Games: []view.Live{{Game: played}}}).Tables[0]
		if got := g.running(g.Players[len(g.Players)-1]); !slices.Equal(got, test.want) {
			t.Errorf("%s %q: got %v, want %v", test.kind, test.entries, got, test.want)
		}
	}
}

func TestLabelsOfTiedLinesAreApartAndInside(t *testing.T) {
	for _, value := range []float64{-50, 0, 200} {
		curves := slices.Repeat([]curve{{name: "Ann", values: []float64{0, value}}}, plotCurves)
		above := percent(-14)
		for _, line := range (chart{"", curves, []string{"", "1"}, 0, 14}).plot().Lines {
			if at := line.Label.At; at < above+14 || at > 100 {
				t.Errorf("with all on %v, a label is at %v, after one at %v", value, at, above)
			}
			above = line.Label.At
		}
	}
}
