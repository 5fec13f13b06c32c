package db

import (
	"strings"
	"testing"

	"github.com/colorama/colorama/score"
)

func TestUnmergePutsEverythingBack(t *testing.T) {
	// Each line is a command, and the last takes back all but the first few, up to the bar.
	for _, story := range []string{
		"| merge Anne Ann, unmerge anne",
		"rename Anne Annie | merge Annie Ann, unmerge Anne",
		"retire Anne | merge Anne Ann, unmerge Anne",
		"retire Ann | merge Anne Ann, unmerge Anne",
		"guest Anne | merge Anne Ann, unmerge Anne",
		"merge Nan Anne | merge Anne Ann, unmerge Anne",
		"| merge Nan Anne, merge Anne Ann, unmerge Anne, unmerge Nan",
		"| merge Nan Anne, merge Anne Ann, unmerge Nan, unmerge Anne",
		"| merge Anne Ann, rename Ann Anne, unmerge Anne",
		"| merge Anne Ann, unmerge Anne, merge Ann Anne, unmerge Ann",
	} {
		t.Run(story, func(t *testing.T) {
			c := newClub(t)
			c.result("Ann=2 Bob=1", "Anne=1 Bob=2", "Nan=5 Bob=1", "Ann=1 Bob=1", "Anne=7 Bob=1")
			c.start("pad Anne+Cy Bob", "Anne 1 Bob 2")
			run := func(lines string) string {
				for line := range strings.SplitSeq(lines, ",") {
					var words [3]score.Name
					for i, word := range strings.Fields(line) {
						words[i] = score.Name(word)
					}
					c.must(map[score.Name]func() error{
						"":        func() error { return nil },
						"merge":   func() error { return c.merge(words[1], words[2]) },
						"rename":  func() error { return c.rename(words[1], words[2]) },
						"unmerge": func() error { return c.unmerge(words[1]) },
						"retire":  func() error { return c.retire(words[1]) },
						"guest":   func() error { return c.addPlayer(words[1], true) },
					}[words[0]]())
					c.wantSound()
				}
				return c.everything() + c.standingRows()
			}
			first, rest, _ := strings.Cut(story, "|")
			before := run(first)
			want(t, "afterwards", run(rest), before)
		})
	}
}

func TestGamesSinceAMergeStayWithTheHeir(t *testing.T) {
	c := newClub(t)
	c.result("Ann=2 Bob=1", "Anne=1 Bob=2")
	c.must(c.merge("Anne", "Ann"))
	c.result("Anne=3 Bob=1")
	wantRefusal(t, c.unmerge("Ann"), "player unmerge Anne")
	c.must(c.unmerge("Anne"))
	want(t, "games", c.rows("SELECT player || game_id FROM results WHERE player != 'Bob'"), "Ann1; Anne2; Ann3")
	wantRefusal(t, c.unmerge("Anne"), "was not merged")
	c.must(c.rename("Bob", "Rob"))
	wantRefusal(t, c.unmerge("Bob"), "former name of Rob")
}

func TestAddingAPlayerFreesAFormerName(t *testing.T) {
	c := newClub(t)
	c.result("Ann=2 Bob=1", "Anne=1 Bob=2")
	c.must(c.merge("Anne", "Ann"))
	c.must(c.rename("Ann", "Ann Smith"))
	for _, name := range []score.Name{"ANN", "Anne", "Ivy"} {
		c.must(c.addPlayer(name, false))
	}
	want(t, "players", c.roll(), "ANN Ann Smith Anne Bob Ivy")
	wantRefusal(t, c.unmerge("Anne"), "was not merged")

	c.result("Ann=5 Anne=1", "Zed=1 Bob=2")
	c.must(c.merge("Ann Smith", "Zed"))
	c.must(c.retire("Ivy"))
	want(t, "players", c.roll(), "ANN Anne Bob Ivy* Zed[Ann Smith]")
	want(t, "games", c.rows("SELECT player || game_id FROM results WHERE player != 'Bob'"), "Zed1; Zed2; ANN3; Anne3; Zed4")
	c.wantSound()
	c.must(c.unmerge("Ann Smith"))
	want(t, "games", c.rows("SELECT player || game_id FROM results WHERE player != 'Bob'"), "Ann Smith1; Ann Smith2; ANN3; Anne3; Zed4")
	c.wantSound()
}

func TestAnOldResultBringsNobodyBack(t *testing.T) {
	c := newClub(t)
	c.result("Ann=2 Bob=1")
	c.must(c.retire("Bob"))
	c.wantImport("old.csv", "date,Ann,Bob\n2020-01-01,1,2\n", "1 added")
	want(t, "after an old result", c.roll(), "Ann Bob*")
	comeback := c.result("Ann=1 Bob=3")
	want(t, "after a new one", c.roll(), "Ann Bob")
	c.do(comeback, backdate(20200102))
	want(t, "when that turns out to be old", c.roll(), "Ann Bob*")
}
