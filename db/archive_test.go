package db

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/score"
)

// unplayable is an export whose second game has an illegal hand.
func unplayable(t *testing.T) string {
	c := newClub(t)
	c.result("Gus=1 Hal=2")
	c.start("colorama Gus Hal", "Gus 8+9 3-4-5-6 out Hal left 6")
	return strings.Replace(c.export("json", 0), "[8,9]", "[8,8]", 1)
}

// fetch imports another machine's export.
func (c *club) fetch(from *club, outcome string, options ...func(*Import)) Receipt {
	c.t.Helper()
	return c.wantImport("theirs.json", from.export("json", 0), outcome, options...)
}

func TestAnExportIntoAnEmptyFileGivesTheSameLeague(t *testing.T) {
	c, fresh := newClub(t), newClub(t)
	c.season()
	c.must(c.renameLeague("home", "Family"))
	c.must(c.use("club"))
	fresh.now = fresh.now.AddDate(1, 0, 0)
	fresh.fetch(c, "8 added")
	want(t, "everything", fresh.everything(), c.everything())
	want(t, "export", fresh.export("json", 0), c.export("json", 0))
	for _, id := range []score.GameID{1, 2, 3, 4, 5, 7, 8, 9} {
		want(t, "sheet", fresh.sheet(id), c.sheet(id))
	}
	fresh.do(1, undo, undo, redo)
	c.do(1, undo)
	want(t, "sheet after undo", fresh.sheet(1), c.sheet(1))
}

func TestImportedGamesNeverBecomeCurrent(t *testing.T) {
	c, other := newClub(t), newClub(t)
	other.start("pad Ann Bob")
	c.fetch(other, "1 added")
	c.wantImport("a.csv", undatedSheet, "4 added")
	c.wantFocus(0, 0)
	want(t, "under way", c.sittingIDs((*Tx).UnderWay), "[]")

	own := c.start("pad Cy Dee")
	other.do(1, add("Ann 1 Bob 2"))
	c.fetch(other, "1 updated")
	c.wantFocus(own, 0)
	c.wantBeside(own, "[]")
}

func TestOneLeagueIsExportedAlone(t *testing.T) {
	c, fresh := newClub(t), newClub(t)
	c.season()
	file := c.export("json", c.league("club").ID)
	want(t, "mentions Ann", strings.Contains(file, "Ann"), false)
	fresh.wantImport("club.json", file, "1 added")
	want(t, "standings", fresh.standings(), "Dee 1 1 1 1016; Bob 1 0 0 984")
}

func TestTwoMachinesCombineInTheSameOrder(t *testing.T) {
	a, b := newClub(t), newClub(t)
	// Both import one sheet of today's games, with games of their own before and after.
	const sheet = "date,Ann,Bob\n2027-01-02,1,2\n2027-01-02,4,3\n"
	for i, step := range []func(){
		func() { a.result("Ann=9 Bob=1") },
		func() { b.wantImport("sheet.csv", sheet, "2 added") },
		func() { b.result("ann=2 Cy=7") },
		func() { a.result("Bob=5 Cy=6") },
		func() { a.wantImport("sheet.csv", sheet, "2 added") },
		func() { b.start("colorama Cy Bob", "Cy=0 Bob=200") },
	} {
		a.now = time.Date(2027, 1, 2, 13+i, 0, 0, 0, time.UTC)
		b.now = a.now
		step()
	}
	before, fromA := a.everything(), a.export("json", 0)
	a.fetch(b, "2 added, 2 present")
	b.wantImport("a.json", fromA, "2 added, 2 present")
	want(t, "everything", a.everything(), b.everything())
	a.fetch(b, "6 present")
	b.fetch(a, "6 present")
	a.wantUndone("{theirs.json 2 2 []}")
	want(t, "taken back", a.everything(), before)
}

func TestAGameThatHasGoneOnElsewhere(t *testing.T) {
	more, other := add("Ann 10 Bob 20"), add("Ann 7 Bob 7")
	for name, test := range map[string]struct {
		here, there []action
		why         string
	}{
		"scored":                     {there: []action{more, end}},
		"amended":                    {there: []action{amend("1", "Ann 5")}},
		"voided":                     {there: []action{void}},
		"joined":                     {there: []action{add("Cy joins")}},
		"both, further":              {[]action{more}, []action{more, other}, ""},
		"slip undone here":           {[]action{other, undo}, []action{more}, ""},
		"further here":               {[]action{more}, nil, whyAhead},
		"slip put right here":        {[]action{undo, more}, nil, whyAhead},
		"slip put right there":       {nil, []action{undo, more}, WhyDiffers},
		"voided here":                {[]action{void}, nil, whyAhead},
		"undone there, further here": {[]action{more}, []action{undo}, WhyDiffers},
		"apart":                      {[]action{other}, []action{more}, WhyDiffers},
		"undone here":                {[]action{undo}, nil, WhyDiffers},
		"undone there":               {nil, []action{undo}, WhyDiffers},
		"hidden here":                {[]action{undo, undo}, []action{more}, WhyDiffers},
	} {
		t.Run(name, func(t *testing.T) {
			here, there := newClub(t), newClub(t)
			id := here.start("pad Ann Bob", "Ann 1 Bob 2")
			there.fetch(here, "1 added")
			here.do(id, test.here...)
			there.do(id, test.there...)
			before := here.export("json", 0)
			if test.why == "" {
				here.fetch(there, "1 updated")
			} else {
				want(t, "why", here.fetch(there, "1 skipped").Differences[0].Why, test.why)
				want(t, "left alone", here.export("json", 0), before)
				if test.why == whyAhead {
					here.fetch(there, "1 skipped", replacing)
					want(t, "left alone by --replace", here.export("json", 0), before)
					return
				}
				here.fetch(there, "1 updated", replacing)
			}
			want(t, "sheet", here.sheet(id), there.sheet(id))
			here.fetch(there, "1 present")
			here.wantUndone("{theirs.json 0 1 []}")
			want(t, "taken back", here.export("json", 0), before)
		})
	}
}

