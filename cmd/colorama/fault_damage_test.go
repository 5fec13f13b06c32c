//go:build unix

package main

import (
	"math/rand/v2"
	"strings"
	"testing"
)

// pageSize is the size of one in an SQLite file.
const pageSize = 4096

// A damage is a file that has been spoilt, and what is said of it.
type damage struct{ file, explanation string }

func damages(sound string) map[string]damage {
	return map[string]damage{
		"text":        {"Ann 35, Bob -15\n", "not a colorama database"},
		"one byte":    {"\n", "not a colorama database"},
		"no header":   {strings.Repeat("\x00", 100) + sound[100:], "not a colorama database"},
		"only header": {sound[:100], "damaged"},
		"cut short":   {sound[:len(sound)/2], "damaged"},
		"overwritten": {sound[:pageSize] + strings.Repeat("\xff", len(sound)-pageSize), "damaged"},
	}
}

func TestDamagedFileIsLeftAlone(t *testing.T) {
	for name, c := range damages(club(t).content("league.db")) {
		t.Run(name, func(t *testing.T) {
			h := newHome(t)
			h.put("league.db", c.file)
			for _, line := range append([]string{"show", "standings", "score Ann=5 Bob=5 Cy=5", "verify", "verify --repair"}, copies...) {
				h.refuses(h.line(line), c.explanation)
			}
			if h.holds("league.db"); h.content("league.db") != c.file {
				t.Error("the file was changed")
			}
		})
	}
}

func TestVerifyFindsAnyLostPage(t *testing.T) {
	h := club(t)
	sound := h.content("league.db")
	for at := pageSize; at < len(sound); at += pageSize {
		h.put("league.db", sound[:at]+strings.Repeat("\x00", pageSize)+sound[at+pageSize:])
		h.refuses(h.line("verify"), "damaged")
	}
}

func TestStrayBytesCrashNothing(t *testing.T) {
	h := club(t)
	sound := h.content("league.db")
	random := rand.New(rand.NewPCG(1, 2))
	for attempt := range 60 {
		file := []byte(sound)
		for spoilt := 0; spoilt < 3; {
			// The first page holds only the schema, and most of the rest is blank.
			if at := pageSize + random.IntN(len(file)-pageSize); file[at] != 0 {
				file[at] = byte(random.Uint32())
				spoilt++
			}
		}
		h.put("league.db", string(file))
		lines := []string{"show", "standings", "history", "stats Ann", "export", "export --format csv", "Ann=5 Bob=5 Cy=5", "undo", "verify --repair"}
		if o := h.pipe(strings.Join(lines, "\n"), "--json"); o.stderr != "" || strings.Count(o.stdout, "\n") != len(lines) {
			t.Fatalf("attempt %d: want an answer to each line, not\n%s%s", attempt, o.stdout, o.stderr)
		}
	}
}
