//go:build unix

package main

import (
	"bufio"
	"database/sql"
	"errors"
	"io"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"
)

// idle is the prompt while it has no game.
const idle = "colorama> "

func TestThePromptEditsLines(t *testing.T) {
	t.Parallel()
	const seats = "Ann, Mary Jo> "
	h := newHome(t)
	term := h.terminal("table")
	term.see("No game is under way")
	term.answer(idle, `new pad Ann "Mary Jo"`+enter)
	term.see("like this")

	// Tab completes a name, with its quotes, and the up arrow brings a refused line back.
	term.answer(seats, "a\t")
	term.answer("a", "n\t5 m\t7x"+enter)
	term.see("^^")
	term.answer(seats, up)
	term.answer(`Ann 5 "Mary Jo" 7x`, backspace+enter)
	term.see("deals next")

	// Typing replaces one.
	term.answer(seats, "Zed 1"+enter)
	term.see("^^^")
	term.answer(seats, "Ann 1"+enter)
	term.answer("Mary Jo points: ", "2"+enter)
	term.see("deals next")

	term.answer(seats, "Ann 9")
	term.answer("Ann 9", ctrlC)
	term.see("Everything is saved")
	term.answer(seats, "stan\t"+enter)
	term.see("Standings")
	term.answer(seats, ctrlD)
	term.exits(0)
	h.wantEntries(`Ann=5 "Mary Jo"=7`, `Ann=1 "Mary Jo"=2`)

	// The history lasts to another evening.
	term = h.terminal("table")
	term.answer(seats, up)
	term.answer("standings", ctrlU+"quit"+enter)
	term.exits(0)
}

func TestThePromptWritesToTheGameThatItShows(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	term := h.terminal("table")
	term.see(idle)

	// A prompt with no game takes up one that is started elsewhere, and then stays with it.
	h.run("new pad Ann Bob")
	term.answer("", enter)
	term.see("Ann Bob> ")
	h.run("new pad Al Bea")
	term.answer("", "a 1 b 2"+enter)
	term.see("game 1")
	term.answer("Ann Bob> ", "Al 3 Bea 4"+enter)
	term.see("Nothing was recorded")

	// Opened between two tables, it shows neither.
	other := h.terminal("table")
	if welcome := other.see(idle); strings.Contains(welcome, "Ann") || strings.Contains(welcome, "Bea") {
		t.Errorf("it opened with:\n%s", welcome)
	}
	other.answer("", "Al 5 Bea 6"+enter)
	other.see("Al Bea> ")
	h.wantEntries("Al=5 Bea=6")
}

func TestCtrlCStopsOnlyTheCommand(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	h.run("new pad Ann Bob")
	term := h.terminal("table")
	term.answer("Ann Bob> ", "serve --port 0"+enter)
	term.see("http://")
	address := "http://" + regexp.MustCompile(`^\S+`).FindString(term.see("Ann Bob> "))

	// While another program holds the database, a hand has to wait.
	file, err := sql.Open("sqlite", h.db()+"?_txlock=immediate")
	if err != nil {
		t.Fatal(err)
	}
	lock, err := file.Begin()
	if err != nil {
		t.Fatal(err)
	}
	term.answer("", "Ann 1 Bob 2"+enter)
	term.interrupt("Stopped.")
	_, _ = lock.Rollback(), file.Close()

	term.answer("Ann Bob> ", "Ann 3 Bob 4"+enter)
	term.see("deals next")
	h.wantEntries("Ann=3 Bob=4")
	if page, err := http.Get(address); err != nil || page.Body.Close() != nil || page.StatusCode != http.StatusOK {
		t.Fatalf("the scoreboard did not outlast Ctrl-C: %v", err)
	}
	term.answer("Ann Bob> ", "quit"+enter)
	term.exits(0)
	if page, err := http.Get(address); err == nil {
		t.Errorf("the scoreboard outlasted the prompt: %v", page.Body.Close())
	}
}

func TestALongCommandCanBePastedAsItIsShown(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	h.pipe(`result sorter "Christopher Robinson" "Christopher Robertson"`)
	term := h.window(40, "table", "NO_COLOR=1")
	term.answer(idle, `stats "Christopher Robinson"`+enter)
	term.see("Head to head:\r\n")
	command := term.see(idle)
	if !strings.Contains(command, " \\\r\n") {
		t.Fatalf("it is not broken: %q", command)
	}
	term.answer("", strings.ReplaceAll(strings.TrimSpace(command), "\n", "")+enter)
	if stats := term.see("Against") + term.see(idle); strings.Contains(stats, "Head to head") {
		t.Errorf("its second name was lost:\n%s", stats)
	}
}

func TestCtrlCStopsAWholeScript(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	cmd := h.command("table", "--json")
	in, err := cmd.StdinPipe()
	out, err2 := cmd.StdoutPipe()
	if err := errors.Join(err, err2, cmd.Start()); err != nil {
		t.Fatal(err)
	}
	_, err = io.WriteString(in, "new pad Ann Bob\nAnn 1 Bob 2") // the second line is unfinished
	_, err2 = bufio.NewReader(out).ReadString('\n')
	if err := errors.Join(err, err2, cmd.Process.Signal(os.Interrupt)); err != nil {
		t.Fatal(err)
	}
	if _ = cmd.Wait(); cmd.ProcessState.ExitCode() != 130 {
		t.Errorf("it ended with %v", cmd.ProcessState)
	}
	h.wantEntries()
}