func TestRenamesOnEitherMachineMakeNoStrangers(t *testing.T) {
	a, b := newClub(t), newClub(t)
	a.result("Ann=1 Bob=2 Cy=3")
	b.fetch(a, "1 added")
	a.must(a.rename("Ann", "Anna"))
	a.must(a.rename("Cy", "Cyril"))
	b.must(b.rename("Cy", "Cyrus"))
	b.must(b.rename("Bob", "Rob"))
	a.must(a.renameLeague("home", "ours"))
	b.must(b.renameLeague("home", "family"))
	a.result("Anna=1 Bob=2 Cyril=3")
	b.fetch(a, "1 added, 1 present")
	want(t, "players", b.roll(), "Ann[Anna] Cyrus[Cy Cyril] Rob[Bob]")
	want(t, "leagues", b.leagues(), "family")
	a.fetch(b, "2 present")
}

func TestNamesakesRenamedOnBothMachinesStayApart(t *testing.T) {
	a, b := newClub(t), newClub(t)
	a.result("Ann=1 Bob=2")
	b.result("Ann=3 Bob=4")
	a.must(a.rename("Ann", "Ann Lee"))
	b.must(b.rename("Ann", "Ann Roe"))
	a.must(a.renameLeague("home", "work"))
	b.fetch(a, "1 added")
	want(t, "players", b.roll(), "Ann Lee Ann Roe[Ann] Bob")
	want(t, "leagues", b.leagues(), "home work")
}

func TestOurDeckStandsAgainstAnother(t *testing.T) {
	c, other := newClub(t), newClub(t)
	c.teach("green/white", 3)
	other.teach("green/white", 4)
	other.teach("green/red", 5)
	want(t, "notes", len(c.fetch(other, "").Notes), 1)
	deck := read(c, (*Tx).Deck)
	ours, _ := deck.Read("green/white")
	theirs, _ := deck.Read("green/red")
	want(t, "cards", fmt.Sprint(ours.Card, theirs.Card), "3 5")
}

func TestDamagedExportsAreRefused(t *testing.T) {
	c := newClub(t)
	c.start("pad Ann Bob", "Ann 1 Bob 2")
	c.result("Ann=1 Bob=2")
	file := c.export("json", 0)
	for _, damage := range [][2]string{
		{`"game":"pad"`, `"game":"pad","note":"\u001b"`},
		{`"game":"pad"`, `"game":"pad","dealer":2`},
		{`"game":"pad"`, `"game":"poker"`},
		{`"players":["Ann","Bob"]`, `"players":["Ann","ANN"]`},
		{`"op":"add"`, `"op":"shuffle"`},
		{`"seat":1`, `"seat":5`},
		{`,{"total":2,"place":1}`, ``},
	} {
		fresh := newClub(t)
		_, err := fresh.load("a.json", strings.Replace(file, damage[0], damage[1], 1))
		wantRefusal(t, err, "In a.json, game")
		want(t, "a file after "+damage[0], fresh.Exists(), false)
	}
}

func TestOneLeaguesExportHoldsNothingElse(t *testing.T) {
	c, behind := newClub(t), newClub(t)
	c.must(c.newLeague("secret"))
	c.must(c.use("secret"))
	c.result("Ann=1 Spy=2")
	c.must(c.addPlayer("Sleeper", false))
	c.teachTitle("Baccarat", "true")
	id := c.start("pad Ann Bob", "Ann 1 Bob 2")
	behind.fetch(c, "2 added")
	c.do(id, add("Mole joins"), undo, moveTo("home"), end)
	file := c.export("json", c.league("home").ID)
	for _, word := range []string{"secret", "Spy", "Sleeper", "Baccarat", "Mole"} {
		want(t, "mentions "+word, strings.Contains(file, word), false)
	}
	c.wantImport("home.json", file, "1 present")
	behind.wantImport("home.json", file, "1 updated")
	behind.fetch(c, "2 present")
	want(t, "standings", behind.ranks(), c.ranks())
}

