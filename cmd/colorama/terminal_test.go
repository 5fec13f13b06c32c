//go:build unix

package main

import (
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"
)

// The keys that tests press.
const (
	ctrlC, ctrlD, ctrlU = "\x03", "\x04", "\x15"
	backspace, up       = "\x7f", "\x1b[A"
	enter               = "\r"
)

// A terminal is the program running on a pseudo-terminal.
type terminal struct {
	t       *testing.T
	cmd     *exec.Cmd
	pty     *os.File
	columns int
	output  chan string
	// unread is what has been shown since the last text that was waited for.
	unread string
}

func (h home) terminal(line string, env ...string) *terminal {
	h.t.Helper()
	return h.window(80, line, env...)
}

// window is a terminal of 24 rows and some columns.
func (h home) window(columns int, line string, env ...string) *terminal {
	h.t.Helper()
	term := &terminal{t: h.t, columns: columns, cmd: h.command(strings.Fields(line)...), output: make(chan string, 1000)}
	term.cmd.Env = append(term.cmd.Env, env...)
	var err error
	if term.pty, err = pty.StartWithSize(term.cmd, &pty.Winsize{Rows: 24, Cols: uint16(columns)}); err != nil {
		h.t.Fatal(err)
	}
	h.t.Cleanup(func() { _, _ = term.cmd.Process.Kill(), term.pty.Close() })
	go func() {
		defer close(term.output)
		for buf := make([]byte, 4096); ; {
			n, err := term.pty.Read(buf)
			if term.output <- string(buf[:n]); err != nil {
				return
			}
		}
	}()
	return term
}

// see waits for some text, and returns all that was shown up to it.
func (term *terminal) see(text string) string {
	term.t.Helper()
	for !strings.Contains(term.unread, text) {
		term.read(text)
	}
	before, after, _ := strings.Cut(term.unread, text)
	term.unread = after
	return before
}

// read waits for more output, on the way to something.
func (term *terminal) read(wanted string) {
	term.t.Helper()
	select {
	case more, running := <-term.output:
		if term.unread += more; running {
			return
		}
	case <-time.After(time.Minute):
	}
	term.t.Fatalf("%q never came. The screen has:\n%s", wanted, term.unread)
}

// answer waits for a prompt, and presses keys.
func (term *terminal) answer(prompt, keys string) {
	term.t.Helper()
	term.see(prompt)
	if _, err := term.pty.WriteString(keys); err != nil {
		term.t.Fatal(err)
	}
}

func (term *terminal) exits(want int) {
	term.t.Helper()
	if _ = term.cmd.Wait(); term.cmd.ProcessState.ExitCode() != want {
		term.t.Fatalf("ended with %v, want exit status %d", term.cmd.ProcessState, want)
	}
}

func TestScoreAsksForEverything(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	term := h.terminal("score")
	term.answer("Players: ", "Ann, Bob and Cy"+enter)
	term.answer("Ann laid: ", "8+9 3-4-5-6 left 1"+enter)
	term.answer("Bob laid: ", "<"+enter)
	term.answer("Ann laid: ", "8+9 3-4-5-6 out"+enter)
	term.answer("Bob laid: ", "10+6 left 4"+enter)
	term.see("it needs a 1")
	term.answer("Bob laid: ", up)
	term.answer("10+6 left 4", ctrlU+"bob 10+7 le\t4"+enter)
	term.answer("Cy laid: ", "green/white+14 left 4"+enter)
	term.answer("green/white?", "3"+enter)
	term.see("Bob deals next")
	term.exits(0)
	h.wantEntries("Ann 8+9 3-4-5-6 out Bob 7+10 left 4 Cy 3+14 left 4")
}

func TestScoreAsksInEveryGame(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ game, typed, asked, answer, want string }{
		{"colorama", "Ann laid 6 out", "Bob laid: ", "left 6", "Ann laid 6 out Bob left 6"},
		{"colorama", "Ann 6/0", "Bob laid: ", "5/3", "Ann laid 6 out Bob laid 5 left 3"},
		{"colorama", "Ann 6/0", "Bob laid: ", "-15", "Ann laid 6 out Bob=-15"},
		{"colorama", "Ann 6/0", "Bob laid: ", "Bob=-15", "Ann laid 6 out Bob=-15"},
		{"fundex", "Bob QH Ann pass Bob out", "Ann left: ", "3", "Bob QH Ann pass Bob out Ann left 3"},
		{"fundex", "Ann 68", "Bob stack: ", "9r 5b", "Ann=68 Bob has 9r5b"},
		{"pad", "Ann -5", "Bob points: ", "-20", "Ann=-5 Bob=-20"},
		{"sorter", "", "Ann plays: ", "red", "Ann red"},
		{"runner", "", "Ann steps: ", "3", "Ann 3"},
	} {
		t.Run(c.game, func(t *testing.T) {
			h := newHome(t)
			h.run("new " + c.game + " Ann Bob")
			term := h.terminal("score " + c.typed)
			term.answer(c.asked, c.answer+enter)
			term.see("next")
			term.exits(0)
			h.wantEntries(c.want)
		})
	}
}

func TestGivingUpRecordsNothing(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	h.run("new Ann Bob")
	term := h.terminal("score")
	term.answer("Ann laid: ", "laid 6 out"+enter)
	term.answer("Bob laid: ", "lef")
	term.answer("lef", ctrlC)
	term.see("Nothing was recorded")
	term.exits(2)
	h.wantEntries()
}

func TestColourOnlyOnATerminalThatWantsIt(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	h.run("score Ann=5 Bob=0")
	for env, want := range map[string]bool{"NO_COLOR=": true, "NO_COLOR=1": false, "TERM=dumb": false} {
		if got := strings.Contains(h.terminal("show", env).see("deals next"), "\x1b["); got != want {
			t.Errorf("with %s, colour is %v", env, got)
		}
	}
}

// interrupt presses Ctrl-C once the line that was typed is running, and waits for some text.
func (term *terminal) interrupt(text string) {
	term.t.Helper()
	term.see("\n")
	time.Sleep(500 * time.Millisecond) // a waiting command prints nothing to go by
	term.answer("", ctrlC)
	term.see(text)
}
