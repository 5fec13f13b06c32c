//go:build unix

package main

import (
	"bytes"
	"database/sql"
	"io/fs"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
	"time"
)

// writers are commands that change the database, each in a home of its own.
var writers = map[string]struct {
	home func(*testing.T) home
	line string
}{
	"score":       {club, "score Ann=200 Bob=5 Cy=-10"},
	"amend":       {club, "amend 1 --id 1 Ann=5 Bob=40 Cy=0"},
	"import":      {club, "import season.csv"},
	"first write": {faultHome, "result Ann=200 Bob=5 --date 2026-03-01"},
	"migration":   {oldClub, "result Ann=200 Bob=5 --date 2026-03-01"},
}

// Where each kill lands depends on the machine, and what must hold after it does not.
func TestKilledAtAnyMoment(t *testing.T) {
	const attempts = 40
	cases := maps.Clone(writers)
	restoring := cases["score"]
	restoring.line = "restore season.db"
	cases["restore"] = restoring
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := c.home(t)
			h.put("season.csv", season(60))
			h.run("import season.csv --db season.db")
			file, before := h.content("league.db"), h.state()
			h.reset(file)
			h.run(c.line)
			after := h.state()
			if after == before {
				t.Fatal("the command changes nothing that the test can see")
			}

			random := rand.New(rand.NewPCG(1, 2))
			var inside, torn int
			for attempt := range attempts {
				h.reset(file)
				acknowledged := h.kill(c.line, random)
				if h.journalled() {
					if inside++; h.content("league.db") != file {
						torn++
					}
				}
				if state := h.state(); state != after && (acknowledged || state != before) {
					t.Fatalf("attempt %d (acknowledged: %t) left\n%swant\n%s", attempt, acknowledged, state, after)
				}
				for _, name := range h.safetyCopies() {
					if h.content(name) != file {
						t.Fatalf("attempt %d: %s is not the database as it was", attempt, name)
					}
				}
			}
			t.Logf("%d attempts: %d inside the transaction, %d of those with the file already changed", attempts, inside, torn)
		})
	}
}

// A reader keeps the command from committing, so the signal always finds it inside its transaction.
func TestStoppedInsideTheTransaction(t *testing.T) {
	for name, c := range writers {
		for _, signal := range []os.Signal{os.Kill, os.Interrupt} {
			t.Run(name+" "+signal.String(), func(t *testing.T) {
				h := c.home(t)
				h.put("season.csv", season(60))
				file, before := h.content("league.db"), h.state()
				h.reset(file)

				reader := h.sql("BEGIN; SELECT * FROM sqlite_schema")
				cmd := h.line(c.line)
				h.must(cmd.Start())
				ended := make(chan error, 1)
				go func() { ended <- cmd.Wait() }()
				for !h.journalled() {
					if time.Sleep(time.Millisecond); len(ended) > 0 {
						t.Fatalf("it ended without a journal: %v", <-ended)
					}
				}
				h.must(cmd.Process.Signal(signal))
				if <-ended == nil {
					t.Error("it succeeded")
				}
				h.must(reader.Close())

				if signal == os.Interrupt {
					h.holds("league.db", "season.csv")
				}
				if h.content("league.db") != file || h.state() != before {
					t.Error("the database changed")
				}
				h.run(c.line)
			})
		}
	}
}

// sql runs statements as another program would, and stays connected.
func (h home) sql(statements string) *sql.DB {
	h.t.Helper()
	file, err := sql.Open("sqlite", h.db())
	h.must(err)
	file.SetMaxOpenConns(1)
	_, err = file.Exec(statements)
	h.must(err)
	return file
}

// kill runs a line, and kills it at a random moment unless it has ended. Most of
// its life is start-up, so most moments count from when it begins to write the
// journal, or the file itself.
func (h home) kill(line string, random *rand.Rand) (acknowledged bool) {
	var stdout bytes.Buffer
	cmd, old := h.line(line), h.content("league.db")
	cmd.Stdout = &stdout
	h.must(cmd.Start())
	ended := make(chan error, 1)
	go func() { ended <- cmd.Wait() }()
	await := func(cue func() bool) {
		for len(ended) == 0 && !cue() {
			time.Sleep(time.Microsecond)
		}
	}
	var delay time.Duration
	switch random.IntN(5) {
	case 0:
		delay = time.Duration(random.Int64N(int64(15 * time.Millisecond)))
	case 1, 2:
		await(h.journalled)
		// A commit takes microseconds on one disk and milliseconds on another.
		delay = time.Duration(math.Pow(1000, random.Float64())) * 10 * time.Microsecond
	default:
		await(h.journalled)
		await(func() bool { return h.content("league.db") != old })
	}
	defer time.AfterFunc(delay, func() { _ = cmd.Process.Kill() }).Stop() // it may have ended
	err := <-ended
	if cmd.ProcessState.Exited() {
		h.must(err)
	}
	return stdout.Len() > 0
}

// journalled reports whether a transaction has begun to write, and not committed.
func (h home) journalled() bool {
	_, err := os.Stat(h.db() + "-journal")
	return err == nil
}

// safetyCopies names those in the folder.
func (h home) safetyCopies() []string {
	names, err := fs.Glob(os.DirFS(h.dir), "league.db.*.bak")
	h.must(err)
	return names
}

// reset puts back the database's file or, if it was empty, its absence.
func (h home) reset(file string) {
	for _, name := range append(h.safetyCopies(), "league.db-journal", "league.db") {
		h.must(os.RemoveAll(filepath.Join(h.dir, name)))
	}
	if file != "" {
		h.put("league.db", file)
	}
}
