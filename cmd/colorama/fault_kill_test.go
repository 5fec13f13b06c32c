//go:build unix

package main

import (
	"bytes"
	"math"
	"math/rand/v2"
	"os"
	"testing"
	"time"
)

func TestKilledAtAnyMoment(t *testing.T) {
	const kills = 500 / 4
	for name, c := range map[string]struct {
		home func(*testing.T) home
		line string
	}{
		"score":     {club, "score Ann=200 Bob=5 Cy=-10"},
		"amend":     {club, "amend 1 --id 1 Ann=5 Bob=40 Cy=0"},
		"import":    {club, "import season.csv"},
		"migration": {newHome, "result Ann=200 Bob=5 --date 2026-03-01"},
	} {
		t.Run(name, func(t *testing.T) {
			h := c.home(t)
			h.put("season.csv", season(60))
			file, before := h.content("league.db"), h.state()
			h.run(c.line)
			after := h.state()
			if after == before {
				t.Fatal("the command changes nothing that the test can see")
			}

			// A busy machine makes some attempts too late, so they go on until enough have hit.
			random := rand.New(rand.NewPCG(1, 2))
			var killed, inside, torn, kept int
			for attempt := 0; killed < kills || inside < kills/3; attempt++ {
				if attempt > 20*kills {
					t.Fatalf("only %d kills, %d of them inside a transaction", killed, inside)
				}
				h.restore(file)
				died, acknowledged := h.kill(c.line, random)
				if h.journalled() {
					if inside++; h.content("league.db") != file {
						torn++
					}
				}
				state := h.state()
				if state != after && (acknowledged || state != before) {
					t.Fatalf("attempt %d (acknowledged: %t) left\n%swant\n%s", attempt, acknowledged, state, after)
				}
				if died {
					if killed++; state == after {
						kept++
					}
				}
			}
			t.Logf("%d kills: %d inside the transaction, %d of those with the file already changed, %d after it", killed, inside, torn, kept)
		})
	}
}

// kill runs a line, and kills it at a random moment unless it has ended. Most of
// its life is start-up, so most moments count from when it begins to write the
// journal, or the file itself.
func (h home) kill(line string, random *rand.Rand) (died, acknowledged bool) {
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
	if died = !cmd.ProcessState.Exited(); !died {
		h.must(err)
	}
	return died, !died || stdout.Len() > 0
}

// journalled reports whether a transaction has begun to write, and not committed.
func (h home) journalled() bool {
	_, err := os.Stat(h.db() + "-journal")
	return err == nil
}

// restore puts back the database's file or, if it was empty, its absence.
func (h home) restore(file string) {
	h.must(os.RemoveAll(h.db() + "-journal"))
	h.must(os.RemoveAll(h.db()))
	if file != "" {
		h.put("league.db", file)
	}
}
