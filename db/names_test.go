package db

import (
	"testing"

	"github.com/colorama/colorama/score"
)

func TestOneFriendStaysOne(t *testing.T) {
	c := newClub(t)
	c.result("Zoë=2 Bob=1", "zoë=2 BOB=1", "Zoe\u0308=2 bob=1")
	want(t, "standings", c.standings(), "Zoë 3 3 3 1043.7; Bob 3 0 0 956.3")
}

func TestNewcomersAreThoseInTheirFirstGame(t *testing.T) {
	c := newClub(t)
	id := c.start("pad Ann Bob")
	c.result("Cy=1 Ann=2")
	var newcomers []score.Player
	c.must(c.try(id, true, func(tx *Tx, g *score.Game) error {
		err := add("Cy joins", "Dee joins")(tx, g)
		if err == nil {
			err = tx.Save(g, true)
		}
		newcomers = tx.Newcomers
		return err
	}))
	if len(newcomers) != 1 || newcomers[0].Name != "Dee" {
		t.Errorf("newcomers are %v, want Dee", newcomers)
	}
}

func TestRenamePlayer(t *testing.T) {
	c := newClub(t)
	id := c.start("pad Ann Bob", "Ann 1 Bob 2")
	c.must(c.rename("ann", "Anna"))
	c.must(c.rename("Bob", "BOB"))
	c.do(id, add("Ann 3 Bob 4"))
	want(t, "sheet", c.sheet(id), "pad open | Anna=1 BOB=2 | Anna=3 BOB=4 | Anna 4, BOB 6")
	want(t, "players", c.roll(), "Anna[Ann] BOB")

	wantRefusal(t, c.rename("Bob", "anna"), "played together")
	wantRefusal(t, c.rename("Bob", "Ann"), "belongs to Anna")
	wantRefusal(t, c.rename("Bo", "Rob"), "Did you mean BOB")
	c.must(c.rename("Anna", "Ann"))
	want(t, "players", c.roll(), "Ann[Anna] BOB")

	hidden := c.start("pad Ann Gus")
	c.do(hidden, undo)
	c.must(c.rename("Bob", "Gus"))
	c.do(hidden, redo)
	want(t, "players", c.roll(), "Ann[Anna] Gus[BOB]")
	c.wantSound()
}

func TestMerge(t *testing.T) {
	c, right := newClub(t), newClub(t)
	c.result("Ann=2 Bob=1", "Annie=1 Bob=2", "Cy=1 Annie=2", "Ann=1 Cy=1", "Annie=5 Bob=1", "Bob=1 Cy=2")
	right.result("Ann=2 Bob=1", "Ann=1 Bob=2", "Cy=1 Ann=2", "Ann=1 Cy=1", "Ann=5 Bob=1", "Bob=1 Cy=2")
	wantRefusal(t, c.rename("Annie", "ann"), "player merge Annie Ann")
	c.must(c.rename("Annie", "Nan"))
	hidden := c.start("pad Ann Nan")
	c.do(hidden, void)
	wantRefusal(t, c.merge("Nan", "Ann"), "both played in game 7")
	c.do(hidden, undo, undo)

	c.must(c.merge("Nan", "Ann"))
	want(t, "standings", c.standings(), right.standings())
	want(t, "players", c.roll(), "Ann[Annie Nan] Bob Cy")
	want(t, "sheet", c.sheet(2), "colorama finished | Ann=1 Bob=2 | Ann 1, Bob 2")
	wantRefusal(t, c.merge("Annie", "Ann"), "one player already")
	wantRefusal(t, c.try(hidden, false, redo), "twice")
	c.wantSound()
}

func TestTheRetiredAreBackWhenTheyPlayAgain(t *testing.T) {
	c := newClub(t)
	old, open := c.start("colorama Ann Bob", "Ann=200 Bob=0"), c.start("pad Ann Bob")
	c.must(c.retire("Bob"))
	c.do(old, amend("1", "Ann=205 Bob=0"), undo, undo, redo, void, restore)
	want(t, "standings", c.standings(), "Ann 1 1 1 1016")
	want(t, "history", c.history(Filter{Counted: true}), "home 2027-01-02 colorama finished Ann=200 Bob=0")

	comeback := c.result("Ann=1 Bob=2")
	want(t, "after a new game", c.roll(), "Ann Bob")
	c.do(comeback, undo)
	want(t, "after that is undone", c.roll(), "Ann Bob*")
	c.do(open, add("Ann 1 Bob 2"))
	want(t, "after playing on", c.roll(), "Ann Bob")

	c.result("Rob=1 Cy=2", "Di=1 Cy=2")
	for _, name := range []score.Name{"Bob", "Rob", "Di"} {
		c.must(c.retire(name))
	}
	c.must(c.merge("Rob", "Bob"))
	c.must(c.merge("Di", "Ann"))
	want(t, "after merges", c.roll(), "Ann[Di] Bob[Rob]* Cy")
	c.wantSound()
}

func TestLeagues(t *testing.T) {
	c := newClub(t)
	id := c.result("Ann=2 Bob=1")
	c.must(c.newLeague("Club"))
	wantRefusal(t, c.newLeague("CLUB"), "Club already")
	wantRefusal(t, c.use("clib"), "Did you mean Club")
	c.must(c.use("club"))
	want(t, "a new league's standings", c.standings(), "")
	c.do(id, moveTo("club"))
	want(t, "after a move", c.standings(), "Ann 1 1 1 1016; Bob 1 0 0 984")
	want(t, "the league it left", c.table(Filter{League: c.league("home").ID}), "")

	wantRefusal(t, c.renameLeague("club", "home"), "home already")
	c.must(c.renameLeague("club", "2026"))
	want(t, "in use", c.league("").Name, "2026")
	wantRefusal(t, c.use("club"), "Did you mean 2026")
	c.must(c.renameLeague("home", "club"))
	c.must(c.newLeague("home"))
	want(t, "leagues", c.leagues(), "2026 club home")
	want(t, "history", c.history(Filter{}), "2026 2027-01-02 colorama finished Ann=2 Bob=1")
	c.wantSound()
}
