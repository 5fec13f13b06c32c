package db

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/score"
)

func dated(date score.Date) func(*Import) { return func(in *Import) { in.Date = date } }

func inLeague(name score.Name) func(*Import) {
	return func(in *Import) { in.League, in.LeagueNamed = name, true }
}

// corrected amends a result to a line such as "Ann=200 Bob=90".
func corrected(line string) action {
	return func(tx *Tx, g *score.Game) (err error) {
		setup, names := resultOf(line)
		players := make(score.Roster, len(names))
		for seat, name := range names {
			if players[seat], err = tx.Enrol(score.Name(name)); err != nil {
				return err
			}
		}
		return g.Conclude(setup.Result, players, "")
	}
}

// reasons lists why each game that differs was left out.
func reasons(r Receipt) string {
	var whys []string
	for _, d := range r.Differences {
		whys = append(whys, d.Why)
	}
	return fmt.Sprint(whys)
}

func wantNotes(t *testing.T, r Receipt, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if notes := fmt.Sprint(r.Notes); !strings.Contains(notes, phrase) {
			t.Errorf("%s does not say %q", notes, phrase)
		}
	}
}

func TestWhatASecondSheetAdds(t *testing.T) {
	const (
		monday  = "date,Ann,Bob,Cy\n2026-01-05,"
		undated = "match,Ann,Bob,Cy\n1,"
		more    = "\n2026-01-12,1,2,\n2026-01-19,3,4,"
		hearts  = "date,game,Ann,Bob\n2026-01-05,Hearts,10,5\n"
	)
	type sheet struct {
		name, rows string
		date       score.Date
	}
	for name, test := range map[string]struct {
		first, second sheet
		outcome       string
	}{
		"another name and layout": {sheet{"a.csv", monday + "10,5,", 0}, sheet{"b.csv", "date,player,score\n2026-01-05,bob,5\n2026-01-05,Ann,10", 0}, "1 present"},
		"one of two like games":   {sheet{"a.csv", monday + "10,5,", 0}, sheet{"b.csv", monday + "10,5,\n2026-01-05,10,5,", 0}, "1 added, 1 present"},
		"another table that day":  {sheet{"a.csv", monday + "10,5,", 0}, sheet{"b.csv", monday + "7,9,", 0}, "1 added"},
		"another day":             {sheet{"a.csv", monday + "10,5,", 0}, sheet{"a.csv", "date,Ann,Bob\n2026-01-12,10,5", 0}, "1 added"},
		"one label, other players": {
			sheet{"a.csv", "date,match,Ann,Bob\n2026-01-05,1,10,5", 0}, sheet{"a.csv", "date,match,Cy,Dee\n2026-01-05,1,10,5", 0}, "1 added",
		},
		"each week its --date":      {sheet{"a.csv", undated + "10,5,", 20260105}, sheet{"a.csv", undated + "7,9,", 20260112}, "1 added"},
		"the same again next week":  {sheet{"a.csv", undated + "10,5,", 20260105}, sheet{"a.csv", undated + "10,5,", 20260112}, "1 added"},
		"--date left out":           {sheet{"a.csv", undated + "10,5,", 20260105}, sheet{"a.csv", undated + "10,5,", 0}, "1 present"},
		"--date remembered":         {sheet{"a.csv", undated + "10,5,", 0}, sheet{"a.csv", undated + "10,5,", 20260105}, "1 skipped"},
		"--date given as that day":  {sheet{"a.csv", undated + "10,5,", 20270102}, sheet{"a.csv", undated + "10,5,", 20270109}, "1 added"},
		"undated, and other people": {sheet{"a.csv", undated + "10,5,", 0}, sheet{"a.csv", "match,Dee,Eve\n1,10,5", 0}, "1 added"},
		"undated, and another file": {sheet{"a.csv", undated + "10,5,", 0}, sheet{"b.csv", "match,Ann,Bob\n7,10,5", 0}, "1 added"},
		"a score put right":         {sheet{"a.csv", monday + "10,5,", 0}, sheet{"a.csv", monday + "10,6,", 0}, "1 skipped"},
		"a third player filled in":  {sheet{"a.csv", monday + "10,5,", 0}, sheet{"a.csv", monday + "10,5,7", 0}, "1 skipped"},
		"a title put right":         {sheet{"a.csv", monday + "10,5,", 0}, sheet{"a.csv", hearts, 0}, "1 skipped"},
		"put right in a later copy": {
			sheet{"a.csv", monday + "10,5," + more, 0}, sheet{"a (1).csv", monday + "10,6," + more, 0}, "2 present, 1 skipped",
		},
		"files that only overlap": {
			sheet{"a.csv", monday + "10,5,\n2026-01-05,1,2,", 0}, sheet{"b.csv", monday + "1,2,\n2026-01-05,7,8,", 0}, "1 added, 1 present",
		},
	} {
		t.Run(name, func(t *testing.T) {
			c := newClub(t)
			c.must(errorOf(c.load(test.first.name, test.first.rows+"\n", dated(test.first.date))))
			c.now = c.now.AddDate(0, 0, 7)
			c.wantImport(test.second.name, test.second.rows+"\n", test.outcome, dated(test.second.date))
		})
	}
}

