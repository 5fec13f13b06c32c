//go:build unix

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestOddFileNames(t *testing.T) {
	for _, name := range []string{
		"my league", "what?mode=ro", "no#1", "100%41", ":memory:", "file:x", "O'Brien's \"club\"", "a;b&c$(d)*", "Zoë 🃏", "-", "two\nlines", `back\slash`,
	} {
		t.Run(name, func(t *testing.T) {
			h := faultHome(t)
			for _, args := range [][]string{
				{"result", "Ann=200", "Bob=5", "--db=" + name},
				{"backup", "--db=" + name, "--", name + ".db"},
				{"export", "--db=" + name + ".db", "--", name + ".csv"},
				{"import", "--", name + ".csv"},
			} {
				if o := h.try(args...); o.status != 0 {
					t.Fatalf("%q: %+v", args, o)
				}
			}
			h.holds(name, name+".db", name+".csv", "league.db")
			if standings := h.run("standings --json"); !strings.Contains(standings, `"colorama":200`) {
				t.Errorf("the game did not arrive: %s", standings)
			}
		})
	}
}

func TestNamesThatAreNoFile(t *testing.T) {
	h := club(t)
	h.unharmed()
	h.must(os.Mkdir(filepath.Join(h.dir, "folder"), 0o755))
	h.must(os.Symlink("loop", filepath.Join(h.dir, "loop")))
	h.must(os.Symlink("league.db", filepath.Join(h.dir, "link")))
	long := strings.Repeat("x", 300)
	for _, name := range []string{"folder", "loop", "league.db/x", long, os.DevNull} {
		h.refuses(h.line("score Ann=5 Bob=5 --db "+name), "database")
		h.refuses(h.line("standings --db "+name), "database")
	}
	for name, explanation := range map[string]string{
		"folder": "not a plain file", "missing/x": "no such file", long: "too long", "loop": "too many levels",
		"link": "the database itself", "./league.db": "the database itself",
	} {
		h.refuses(h.line("backup --force "+name), explanation)
		h.refuses(h.line("export --force --format json "+name), explanation)
	}
	h.holds("folder", "loop", "link", "league.db")
}

func TestTheJournalsNameIsRefused(t *testing.T) {
	h := club(t)
	h.unharmed()
	for _, line := range []string{"backup league.db-journal", "backup --force ./league.db-wal", "export --format csv league.db-journal", "result Ann=1 Bob=2 --db league.db-journal"} {
		h.refuses(h.line(line), "journal of")
	}
	h.put("safe.db-journal", "from a crash")
	h.refuses(h.line("backup safe.db"), "A journal lies beside")
	h.holds("league.db", "safe.db-journal")
}

func TestALinkToNowhereIsNotAnEmptyLeague(t *testing.T) {
	h := club(t)
	h.must(os.Symlink("unplugged/league.db", filepath.Join(h.dir, "link.db")))
	h.must(os.Symlink("unplugged", filepath.Join(h.dir, "drive")))
	for _, name := range []string{"link.db", "drive/games/league.db"} {
		for _, line := range []string{"standings", "verify", "result Ann=1 Bob=2", "backup safe.db", "restore league.db"} {
			h.refuses(h.line(line+" --db "+name), "is a link to unplugged")
		}
	}
	h.holds("league.db", "link.db", "drive")
}

func TestTildeIsTheHomeFolder(t *testing.T) {
	h := club(t)
	h.must(os.Mkdir(filepath.Join(h.dir, "elsewhere"), 0o700))
	h.put("settings.toml", "db = '~/set.db'\n")
	cmd := h.line("table")
	cmd.Dir = filepath.Join(h.dir, "elsewhere")
	cmd.Stdin = strings.NewReader("backup ~/safe.db\nexport ~/x.csv\nreport ~/x.html\nimport ~/x.csv --db=~/other.db\nrestore ~/safe.db --db=~/new.db\nstandings --config=~/settings.toml")
	if o := h.finish(cmd); o.status != 0 {
		t.Fatalf("%+v", o)
	}
	h.must(os.Remove(cmd.Dir)) // it is still empty
	h.holds("league.db", "settings.toml", "safe.db", "x.csv", "x.html", "other.db", "new.db")
}

func TestOnlyTheOwnerCanReadTheLeague(t *testing.T) {
	h := oldClub(t)
	h.put("out.csv", "last week's, which anyone could read")
	for _, line := range []string{"backup out.db", "export out.json", "export out.csv --force", "export out.xlsx", "restore out.db", "import out.json --db new.db"} {
		h.run(line)
	}
	files, err := os.ReadDir(h.dir)
	h.must(err)
	for _, file := range files {
		info, err := file.Info()
		if h.must(err); info.Mode().Perm() != 0o600 {
			t.Errorf("%s has the mode %v", file.Name(), info.Mode())
		}
	}
	if len(files) != 8 {
		t.Errorf("want the database, its two safety copies and five others, not %v", files)
	}
}
