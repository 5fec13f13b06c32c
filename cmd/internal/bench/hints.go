//go:build linux

package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"strings"
	"time"
)

const (
	handsOfASize = 200
	highest      = 16
)

// A hand counts the cards of each number.
type hand [highest + 1]int

// hints sets the best split beside glpsol, and checks that the two agree.
func hints() {
	heading("Cards", "`hint`, mean", "Slowest", "glpsol, mean", "Ratio", "Goal", "")
	random, t := rand.New(rand.NewPCG(17, 1)), openPrompt(league(0))
	defer t.close()
	t.run(start) // a hint goes by the rules of the game under way
	for _, size := range []int{6, 12, 24, 48, 72} {
		var ours, slowest, theirs sample
		for range handsOfASize {
			h, line := hand{}, "hint"
			for range size {
				card := 1 + random.IntN(highest)
				h[card]++
				line += fmt.Sprint(" ", card)
			}
			took := t.run(line).time
			ours.time, slowest.time = ours.time+took/handsOfASize, max(slowest.time, took)
			var hint struct{ Points int }
			check(json.Unmarshal(t.answer, &hint))
			best, took := h.solve()
			if theirs.time += took / handsOfASize; hint.Points != best-5*size {
				log.Panicf("%s gives %d, and glpsol %d", line, hint.Points, best-5*size)
			}
		}
		row(fmt.Sprint(size), ours.String(), slowest.String(), theirs.String(), fmt.Sprintf("%.1fx faster", theirs.over(ours)),
			"5x faster, none over 50 ms", verdict(theirs.over(ours) >= 5 && slowest.time < 50*time.Millisecond))
	}
	fmt.Println()
	benchmark("./rules/colorama", "Worst", "5x")
}

// melds lists the combinations that the hand has the cards for, from the rules
// alone and with none of the program's code.
func (h hand) melds() (all []hand) {
	var sums func(meld hand, rest, most int)
	sums = func(meld hand, rest, most int) {
		if rest == 0 {
			all = append(all, meld)
		}
		for card := min(rest, most); card > 0; card-- {
			if next := meld; next[card] < h[card] {
				next[card]++
				sums(next, rest-card, card)
			}
		}
	}
	sums(hand{}, 17, highest)
	for low := 1; low <= highest; low++ {
		var straight, kind hand
		for card := low; card <= highest && h[card] > 0; card++ {
			if straight[card] = 1; card-low >= 2 {
				all = append(all, straight)
			}
		}
		for kind[low] = 3; kind[low] <= min(h[low], 6); kind[low]++ {
			all = append(all, kind)
		}
	}
	return all
}

// solve has glpsol find the most that laying can gain: 10 for a card, which
// scores 5 and no longer costs 5, and 45 for the one White Out.
func (h hand) solve() (best int, took time.Duration) {
	gain, integers := "45 white", "white"
	uses := make([]string, highest+1)
	for _, card := range []int{2, 6, 7} {
		uses[card] = " + white"
	}
	for i, meld := range h.melds() {
		cards := 0
		for card, n := range meld {
			if cards += n; n > 0 {
				uses[card] += fmt.Sprintf(" + %d m%d\n", n, i)
			}
		}
		gain, integers = gain+fmt.Sprintf(" + %d m%d\n", 10*cards, i), integers+fmt.Sprintf("\nm%d", i)
	}
	program := "Maximize\n" + gain + "\nSubject To\nwhite <= 1\n"
	for card, use := range uses {
		if use != "" {
			program += fmt.Sprintf("%s <= %d\n", use, h[card])
		}
	}
	check(os.WriteFile("hand.lp", []byte(program+"General\n"+integers+"\nEnd\n"), 0o600))
	took = process("glpsol", "--lp", "hand.lp", "--write", "hand.sol").time
	// The line of a solution is "s mip ROWS COLUMNS STATUS VALUE", and o is optimal.
	_, solution, _ := bytes.Cut(must(os.ReadFile("hand.sol")), []byte("\ns mip "))
	must(fmt.Fscanf(strings.NewReader(string(solution)), "%d %d o %d", new(int), new(int), &best))
	return best, took
}
