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
			h := newHome(t)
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
