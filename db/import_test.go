package db

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"time"
)

const (
	datedSheet   = "date,Ann,Bob,Cy\n2026-01-01,10,5,\n2026-01-01,10,5,\n2026-01-01,1,9,\n2026-01-08,3,4,5\n"
	undatedSheet = "Ann,Bob,Cy\n10,5,\n10,5,\n1,9,\n3,4,5\n"
)

func TestImportingASheetAgainAddsOnlyWhatIsNew(t *testing.T) {
	for name, test := range map[string]struct{ sheet, row string }{
		"dated":    {datedSheet, "2026-01-01,%d,2,\n"},
		"undated":  {undatedSheet, "%d,2,\n"},
		"labelled": {"match,Ann,Bob,Cy\n1,10,5,\n2,10,5,\n3,1,9,\n4,3,4,5\n", "%d,7,2,\n"},
		"leagues":  {"league,Ann,Bob,Cy\nhome,10,5,\nhome,10,5,\nclub,10,5,\nclub,3,4,5\n", "home,%d,2,\n"},
	} {
		t.Run(name, func(t *testing.T) {
			c, sheet := newClub(t), test.sheet
			c.wantImport("a.csv", sheet, "4 added")
			everything := c.everything()
			c.now = c.now.Add(72 * time.Hour)
			c.wantImport("a.csv", sheet, "4 present")
			c.wantImport("copy of a.csv", sheet, "4 present")
			want(t, "after importing again", c.everything(), everything)

			c.must(c.rename("Ann", "Zena"))
			c.must(c.renameLeague("home", "old"))
			c.result("Robert=1 Cy=2")
			c.must(c.merge("Bob", "Robert"))
			c.must(c.newLeague("new"))
			c.must(c.use("new"))
			c.wantImport("a.csv", sheet, "4 present")

			sheet += fmt.Sprintf(test.row, 50)
			c.wantImport("b.csv", sheet, "1 added, 4 present")
			sheet = strings.Replace(sheet, "\n", "\n"+fmt.Sprintf(test.row, 60), 1)
			c.wantImport("b.csv", sheet, "1 added, 5 present")
			c.wantImport("a.csv", strings.Replace(sheet, "Ann", "Zena", 1), "6 present")
			want(t, "players", c.roll(), "Cy Robert[Bob] Zena[Ann]")
		})
	}
}

func TestAMisspeltNamePutRightInBothPlacesDoublesNothing(t *testing.T) {
	const sheet = "player,score\nAnn,1\nBob,2\nAnn,5\nBob,6\nAnn,1\nBob,2\n"
	c := newClub(t)
	misspelt := "Ann,Bob,Anne,Bobb\n1,2,,\n,6,5,\n,,1,2\n"
	c.wantImport("a.csv", misspelt, "3 added")
	c.must(c.merge("Anne", "Ann"))
	c.must(c.merge("Bobb", "Bob"))
	c.wantImport("a.csv", sheet, "3 present")
	c.wantImport("a.csv", misspelt+"5,6,,\n", "1 added, 3 present")
	c.wantImport("a.csv", sheet+"Ann,5\nBob,6\nAnn,1\nBob,2\n", "1 added, 4 present")
	c.wantImport("a.csv", sheet+"Ann,5\nBob,6\nAnn,1\nBob,2\n", "5 present")
}

func TestASheetKeepsItsOrderWithinADay(t *testing.T) {
	c := newClub(t)
	c.do(c.result("Ann=0 Bob=0"), backdate(20260101))
	c.wantImport("a.csv", "date,Ann,Bob\n2026-01-02,4,0\n2026-01-01,1,0\n2026-01-01,2,0\n2026-01-01,3,0\n", "4 added")
	for i, line := range strings.Split(c.history(Filter{}), "\n") {
		want(t, line, strings.Fields(line)[4], fmt.Sprint("Ann=", i))
	}
}

func TestACorrectedSheetNeedsReplace(t *testing.T) {
	for _, sheet := range []string{datedSheet, undatedSheet} {
		c := newClub(t)
		c.wantImport("a.csv", sheet, "4 added")
		before := c.history(Filter{})
		c.now = c.now.Add(72 * time.Hour)
		corrected := strings.Replace(sheet, "1,9", "9,1", 1)
		receipt := c.wantImport("a.csv", corrected, "3 present, 1 skipped")
		want(t, "skipped", receipt.Differences[0].What+" "+receipt.Differences[0].Why, "row 4 (game 3 here) "+WhyCorrected)
		want(t, "left alone", c.history(Filter{}), before)

		c.wantImport("a.csv", corrected, "1 updated, 3 present", replacing)
		want(t, "replaced", c.history(Filter{}), strings.Replace(before, "Ann=1 Bob=9", "Ann=9 Bob=1", 1))
		c.wantUndone("{a.csv 0 1 []}")
		want(t, "taken back", c.history(Filter{}), before)
	}
}

func TestOurOwnExportsNeverDoubleOurGames(t *testing.T) {
	c := newClub(t)
	c.season()
	c.start("colorama Ann Bob Dee", "Ann=5 Bob=5 Dee=50", "Dee leaves", "Ann=200 Bob=-30")
	c.result("Ann=0.1234567 Bob=-0")
	c.result("Ann=1 Bob=2")
	c.must(c.rename("Dee", `@Lee, "Jo"`))
	files := map[string]string{}
	for _, format := range []string{"csv", "xlsx", "json"} {
		files[format] = c.export(format, 0)
	}
	c.must(c.rename("Ann", "Anna"))
	c.must(c.renameLeague("club", "society"))
	everything := c.everything()
	for format, outcome := range map[string]string{"csv": "9 present", "xlsx": "9 present", "json": "11 present"} {
		c.wantImport("ours."+format, files[format], outcome)
		c.wantImport("ours."+format, files[format], outcome, replacing)
	}
	want(t, "everything", c.everything(), everything)
	c.wantUndone("{old.csv 1 0 []}")
}

