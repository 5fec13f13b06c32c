//go:build linux

package main

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"strings"
	"time"
)

// seating times whole seat commands, and counts the repeated meetings that they plan.
func seating() {
	heading("Players x rounds", "Tables of", "Time", "Repeats", "Goal", "")
	// A night's goal is the most repeats that will do. The larger ones are one
	// fewer than the best run of good-enough-golfers.
	for _, night := range []struct{ players, rounds, size, goal int }{
		{14, 3, 4, 0}, {16, 5, 4, 0}, {19, 4, 4, 0}, {20, 5, 4, 0}, {23, 5, 4, 0}, {32, 7, 4, 0}, {150, 10, 4, 0}, {15, 7, 3, 0},
		{24, 7, 4, 12}, {28, 9, 4, 30}, {32, 10, 4, 34}, {200, 12, 4, 0},
	} {
		line := fmt.Sprintf("seat pad %s --rounds %d --size %d --json --db %s", players(night.players), night.rounds, night.size, league(0))
		began := time.Now()
		out := must(exec.Command("./colorama", strings.Fields(line)...).Output())
		took := sample{time: time.Since(began)}
		var plan struct{ Repeats int }
		check(json.Unmarshal(out, &plan))
		row(fmt.Sprint(night.players, " x ", night.rounds), fmt.Sprint(night.size), took.String(), fmt.Sprint(plan.Repeats),
			fmt.Sprintf("%d at most, in under 1 s", night.goal), verdict(plan.Repeats <= night.goal && took.time < time.Second))
	}
}

// players names the first few of the pool, and any more that are needed.
func players(n int) string {
	names := make([]string, n)
	for i := range names {
		names[i] = fmt.Sprint("Player", i+1)
	}
	return strings.Join(names, " ")
}
