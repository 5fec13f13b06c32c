package page

import (
	"context"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/score"
)

func (c *club) report(ranking view.Ranking) string {
	c.t.Helper()
	var report *Report
	c.must(c.View(context.Background(), func(tx *db.Tx) error {
		home, err := tx.League("")
		if err == nil {
			report, err = NewReport(tx, view.WholeLeague(home), ranking)
		}
		return err
	}))
	var page strings.Builder
	c.must(report.Write(&page))
	return page.String()
}

func TestReport(t *testing.T) {
	c := newClub(t)
	wantWords(t, c.report(view.Ranking{}), "0 games count", "Nothing to tell yet", "!Standings")

	c.start("colorama", nil, "Ann Bob Cy", "Ann whiteout left 1 Bob left 4 Cy left 5", "Ann=180 Bob=60 Cy=0")
	c.start("colorama", nil, "Ann Bob", "Ann=110 Bob=5", "Ann=105 Bob=5")
	c.start("pad", score.HouseRules{"title": "Hearts", "low-wins": "true"}, "Ann Bob", "Ann 20 Bob 6", "Ann 3 Bob 4", "end")
	c.start("colorama", nil, "Cy Eve", "Cy=900 Eve=5", "void")
	c.start("colorama", nil, "Cy Flo", "Cy=190 Flo=5")
	page := c.report(view.Ranking{})
	wantWords(t, page,
		"3 games count", "left out: 1 game.", "!Eve", "!Flo",
		"1 Ann 3 2 3 75% ", "Ratings over time",
		"Most wins in a row 2 Ann", "!still going", "Most White Outs 1 Ann",
		"Best game of colorama 215 Ann", "Best hand of colorama 180 Ann", "Best game of Hearts 10 Bob", "Best hand of Hearts 3 Ann",
		"Ann 2– 1 1– 0 Bob 1– 2 1– 0 Cy 0– 1 0– 1", "Ann 1 1 2 Bob 2 2 1 Cy 3",
		"Recent games Hearts · 2027-01-02 Bob 10 Ann 23")
	if outside := regexp.MustCompile(`<script|src=|href="[^#d]|url\([^#]|@import|https?:`).FindString(page); outside != "" {
		t.Errorf("the report has %s in it", outside)
	}
	wantWords(t, c.report(view.Ranking{MinGames: 9}), "3 games count", "!Standings", "Highlights")
}

func TestSharedRecords(t *testing.T) {
	c := newClub(t)
	c.start("pad", nil, "Ann Bob Cy Dee", "Ann 9 Bob 9 Cy 9 Dee 9", "Ann 1 Bob 1 Cy 0 Dee 0", "end")
	wantWords(t, c.report(view.Ranking{}), "Best game of pad 10 Ann and Bob Best hand of pad 9 Ann, Bob and 2 others")
}

// crowd logs seeded games of four, among some players.
func (c *club) crowd(games, players int) {
	random, results := rand.New(rand.NewPCG(1, 7)), make([]string, games)
	for i := range results {
		for _, player := range random.Perm(players)[:4] {
			results[i] += fmt.Sprintf(" Player%d", player)
		}
	}
	c.log("colorama", results...)
}

func TestALargeLeagueMakesASmallReport(t *testing.T) {
	c := newClub(t)
	c.crowd(1000, reportStandings+50)
	page := c.report(view.Ranking{})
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
		size = len(c.report(view.Ranking{}))
	}
	b.ReportMetric(float64(size), "bytes")
}