func TestResultsTravelInSheets(t *testing.T) {
	c := newClub(t)
	c.season()
	for _, format := range []string{"csv", "xlsx"} {
		other := newClub(t)
		other.wantImport("ours."+format, c.export(format, 0), "6 added")
		want(t, format, other.export("csv", 0), c.export("csv", 0))
		other.must(other.retire("Eve"))
		want(t, "standings", other.standings(), c.standings())
		c.wantImport("theirs."+format, other.export(format, 0), "6 present")
	}
}

func TestAMatchThatIsTwiceInAFileIsStoredOnce(t *testing.T) {
	const match = "6707bb74-b2e0-4867-a3c7-2ee864d107d8"
	sheet := "match,date,Ann,Bob\n" + match + ",2026-01-01,1,2\n" + match + ",2026-01-02,3,4\n"
	c := newClub(t)
	c.wantImport("a.csv", sheet, "1 added, 1 skipped", dryRun)
	c.wantImport("a.csv", sheet, "1 added, 1 skipped", replacing)
	c.wantUndone("{a.csv 1 0 []}")
}

func TestAnImportIsAllOrNothing(t *testing.T) {
	c := newClub(t)
	c.result("Ann=1 Bob=2")
	c.must(c.rename("Ann", "Anna"))
	before := c.bytes()
	_, err := c.load("a.csv", longHistory(2500, 40)+"0,2027-01-01,Ann,1\n0,2027-01-01,Anna,2\n")
	wantRefusal(t, err, "row 10002: Anna is in the game twice")
	_, err = c.load("a.json", unplayable(t))
	wantRefusal(t, err, "game 2")
	_, err = c.load("a.csv", datedSheet, func(in *Import) { in.League = "nowhere" })
	wantRefusal(t, err, "no league")
	want(t, "unchanged", bytes.Equal(c.bytes(), before), true)
}

func TestARefusalOfPartnersMakesNoFile(t *testing.T) {
	c := newClub(t)
	_, err := c.load("a.csv", "date,Ann+Cy,Cy\n2026-01-01,1,2\n")
	wantRefusal(t, err, "Cy")
	want(t, "a file", c.Exists(), false)
}

func TestALongImport(t *testing.T) {
	c, sheet := newClub(t), longHistory(2345, 40)
	c.lag = Open(c.path, nil).lag
	c.wantImport("a.csv", sheet, "2345 added")
	want(t, "standings", c.standings(), c.table(Filter{}))
	c.wantImport("a.csv", sheet, "2345 present")
	c.wantUndone("{a.csv 2345 0 []}")
}

func TestADryRunSaysWhatAnImportDoes(t *testing.T) {
	c := newClub(t)
	c.result("Ann=1 Dee=2")
	const sheet = "league,Ann,Bob\nclub,1,2\nclub,3,\n"
	dry := c.wantImport("a.csv", sheet, "1 added, 1 skipped", dryRun)
	want(t, "after the dry run", c.leagues()+" "+c.roll(), "home Ann Dee")
	done := c.wantImport("a.csv", sheet, "1 added, 1 skipped")
	want(t, "receipt", fmt.Sprint(dry), fmt.Sprint(done))
	want(t, "new", fmt.Sprint(done.Leagues), "[club]")
}

func (c *club) wantUndone(expected string) {
	c.t.Helper()
	undone, err := c.undoImport()
	c.must(err)
	want(c.t, "file, removed, reverted and kept", fmt.Sprintf("{%s %d %d %v}", undone.File, undone.Removed, undone.Reverted, undone.Kept), expected)
	c.wantSound()
}

func TestImportsAreTakenBackInTurn(t *testing.T) {
	c, other := newClub(t), newClub(t)
	c.result("Ann=1 Bob=2", "Bob=3 Cy=1", "Ann=4 Cy=2")
	c.must(c.retire("Cy"))
	other.season()
	other.must(other.rename("Ann", "Anna"))
	first := c.export("json", 0) + c.everything()
	c.wantImport("a.csv", datedSheet, "4 added")
	second := c.export("json", 0) + c.everything()
	c.wantImport("b.json", other.export("json", 0), "8 added")
	c.wantImport("b.json", other.export("json", 0), "8 present")
	c.must(c.use("club"))
	c.do(8, void)

	c.wantUndone("{b.json 8 0 []}")
	want(t, "after one", c.export("json", 0)+c.everything(), second)
	c.wantUndone("{a.csv 4 0 []}")
	want(t, "after both", c.export("json", 0)+c.everything(), first)
	_, err := c.undoImport()
	wantRefusal(t, err, "no import")
	c.wantImport("a.csv", datedSheet, "4 added")
}

func TestTakingAnImportBackKeepsWhatWasTypedHere(t *testing.T) {
	c, other := newClub(t), newClub(t)
	other.start("pad Ann Bob")
	c.wantImport("a.json", other.export("json", 0), "1 added")
	other.do(1, add("Ann 1 Bob 2"))
	other.must(other.newLeague("club"))
	other.must(other.use("club"))
	other.start("pad Cy Dee")
	other.start("pad Eve Fay")
	c.wantImport("b.json", other.export("json", 0), "2 added, 1 updated")
	c.do(1, end)
	c.do(2, add("Cy 3 Dee 4"))
	c.wantUndone("{b.json 1 0 [1 2]}")
	c.wantUndone("{a.json 0 0 [1]}")
	want(t, "history", c.history(Filter{}), "home 2027-01-02 pad finished Ann=1 Bob=2\nclub 2027-01-02 pad open Cy=3 Dee=4")
}