func TestALikeGameIsKnownInAnyLeagueButOneThatIsNamed(t *testing.T) {
	c := newClub(t)
	c.do(c.result("Ann=3 Bob=4 Cy=5"), backdate(20260108))
	c.wantImport("a.csv", datedSheet, "3 added, 1 present")
	c.must(c.newLeague("x"))
	c.must(c.use("x"))
	c.wantImport("a.csv", datedSheet, "4 present")
	c.wantImport("a.csv", datedSheet, "4 present", inLeague("home"))
	c.wantImport("a.csv", datedSheet, "4 added", inLeague("x"))
	c.wantImport("a.csv", datedSheet, "4 present", inLeague("x"))
	c.wantImport("b.csv", "league,date,Ann,Bob\ny,2026-01-01,1,9\nhome,2026-01-01,1,9\n", "1 added, 1 present")
}

func TestWhatWasChangedHereDoesNotComeInAgain(t *testing.T) {
	for name, test := range map[string]struct {
		change action
		why    string
	}{
		"amended":       {corrected("Ann=12 Bob=5"), whyAhead},
		"other players": {corrected("Dee=1 Eve=2"), whyAhead},
		"redated":       {backdate(20251231), whyAhead},
		"voided":        {void, whyVoid},
	} {
		t.Run(name, func(t *testing.T) {
			c := newClub(t)
			c.wantImport("a.csv", datedSheet, "4 added")
			c.do(1, test.change)
			before := c.history(Filter{})
			for _, option := range []func(*Import){dryRun, replacing, adding} {
				want(t, "why", reasons(c.wantImport("a.csv", datedSheet, "3 present, 1 skipped", option)), "["+test.why+"]")
			}
			want(t, "history", c.history(Filter{}), before)
		})
	}
}

func TestACorrectionFindsItsOwnGame(t *testing.T) {
	const head = "date,Ann,Bob,Cy,Dee\n2026-01-05,"
	c := newClub(t)
	c.wantImport("a.csv", head+"1,2,,\n2026-01-05,3,,4,\n2026-01-05,5,6,7,\n", "3 added")
	receipt := c.wantImport("a.csv", head+"5,6,7,8\n2026-01-05,3,,9,\n2026-01-05,1,2,,\n", "2 updated, 1 present", replacing)
	want(t, "replaced", fmt.Sprint(receipt.Replaced), "[3 2]")
	c.do(3, undo)
	want(t, "undone", strings.HasSuffix(c.sheet(3), "Ann 5, Bob 6, Cy 7"), true)
}