func TestReplaceLosesNothing(t *testing.T) {
	here, there := newClub(t), newClub(t)
	here.do(here.start("pad Ann Bob", "Ann 1 Bob 2"), end)
	here.result("Ann=1 Cy=2", "Ann=1 Dee=2", "Ann=1 Eve=2")
	there.wantImport("ours.csv", here.export("csv", 0), "4 added")
	there.do(1, corrected("Ann=9 Bob=2"))
	there.do(2, corrected("Ann=9 Bob=2"))
	here.do(2, void)
	for _, id := range []score.GameID{3, 4} {
		here.do(id, corrected("Ann=8 Bob=2"))
		there.do(id, corrected("Ann=9 Bob=2"))
	}
	for _, format := range []string{"json", "csv"} {
		file := there.export(format, 0)
		receipt := here.wantImport("theirs."+format, file, "1 updated, 3 skipped", replacing, func(in *Import) { in.Only = 4 })
		want(t, format, reasons(receipt), fmt.Sprint([]string{whyHands, whyVoid, WhyDiffers}))
		want(t, "replaced", fmt.Sprint(receipt.Replaced), "[4]")
		here.wantUndone("{theirs." + format + " 0 1 []}")
		_, err := here.load("theirs."+format, file, replacing, func(in *Import) { in.Only = 5 })
		wantRefusal(t, err, "no version of game 5")
	}
}

func TestAGameOfTwoWhoWereMergedHereIsSkipped(t *testing.T) {
	here, there := newClub(t), newClub(t)
	here.result("Ann=1 Bob=2", "Anne=3 Bob=4")
	there.fetch(here, "2 added")
	here.must(here.merge("Anne", "Ann"))
	there.result("Ann=5 Anne=6", "Bob=7 Cy=8")
	for _, format := range []string{"json", "csv"} {
		receipt := here.wantImport("theirs."+format, there.export(format, 0), "1 added, 2 present, 1 skipped", dryRun)
		want(t, format, reasons(receipt), "["+whyMerged+"]")
	}
	wantNotes(t, there.fetch(here, "1 present, 1 skipped"), "player merge Anne Ann")
}

func TestAGameTypedOnOneMachineAndImportedOnTheOtherIsOneGame(t *testing.T) {
	a, b := newClub(t), newClub(t)
	a.do(a.start("colorama Bob Ann", "Bob=5 Ann=10"), end)
	a.result("Ann=1 Bob=9")
	const sheet = "date,Ann,Bob\n2027-01-02,10,5\n2027-01-02,1,9\n"
	a.wantImport("a.csv", sheet, "2 present")
	b.now = b.now.Add(time.Hour)
	b.wantImport("a.csv", sheet, "2 added")
	a.fetch(b, "2 present")
	b.fetch(a, "2 present")
	want(t, "standings", a.ranks(), b.ranks())
	b.do(2, corrected("Ann=2 Bob=9"))
	a.fetch(b, "1 updated, 1 present")
}

func TestSidesAndNotesTravel(t *testing.T) {
	c := newClub(t)
	c.must(c.addPlayer("R+D", false))
	id, err := c.begin(score.Setup{Game: "pad", Note: "final", Round: 2, Table: 3, Dealer: 1, HeadStarts: []score.Points{0, 50}},
		[]string{"Ann+Cy", "R+D"}, "Ann 1 R+D 2")
	c.must(err)
	c.do(id, end)
	c.do(c.result("Ann+Bob=3 Cy+Dee=2"), corrected("Ann+Bob=3 Cy+Eve=4"))
	for _, format := range []string{"json", "csv", "xlsx"} {
		fresh := newClub(t)
		fresh.wantImport("ours."+format, c.export(format, 0), "2 added")
		want(t, format, fresh.export(format, 0) == c.export(format, 0) || format == "xlsx", true)
		want(t, format+" standings", fresh.ranks(), c.ranks())
	}
}

func FuzzArchive(f *testing.F) {
	c := newClub(f)
	c.season()
	c.adjust("Ann", -2)
	c.teachTitle("Skat", "true")
	f.Add([]byte(c.export("json", 0)))
	f.Fuzz(func(t *testing.T, data []byte) {
		c.t = t
		// What a rehearsal would store must be sound, and a refusal fit to print.
		file, err := readFile("a.json", data, exchange.Options{})
		if err == nil {
			in := Import{File: file, Name: "a.json", DryRun: true, Choice: Choice(len(data) % 2)}
			_, err = c.Import(t.Context(), in, func(tx *Tx, _ Receipt) error {
				_, err := tx.Export(io.Discard, exchange.JSON, score.League{})
				return cmp.Or(err, tx.settle())
			})
		}
		if err != nil && (!is[*score.Refusal](err) || strings.ContainsFunc(score.AsRefusal(err).What, score.IsControl)) {
			t.Errorf("not a fit refusal: %q", err)
		}
	})
}
