package db

import (
	"strings"
	"testing"

	"github.com/colorama/colorama/score"
)

// rows is the one column of a query, with semicolons between its rows.
func (c *club) rows(query string) string {
	c.t.Helper()
	return strings.Join(read(c, func(tx *Tx) ([]string, error) { return column[string](tx, query) }), "; ")
}

func (c *club) resultRows() string {
	c.t.Helper()
	return c.rows("SELECT concat_ws(' ', game_id, league, date, game, player, quote(side), quote(score), place) FROM results")
}

func (c *club) standingRows() string {
	c.t.Helper()
	return c.rows("SELECT concat_ws(' ', league, rank, player, played, won, points, rating) FROM standings")
}

func (c *club) addPlayer(name score.Name, guest bool) error {
	return c.Update(c.t.Context(), func(tx *Tx) error { return tx.AddPlayer(name, guest) })
}

func (c *club) unmerge(name score.Name) error {
	return c.Update(c.t.Context(), func(tx *Tx) error { return errorOf(tx.Unmerge(name)) })
}

func TestResultsHasTodaysNames(t *testing.T) {
	c := newClub(t)
	c.do(c.start("pad Zed+Ann Bob", "Zed 10 Bob 3"), end)
	c.start("pad Ann Bob", "Ann 1 Bob 2")
	c.do(c.result("Ann=1 Bob=2"), void)
	c.result("Cy=2.5 Bob=2")
	c.must(c.rename("Ann", "Anna"))
	c.must(c.merge("Zed", "Cy"))
	c.must(c.renameLeague("home", "club"))
	want(t, "results", c.resultRows(), "1 club 2027-01-02 pad Cy 'Cy+Anna' 10 1; 1 club 2027-01-02 pad Anna 'Cy+Anna' 10 1; "+
		"1 club 2027-01-02 pad Bob NULL 3 2; 4 club 2027-01-02 colorama Cy NULL 2.5 1; 4 club 2027-01-02 colorama Bob NULL 2 2")
	c.wantSound()
}

func TestStandingsFollowWhoIsRanked(t *testing.T) {
	c := newClub(t)
	c.must(c.newLeague("club"))
	c.do(c.result("Ann=2 Gus=1"), moveTo("club"))
	c.result("Gus=2 Bob=1")
	const all = "home 1 Gus 1 1 1.0 1016.0; home 2 Bob 1 0 0.0 984.0; club 1 Ann 1 1 1.0 1016.0; club 2 Gus 1 0 0.0 984.0"
	const withoutGus = "home 1 Bob 1 0 0.0 984.0; club 1 Ann 1 1 1.0 1016.0"
	want(t, "at first", c.standingRows(), all)
	c.must(c.addPlayer("gus", true))
	want(t, "as a guest", c.standingRows(), withoutGus)
	c.must(c.addPlayer("Gus", false))
	want(t, "as a member", c.standingRows(), all)
	c.must(c.retire("Gus"))
	want(t, "retired", c.standingRows(), withoutGus)
	c.start("pad Gus Bob")
	want(t, "playing again", c.standingRows(), all)
}