func TestKeepingBothIsAskedOnce(t *testing.T) {
	const head = "date,Ann,Bob\n2026-01-05,"
	c := newClub(t)
	c.wantImport("a.csv", head+"1,2\n", "1 added")
	c.wantImport("a.csv", head+"3,4\n", "1 added", adding)
	c.wantImport("a.csv", head+"3,4\n2026-01-05,5,6\n", "1 added, 1 present")
	c.wantImport("a.csv", head+"1,2\n", "1 present")
	c.wantUndone("{a.csv 1 0 []}")
	c.wantUndone("{a.csv 1 0 []}")
	c.wantImport("a.csv", head+"3,4\n", "1 skipped")
}

func TestASheetCorrectsAGameThatItDidNotBring(t *testing.T) {
	const head = "date,Ann,Bob\n2027-01-02,"
	c := newClub(t)
	c.do(c.start("colorama Ann Bob", "Ann=5 Bob=10"), end)
	c.wantImport("a.csv", head+"5,10\n", "1 present")
	want(t, "why", reasons(c.wantImport("a.csv", head+"5,15\n", "1 skipped", replacing)), "["+whyHands+"]")
}

func TestASheetIsKnownOnAMachineThatHasOnlyItsGames(t *testing.T) {
	for _, sheet := range []string{datedSheet, undatedSheet} {
		c, laptop := newClub(t), newClub(t)
		c.wantImport("a.csv", sheet, "4 added")
		laptop.now = laptop.now.Add(72 * time.Hour)
		laptop.fetch(c, "4 added")
		laptop.wantImport("a.csv", strings.Replace(sheet, "1,9", "9,1", 1), "1 updated, 3 present", replacing)
		c.fetch(laptop, "1 updated, 3 present")
	}
}

func TestPartOfAFileHasNotLostTheRest(t *testing.T) {
	const sheet = "date,game,Ann,Bob\n2026-01-05,Snap,1,2\n2026-01-05,Uno,3,4\n"
	c := newClub(t)
	for _, title := range []score.Name{"Snap", "Uno"} {
		c.wantImport("a.csv", sheet, "1 added, 1 skipped", func(in *Import) {
			in.File, _ = readFile(in.Name, in.Data, exchange.Options{Game: title})
		})
	}
	for i, tab := range []string{"Spring", "Summer"} {
		c.wantImport("book.csv", fmt.Sprintf("match,Ann,Bob\n1,%d,9\n", i), "1 added", func(in *Import) { in.Sheet = tab })
	}
}

func TestAStoredGameKeepsItsDirectionUnlessOneIsChosen(t *testing.T) {
	const sheet = "date,game,Ann,Bob\n2026-01-05,Hearts,26,71\n"
	lowWins := func(in *Import) {
		in.File, _ = readFile(in.Name, in.Data, exchange.Options{LowWins: score.Some(true)})
	}
	directed := func(in *Import) { in.Directed = true }
	c := newClub(t)
	c.wantImport("a.csv", sheet, "1 added")
	c.wantImport("b.csv", sheet, "1 present", lowWins)
	c.wantImport("a.csv", sheet, "1 skipped", lowWins, directed)
	c.wantImport("a.csv", sheet, "1 updated", lowWins, directed, replacing)
	want(t, "standings", c.standings(), "Ann 1 1 1 1016; Bob 1 0 0 984")
}

func TestAnOldResultLeavesAPlayerRetired(t *testing.T) {
	c := newClub(t)
	c.result("Ann=1 Bob=2")
	c.must(c.retire("Bob"))
	c.wantImport("a.csv", datedSheet, "4 added")
	want(t, "after old results", c.roll(), "Ann Bob* Cy")
	c.wantImport("b.csv", "date,Ann,Bob\n2027-01-03,1,2\n", "1 added")
	want(t, "after a new one", c.roll(), "Ann Bob Cy")
}
