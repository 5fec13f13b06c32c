package db

import (
	"context"
	"fmt"
	"testing"
	"time"

	"github.com/colorama/colorama/rules/colorama"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

func (c *club) focus() Focus {
	c.t.Helper()
	home := c.league("")
	return read(c, func(tx *Tx) (Focus, error) { return tx.Focus(home) })
}

func (c *club) wantFocus(current, hidden score.GameID) {
	c.t.Helper()
	focus := c.focus()
	want(c.t, "current and hidden", [2]score.GameID{focus.Current.Value.ID, focus.Hidden}, [2]score.GameID{current, hidden})
}

// sittingIDs lists the games that a query finds in the league in use.
func (c *club) sittingIDs(query func(*Tx, score.League) ([]Sitting, error)) string {
	c.t.Helper()
	home := c.league("")
	var ids []score.GameID
	for _, s := range read(c, func(tx *Tx) ([]Sitting, error) { return query(tx, home) }) {
		ids = append(ids, s.ID)
	}
	return fmt.Sprint(ids)
}

func (c *club) wantBeside(id score.GameID, others string) {
	c.t.Helper()
	want(c.t, fmt.Sprint("tables beside ", id), c.sittingIDs(func(tx *Tx, l score.League) ([]Sitting, error) {
		s, err := tx.Sitting(id)
		if err != nil {
			return nil, err
		}
		return tx.OtherTables(l, s)
	}), others)
}

func resume(*Tx, *score.Game) error { return nil }

func TestCurrentGame(t *testing.T) {
	c := newClub(t)
	c.wantFocus(0, 0)
	first, second := c.start("pad Ann Bob"), c.start("pad Ann Cy")
	c.wantFocus(second, 0)
	c.must(c.try(first, true, add("Ann 1 Bob 2")))
	c.do(first, end)
	c.do(second, backdate(20200101))
	c.wantFocus(first, 0)

	c.now = c.now.Add(-48 * time.Hour)
	c.must(c.try(second, true, resume))
	c.wantFocus(second, 0)

	c.must(c.newLeague("club"))
	c.must(c.use("club"))
	c.wantFocus(0, 0)
	wantRefusal(t, c.try(3, false, resume), "There is no game 3")
}

func TestUndoingAStartHidesTheGame(t *testing.T) {
	c := newClub(t)
	first := c.result("Ann=2 Bob=1")
	second := c.result("Ann=1 Gus=2")
	history, standings := c.history(Filter{}), c.standings()

	c.do(second, undo)
	c.wantFocus(first, second)
	want(t, "history", c.history(Filter{}), "home 2027-01-02 colorama finished Ann=2 Bob=1")
	want(t, "players", c.roll(), "Ann Bob")
	wantRefusal(t, c.retire("Gus"), "no player")
	want(t, "tonight", c.sittingIDs((*Tx).tonight), "[1]")
	c.wantSound()

	c.do(second, redo)
	c.wantFocus(second, 0)
	want(t, "history", c.history(Filter{}), history)
	want(t, "standings", c.standings(), standings)

	c.do(second, undo)
	c.wantFocus(c.start("pad Ann GUS"), 0)
	want(t, "players", c.roll(), "Ann Bob GUS")
	c.wantSound()
}

func TestTwoTables(t *testing.T) {
	c := newClub(t)
	c.do(c.start("pad Eve Fay", "Eve 1 Fay 2"), end)
	left, right := c.start("pad Ann Bob", "Ann 1 Bob 2"), c.start("pad Cy Dee", "Cy 1 Dee 2")
	mixed, result := c.start("pad Ann Cy"), c.result("Gus=1 Hal=2")
	want(t, "under way", c.sittingIDs((*Tx).UnderWay), "[4 3 2]")
	c.wantBeside(left, "[3]")
	c.wantBeside(mixed, "[]")
	c.wantBeside(result, "[]")

	c.do(left, end)
	c.wantBeside(right, "[2]")
	c.wantBeside(left, "[3]")
	c.do(left, void)
	c.wantBeside(right, "[]")
	c.do(left, restore)

	c.now = c.now.Add(Evening)
	c.wantBeside(right, "[]")
	want(t, "under way", c.sittingIDs((*Tx).UnderWay), "[]")
	want(t, "open", c.sittingIDs((*Tx).OpenSittings), "[3 4]")
}

func TestAFinishedGameIsRecentForAnEvening(t *testing.T) {
	c := newClub(t)
	id := c.start("colorama Ann Bob", "Ann=200 Bob=0")
	want(t, "recent", c.focus().Current.Value.Recent, true)
	c.now = c.now.Add(Evening)
	c.do(id, amend("1", "Ann=205 Bob=0"))
	want(t, "recent after an amendment next day", c.focus().Current.Value.Recent, false)
}

func TestCorrectionsReachTheStandings(t *testing.T) {
	wrong, right := newClub(t), newClub(t)
	wrong.start("colorama Ann Bob", "Ann=200 Bob=0")
	right.start("colorama Ann Bob", "Ann=0 Bob=200")
	for i := range 8 {
		line := fmt.Sprintf("Ann=%d Bob=4 Cy=%d", i, 8-i)
		wrong.result(line)
		if i != 2 && i != 6 {
			right.result(line)
		}
	}
	wrong.do(1, amend("1", "Ann=0 Bob=200"))
	wrong.do(4, void)
	wrong.do(8, void)
	want(t, "standings", wrong.standings(), right.standings())
	want(t, "results", wrong.history(Filter{League: 1, Counted: true}), right.history(Filter{}))
	wrong.wantSound()
}

func TestFilters(t *testing.T) {
	c := newClub(t)
	c.must(c.newLeague("club"))
	c.wantImport("a.csv", `league,date,game,Ann,Bob,Cy
home,2026-11-30,Hearts,1,2,
home,2026-10-31,colorama,3,,4
club,2026-11-15,colorama,,5,6
home,2026-11-01,colorama,7,8,
home,2026-12-01,colorama,9,10,
`, "5 added")
	c.start("pad Ann Cy")
	hearts := read(c, func(tx *Tx) (league.TitleID, error) { id, _, err := tx.Title("HEARTS"); return id, err })
	unplayed := read(c, func(tx *Tx) (league.TitleID, error) { id, _, err := tx.Title("michigan"); return id, err })
	cy := read(c, func(tx *Tx) (Member, error) { return tx.Player("cy") }).ID
	for filter, expected := range map[Filter]string{
		{}:                         "[6 5 1 3 4 2] 5",
		{League: 1, Counted: true}: "[5 1 4 2] 4",
		{League: 1, Since: 20261101, Until: 20261130}: "[1 4] 2",
		{League: 1, Until: 20261101}:                  "[4 2] 2",
		{Since: 20261115}:                             "[6 5 1 3] 3",
		{League: 1, Title: hearts}:                    "[1] 1",
		{Title: unplayed}:                             "[] 0",
		{Player: cy}:                                  "[6 3 2] 2",
	} {
		got := read(c, func(tx *Tx) (string, error) {
			var ids []score.GameID
			if err := tx.Latest(filter, func(g *league.Game) bool { ids = append(ids, g.ID); return true }); err != nil {
				return "", err
			}
			table, err := tx.Standings(filter)
			return fmt.Sprint(ids, table.Games), err
		})
		want(t, fmt.Sprintf("newest first, and how many count, in %+v", filter), got, expected)
	}
	want(t, "titles", score.Typed(read(c, (*Tx).Titles)), "colorama Hearts pad")
	wantRefusal(t, c.View(context.Background(), func(tx *Tx) error { _, _, err := tx.Title("Harts"); return err }), "Did you mean Hearts")
}

func TestDeck(t *testing.T) {
	c := newClub(t)
	c.teach("white/green", 3)
	id := c.start("colorama Ann Bob", "Ann green/white-4-5 7+10 1+16 out Bob left 6")
	sheet := c.sheet(id)
	pair, err := colorama.ParsePair("green/white")
	c.must(err)
	save := func(change func(*colorama.Deck) error) {
		deck := read(c, (*Tx).Deck)
		c.must(deck.Forget(pair))
		c.must(change(&deck))
		c.must(c.Update(context.Background(), func(tx *Tx) error { return tx.SaveDeck(deck) }))
	}
	save(func(deck *colorama.Deck) error { return deck.Teach(pair, 9) })
	face, err := read(c, (*Tx).Deck).Read("green/white")
	c.must(err)
	want(t, "card", face.Card, 9)
	want(t, "the stored hand", c.sheet(id), sheet)

	save(func(*colorama.Deck) error { return nil })
	want(t, "pairs", len(read(c, (*Tx).Deck).Known()), 6)
	c.wantSound()
}
