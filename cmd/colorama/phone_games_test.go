package main

import (
	"encoding/json"
	"strings"
	"testing"
)

// sameAsTyped checks that the room's league is the one that some commands make:
// the same log of changes, the same sheet, the same players and the same standings.
func (r *room) sameAsTyped(commands ...string) {
	r.t.Helper()
	typed := newHome(r.t)
	for _, command := range commands {
		typed.run(command)
	}
	contents := func(h home) string {
		var export struct {
			Games []struct{ Log json.RawMessage }
		}
		if err := json.Unmarshal([]byte(h.run("export -")), &export); err != nil {
			r.t.Fatal(err)
		}
		var logs []string
		for _, game := range export.Games {
			if len(game.Log) == 0 {
				r.t.Fatal("an exported game has no changes")
			}
			logs = append(logs, string(game.Log))
		}
		return strings.Join(logs, "\n") + "\n" + h.run("show --json") + h.run("player list --json") + h.run("standings --json")
	}
	if tapped, want := contents(r.home), contents(typed); tapped != want {
		r.t.Errorf("by taps:\n%s\ntyped:\n%s", tapped, want)
	}
}

func TestColoramaByTaps(t *testing.T) {
	r := newRoom(t)
	p := r.handset()
	p.tap("New game")
	p.add("Ann", "Bob", "Cy", "Dee")
	p.tap("Start")

	p.takes(9, func() {
		p.count("5/3 7/2 8/1 10/Out")
		p.shows("+50")
		r.hasEntries()
		p.tap("Save hand 1")
	})
	p.shows("Hand 1 is saved.")

	p.tap("By cards", "Cards: 10", "Cards: 6, blue/white")
	p.shows("adds up to 16")
	p.tap("Cards: 1")
	p.shows("worth 15 points")
	p.tap("Another combination", "Cards: 3", "Cards: 4", "Cards: 5", "Cards left: 2")
	p.tap("White Out", "Cards laid besides the White Out: 3", "Cards left: 1", "Sat out")
	p.count("6/Out")
	p.shows("cannot both end the hand")
	p.tap("Cards left: 2", "Save hand 2")

	p.shows("Hand 2 is saved.")
	p.count("0/6 2/5 3/4")
	p.tap("Cards laid: 15 or more", "Cards laid: 26", "Cards left: Out")
	p.shows("Dee will win")
	p.tap("Save hand 3")
	p.shows("Dee wins!")
	game := []string{
		"new Ann Bob Cy Dee",
		"score Ann laid 5 left 3 Bob laid 7 left 2 Cy laid 8 left 1 Dee laid 10 out",
		"score Ann 10+6+1 3-4-5 left 2 Bob whiteout and 3 more left 1 Cy skips Dee laid 6 left 2",
		"score Ann left 6 Bob laid 2 left 5 Cy laid 3 left 4 Dee laid 26 out",
	}
	r.sameAsTyped(game...)

	p.tap("Play again")
	p.shows("Cards laid")
	r.sameAsTyped(append(game, "new")...)
}

func TestThePadByTaps(t *testing.T) {
	r := newRoom(t, "result Ann=1 Bob=2 Cy=3")
	p := r.handset()
	p.tap("New game", "Another game", "Hearts", "Cy", "Ann", "Bob", "Start")
	p.shows("lowest wins")
	p.takes(5+3, func() { p.tap("1", "1", "Next: Ann", "0", "Next: Bob", "1", "5", "Save hand 1") })
	p.shows("Hand 1 is saved.")
	p.tap("Minus", "1", "0", "Next: Ann", "Sat out", "9", "9", "Take the last digit back", "0", "Save hand 2")
	p.shows("Ann wins!")
	r.sameAsTyped("result Ann=1 Bob=2 Cy=3", "new hearts Cy Ann Bob", "score Cy 11 Ann 0 Bob 15", "score Cy -10 Ann skips Bob 90")
}

func TestFundexByTaps(t *testing.T) {
	r := newRoom(t)
	p := r.handset()
	p.tap("New game", "Fundex")
	p.add("Ann", "Bob", "Cy", "Dee")
	p.tap("Start", "Extra hand", "1 more yellow", "1 more yellow", "Who takes it: Bob")
	p.shows("The extra hand is saved.")
	p.takes(1, func() { p.tap("Passes: Cy") })
	p.takes(2, func() { p.tap("Q♥ 4 yellow", "Who won it: Dee") })
	p.shows("Dee takes 4 yellow")
	p.tap("pot 4 yellow", "Cards left: 4", "Cards left: Out", "Cards left: 2", "Cards left: 1", "Save deal 1")
	p.shows("Deal 1 is saved.")
	p.tap("Count stacks", "5 fewer yellow", "Next: Bob", "Next: Cy", "1 fewer red", "Next: Dee", "1 more red", "Save deal 2")
	p.shows("Deal 2 is saved.")
	p.tap("Menu", "End the game", "End the game")
	p.shows("Bob wins!")
	r.sameAsTyped("new fundex Ann Bob Cy Dee", "score Bob buys 2y", "score Cy pass", "score Dee QH", "score Ann left 4 Bob out Cy left 2 Dee left 1",
		"score Ann has 4y10r5b Bob has 25y10r5b Cy has 8y9r5b Dee has 14y11r5b", "end")
}

