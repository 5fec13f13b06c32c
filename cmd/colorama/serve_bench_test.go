package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"
)

// BenchmarkAnEntryReachesEveryScreen times a hand from its being sent until the
// last of 200 scoreboards has it. Twelve phones at three tables follow the games
// too, and each sends a part about once a second. A typed hand is timed from the
// moment that its command exits.
func BenchmarkAnEntryReachesEveryScreen(b *testing.B) {
	const viewers, tables, seats = 200, 3, 4
	for _, way := range []string{"tapped", "typed"} {
		b.Run(way, func(b *testing.B) {
			h := home{dir: b.TempDir()}
			run := func(line string) {
				if out, err := h.line(line).CombinedOutput(); err != nil {
					b.Fatalf("%s: %v\n%s", line, err, out)
				}
			}
			for table := range tables {
				run(fmt.Sprintf("new pad Ann%d Bob%[1]d Cy%[1]d Dee%[1]d", table))
			}
			run("new pad Eve Flo Gus Hal")
			a := serving(b, h.line("serve --port 0 --score --json")).api(b)
			var screens []viewer
			for range viewers {
				screens = append(screens, follow(b, a.URL))
			}
			for phone := range tables * seats {
				screens = append(screens, follow(b, a.ScoreURL))
				go a.sendParts(phone/seats, fmt.Sprint([]string{"Ann", "Bob", "Cy", "Dee"}[phone%seats], phone/seats))
			}

			var waits []time.Duration
			for points := 1_000_001; b.Loop(); points++ {
				var arrived sync.WaitGroup
				for _, screen := range screens {
					arrived.Go(func() {
						if !screen.next(strconv.Itoa(points)) {
							b.Error("a screen missed a hand")
						}
					})
				}
				game, hand := a.games()[tables], fmt.Sprint(points, " 0 0 0")
				time.Sleep(time.Duration(50+rand.IntN(20)) * time.Millisecond) // out of step with any clock of the server's
				began := time.Now()
				if way == "tapped" {
					a.post(200, game, "entries", sent{Words: hand})
				} else {
					run(fmt.Sprintf("score %s --id %d", hand, game.ID))
					began = time.Now()
				}
				arrived.Wait()
				waits = append(waits, time.Since(began))
				a.post(200, a.games()[tables], "undo", sent{Yes: true}) // so that the game stays of a usual length
			}
			slices.Sort(waits)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(waits[len(waits)/2].Seconds()*1000, "median-ms")
			b.ReportMetric(waits[len(waits)*95/100].Seconds()*1000, "p95-ms")
			status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", a.Process.Pid)) // only Linux says
			if peak := regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status); peak != nil {
				kB, _ := strconv.ParseFloat(string(peak[1]), 64)
				b.ReportMetric(kB/1000, "peak-MB")
			}
		})
	}
}

// sendParts is one player's phone, until the server stops.
func (a api) sendParts(table int, player string) {
	for {
		time.Sleep(time.Duration(500+rand.IntN(1000)) * time.Millisecond)
		list, err := ask("GET", a.ScoreURL+"api/games", "")
		if err != nil || len(list.Games) <= table {
			return
		}
		game := list.Games[table]
		// Another's part may have made this one stale, as it may at a real table.
		_, _ = ask("POST", a.route(game.ID, "parts"), sent{Player: player, Words: strconv.Itoa(rand.IntN(30)), Version: game.Version, Yes: true}.json())
	}
}
