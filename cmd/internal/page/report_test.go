package page

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/colorama/colorama/cmd/internal/keeper"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

func (c *club) report() string { return c.reportBy(league.Ranking{}) }

func (c *club) reportBy(ranking league.Ranking) string {
	c.t.Helper()
	report, err := keeper.Client{Store: c.Store}.Report(c.t.Context(), keeper.Filter{}, ranking)
	c.must(err)
	var page strings.Builder
	c.must(WriteReport(&page, report))
	return page.String()
}

func TestReport(t *testing.T) {
	c := newClub(t)
	wantWords(t, c.report(), "0 games count", "Nothing to tell yet", "!Standings")

	c.start("colorama", nil, "Ann Bob Cy", "Ann whiteout left 1 Bob left 4 Cy left 5", "Ann=180 Bob=60 Cy=0")
	c.start("colorama", nil, "Ann Bob", "Ann=110 Bob=5", "Ann=105 Bob=5")
	c.start("pad", score.HouseRules{"title": "Hearts", "low-wins": "true"}, "Ann Bob", "Ann 20 Bob 6", "Ann 3 Bob 4", "end")
	c.start("colorama", nil, "Cy Eve", "Cy=900 Eve=5", "void")
	c.start("colorama", nil, "Cy Flo", "Cy=190 Flo=5")
	page := c.report()
	wantWords(t, page,
		"3 games count", "left out: 1 game.", "!Eve", "!Flo", "!Champion",
		"1 Ann 3 2 3 75% ", "Ratings, game by game",
		"Most wins in a row 2 Ann", "!still going", "Most White Outs 1 Ann",
		"Best game of colorama 215 Ann", "Best hand of colorama 180 Ann", "Best game of Hearts 10 Bob", "Best hand of Hearts 3 Ann",
		"Ann 2– 1 1– 0 Bob 1– 2 1– 0 Cy 0– 1 0– 1", "Ann 1 1 2 Bob 2 2 1 Cy 3")
	if outside := regexp.MustCompile(`<script|src=|href="[^#d]|url\([^#]|@import|https?:`).FindString(page); outside != "" {
		t.Errorf("the report has %s in it", outside)
	}
	wantWords(t, c.reportBy(league.Ranking{MinGames: score.Some(9)}), "3 games count", "9 games or more", "Nobody is listed", "!Highlights")
	byAverage := c.reportBy(league.Ranking{Order: league.ByAverage})
	if wantWords(t, byAverage, "Ann 75% beaten"); !strings.Contains(byAverage, `<td class="ranks">75%`) {
		t.Error("the column that ranks can be hidden")
	}
}

func TestRecordsFollowTheTitle(t *testing.T) {
	for _, title := range []score.Name{"Hearts", "Lowball"} {
		c := newClub(t)
		c.start("pad", score.HouseRules{"title": string(title), "low-wins": "true"}, "Ann Bob", "Ann 101 Bob 26", "end")
		c.log(title, "Ann Bob")
		wantWords(t, c.report(), fmt.Sprintf("Best game of %s 26 Bob", title))
	}
}

func TestPlayersWhoAreLevelAreAlike(t *testing.T) {
	c := newClub(t)
	for range 2 {
		c.start("pad", nil, "Ann Bob Cy Dee Eve", "Ann 9 Bob 9 Cy 9 Dee 9 Eve 9", "end")
	}
	page := c.report()
	wantWords(t, page, "Best game of pad 9 Ann , Bob , Cy , Dee , Eve", "Ann 0– 0 =2")
	if crowned := strings.Count(page, `class="card rank1"`); crowned != 5 {
		t.Errorf("%d are crowned", crowned)
	}
}

func TestTheMostPlayedComeFirst(t *testing.T) {
	c := newClub(t)
	for _, title := range []string{"Bridge", "Canasta", "Cribbage"} {
		c.start("pad", score.HouseRules{"title": title}, "Ann Bob Cy Dee", "Ann 1 Bob 2 Cy 3 Dee 4", "end")
	}
	for range 2 {
		c.start("colorama", nil, "Ann Bob", "Ann=200 Bob=5")
	}
	wantWords(t, c.report(), "Rating colorama Bridge Canasta 1")
}

func TestBeatenIsRoundedOnce(t *testing.T) {
	c := newClub(t)
	c.log("Chess", slices.Concat(slices.Repeat([]string{"Ann Bob"}, 50), slices.Repeat([]string{"Bob Ann"}, 60))...)
	c.start("pad", nil, "Ann Bob", "Ann 1 Bob 1", "end")
	wantWords(t, c.report(), "Ann 111 51 50.5 45%")
}

func TestANightHasAllOfItsGamesAndASeasonTheLatest(t *testing.T) {
	c := newClub(t)
	c.log("Chess", slices.Repeat([]string{"Ann Bob"}, 12)...)
	if page := c.report(); strings.Count(page, "<bdi>Chess</bdi>") != 12 {
		t.Errorf("a night's report is:\n%s", read(page))
	}
	c.now = c.now.AddDate(6, 0, 0)
	c.log("Chess", "Cy Bob", "Bob Ann", "Cy Ann", "Cy Ann")
	page := c.report()
	wantWords(t, page, "Recent games", "▲ is places gained", "from 2027-01-02 to 2033-01-02, however far apart")
	if strings.Count(page, "<bdi>Chess</bdi>") != 10 || !strings.Contains(page, `points="75.0,`) {
		t.Errorf("a season has more than its latest games, or Cy's line does not start late:\n%s", page)
	}
}

// crowd logs seeded games of four, among some players, over two days.
func (c *club) crowd(games, players int) {
	random, results := rand.New(rand.NewPCG(1, 7)), make([]string, games)
	for i := range results {
		for _, player := range random.Perm(players)[:4] {
			results[i] += fmt.Sprintf(" Player%d", player)
		}
	}
	c.log("colorama", results[1:]...)
	c.now = c.now.AddDate(0, 0, 1)
	c.log("colorama", results[0])
}

func TestALargeLeagueMakesASmallReport(t *testing.T) {
	c := newClub(t)
	c.crowd(1000, reportRows+50)
	page := c.report()
	wantWords(t, page, "1000 games count", "and 50 more players")
	if lines := strings.Count(page, "<polyline"); len(page) > 100_000 || lines != plotCurves {
		t.Errorf("the report has %d bytes and %d lines on its chart", len(page), lines)
	}
}

func BenchmarkReport(b *testing.B) {
	c := newClub(b)
	c.crowd(100_000, 200)
	size := 0
	for b.Loop() {
		size = len(c.report())
	}
	b.ReportMetric(float64(size), "bytes")
}
