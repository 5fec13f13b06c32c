//go:build unix

package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// backedUp is a club that has played on since safe.db, and the state that that holds.
func backedUp(t *testing.T) (h home, then string) {
	h = club(t)
	then = h.state()
	h.run("backup safe.db")
	h.run("result Zed=9 Ann=1 --date 2026-03-03")
	return h, then
}

// restores puts safe.db back, and returns the name of the safety copy.
func (h home) restores(then string) string {
	h.t.Helper()
	backup := h.content("safe.db")
	var receipt struct{ SafetyCopy string }
	h.must(json.Unmarshal([]byte(h.run("restore safe.db --json")), &receipt))
	if h.journalled() || h.state() != then || h.content("safe.db") != backup {
		h.t.Fatalf("a journal is left, or the database is not as it was, or the backup has changed")
	}
	return filepath.Base(receipt.SafetyCopy)
}

func TestRestoreWithAHotJournal(t *testing.T) {
	h, then := backedUp(t)
	now, whole := h.state(), h.content("league.db")
	// With so small a cache, a transaction changes the file long before it commits.
	writer := h.sql("PRAGMA cache_size = 1; BEGIN; UPDATE changes SET body = hex(randomblob(50000)); DELETE FROM names")
	torn, journal := h.content("league.db"), h.content("league.db-journal")
	h.must(writer.Close())
	if torn == whole || journal == "" {
		t.Fatal("the file was not caught half written")
	}
	for name, file := range map[string]string{"torn": torn, "lost": "", "ruined": strings.Repeat("x", len(torn))} {
		h.reset(file)
		h.put("league.db-journal", journal)
		kept := h.restores(then)
		if name == "torn" {
			if h.run("restore " + kept); h.state() != now {
				t.Error("the safety copy is not the last thing committed")
			}
		}
	}
}

func TestRestoreOverADamagedDatabase(t *testing.T) {
	h, then := backedUp(t)
	for name, c := range damages(h.content("league.db")) {
		h.reset(c.file)
		if kept := h.restores(then); h.content(kept) != c.file {
			t.Errorf("%s: the safety copy %s is not the damaged file", name, kept)
		}
	}
}

func TestRestoreRefusesAJunkBackup(t *testing.T) {
	h := club(t)
	sound := h.content("league.db")
	junk := damages(sound)
	junk["empty"] = damage{"", "not a colorama database"}
	junk["export"] = damage{h.run("export"), "not a colorama database"}
	junk["last page"] = damage{sound[:len(sound)-pageSize] + strings.Repeat("\x00", pageSize), "damaged"}
	for _, c := range junk {
		h.put("junk.db", c.file)
		h.refuses(h.line("restore junk.db"), c.explanation)
		h.refuses(h.line("restore junk.db --db new.db"), c.explanation)
	}
	h.refuses(h.line("restore missing.db"), "no such file")
	h.refuses(h.line("restore ."), "not a colorama database")
	h.refuses(h.line("restore ./league.db"), "the database itself")
	if h.holds("league.db", "junk.db"); h.content("league.db") != sound {
		t.Error("the database changed")
	}
}

func TestRestoreOnAFullDisk(t *testing.T) {
	h := club(t)
	h.put("season.csv", season(500))
	h.run("import season.csv --db big.db")
	h.unharmed()
	h.refuses(withRoom(h.line("restore big.db"), pageSize), "No safety copy")
	h.refuses(withRoom(h.line("restore big.db"), len(h.content("league.db"))+8*pageSize), "disk is full")
	h.state() // this rolls back any journal
	h.holds("league.db", "big.db", "season.csv")
}

// openTable starts a table, and returns a way to get its answer to a line.
func (h home) openTable() func(line string) string {
	cmd := h.line("table --json")
	in, err := cmd.StdinPipe()
	h.must(err)
	out, err := cmd.StdoutPipe()
	h.must(err)
	h.must(cmd.Start())
	h.t.Cleanup(func() { _, _ = in.Close(), cmd.Wait() }) // its status is that of its refusals
	answers := bufio.NewReader(out)
	return func(line string) string {
		_, err := fmt.Fprintln(in, line)
		h.must(err)
		answer, err := answers.ReadString('\n')
		h.must(err)
		return answer
	}
}

func TestATableAndAScoreboardFollowTheFile(t *testing.T) {
	h, then := backedUp(t)
	withZed := h.content("league.db")
	ask, address := h.openTable(), h.serve().first
	page := func() string {
		response, err := http.Get(address)
		h.must(err)
		body, err := io.ReadAll(response.Body)
		h.must(errors.Join(err, response.Body.Close()))
		return string(body)
	}
	bothShowZed := func(when string, want bool) {
		t.Helper()
		right := func(shown string) bool {
			return strings.Contains(shown, "Zed") == want && strings.Contains(shown, "Bob")
		}
		if answer := ask("standings"); !right(answer) {
			t.Fatalf("%s, the table said %s", when, answer)
		}
		// The scoreboard notices a moment later.
		for deadline := time.Now().Add(30 * time.Second); !right(page()); time.Sleep(10 * time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatalf("%s, the scoreboard did not follow", when)
			}
		}
	}
	bothShowZed("at first", true)
	h.restores(then)
	bothShowZed("after restore", false)

	h.must(os.Rename(h.db(), filepath.Join(h.dir, "moved.db")))
	if answer := ask("Ann=5 Bob=5 Cy=5"); !strings.Contains(answer, "moved or deleted") {
		t.Errorf("with the file moved away, the table said %s", answer)
	}
	h.put("league.db", withZed)
	bothShowZed("with another file in its place", true)

	h.put("league.db", "ruined")
	h.restores(then)
	bothShowZed("after restore over damage", false)
	ask("Ann=5 Bob=5 Cy=5")
	if entries := h.entries(); len(entries) != 2 {
		t.Errorf("entries %q, want the table to have scored on", entries)
	}
	h.run("verify")
}