func TestTheSorterByTaps(t *testing.T) {
	r := newRoom(t)
	p := r.handset()
	p.tap("New game", "Color Sorter")
	p.add("Ann", "Bob")
	p.tap("Start")
	typed := []string{"new sorter Ann Bob"}
	for _, move := range [][2]string{
		{"red", "Ann red"}, {"blue", "Bob blue"}, {"rainbow on red", "Ann rainbow red"}, {"steal from red", "Bob steals red"},
		{"rainbow on blue", "Bob rainbow blue"}, {"red", "Ann red"}, {"Pass", "Bob pass"}, {"red", "Ann red"}, {"Pass", "Bob pass"},
		{"green", "Ann green"}, {"Pass", "Bob pass"}, {"green", "Ann green"}, {"Pass", "Bob pass"},
		{"green", "Ann green"}, {"Pass", "Bob pass"}, {"rainbow on green", "Ann rainbow green"},
	} {
		p.takes(1, func() { p.tap(move[0]) })
		typed = append(typed, "score "+move[1])
	}
	p.shows("Ann wins!")
	r.sameAsTyped(typed...)
}

func TestTheRunnerByTaps(t *testing.T) {
	r := newRoom(t)
	p := r.handset()
	p.tap("New game", "Memory Runner")
	p.add("Ann", "Bob")
	p.tap("Start")
	p.takes(2, func() { p.tap("Step", "Miss, after 1 step") })
	p.takes(1, func() { p.tap("Miss") })
	for range 40 {
		p.tap("Step")
	}
	p.tap("Home! Save the lap")
	p.shows("Ann wins!")
	r.sameAsTyped("new runner Ann Bob", "score Ann 1", "score Bob 0", "score Ann 40")
}

func TestAPhonePutsThingsRight(t *testing.T) {
	start := []string{"result Eve=1 Ann=2", "new Ann Bob Cy", "score Ann=10 Bob=20 Cy=30"}
	r := newRoom(t, start...)
	p := r.scorer()
	p.tap("Menu", "Change a hand", "Change", "Bob")
	p.count("7/Out")
	p.tap("Save hand 1")
	p.shows("Hand 1 is saved.")
	p.tap("Menu", "Join or leave", "Known players: Eve")
	p.shows("Eve")
	p.tap("Menu", "Join or leave", "Leaving: Cy", "Yes")
	p.lacks("Cy")
	p.tap("Undo", "Undo")
	p.shows("Took back")
	r.sameAsTyped(append(start, "amend 1 Bob laid 7 out", "score Eve joins", "score Cy leaves", "undo")...)

	p.tap("Menu", "Change a hand", "Hand 2.1: Remove", "Remove")
	p.lacks("Eve")
	r.hasEntries("Ann=10 Bob laid 7 out Cy=30")
}

func TestAPhoneAnswersQuestions(t *testing.T) {
	r := newRoom(t, "result <b>Eve=1 Ann=2", "new Ann <b>Eve")
	p := r.scorer()
	p.tap("Menu", "Check cards", "9", "9")
	p.shows("18")
	p.tap("9")
	p.shows("three of a kind")
	p.tap("Back", "Menu", "Hint", "1", "Discard pile", "16")
	p.shows("Take the top discard")
	p.tap("Back", "Menu", "Rules")
	p.shows("A White Out ends the hand")
	p.lacks("What to type")
	p.tap("Back", "Menu", "Standings")
	p.await(`document.querySelector("tbody tr:last-child th")?.textContent === "<b>Eve"`)
	p.await(`performance.getEntriesByType("resource").every((fetched) => fetched.name.startsWith(location.origin))`)
	r.hasEntries()
}

func TestAPhoneAsksAboutADoubt(t *testing.T) {
	r := newRoom(t, "new Ann Bob", "score 5/3 7/0")
	p := r.scorer()
	p.count("5/3 7/Out")
	p.tap("Save hand 2", "No")
	r.hasEntries("Ann laid 5 left 3 Bob laid 7 out")
	p.tap("Save hand 2", "Yes")
	p.shows("Hand 2 is saved.")
	r.hasEntries("Ann laid 5 left 3 Bob laid 7 out", "Ann laid 5 left 3 Bob laid 7 out")
}
