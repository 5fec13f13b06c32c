package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// faultHome is a new home, for a test that is too slow for -short.
func faultHome(t *testing.T) home {
	if testing.Short() {
		t.Skip("faults take many processes")
	}
	return newHome(t)
}

// oldClub is a home with a database from the first version.
func oldClub(t *testing.T) home {
	h := faultHome(t)
	file, err := os.ReadFile("../../db/testdata/v1.db")
	h.must(err)
	h.put("league.db", string(file))
	return h
}

// club is a home with a finished game and one under way. Their dates are fixed,
// so that its state reads the same on either side of midnight.
func club(t *testing.T) home {
	h := faultHome(t)
	if o := h.pipe(`new Ann Bob Cy --target 30 --date 2026-03-01
		Ann 8+9 3-4-5 1+16 out Bob 10+7 left 5 Cy left 6
		new Ann Bob Cy --date 2026-03-02
		Ann laid 4 left 3 Bob 9 9 9 16 1 left 2 Cy whiteout left 4`); o.status != 0 {
		t.Fatalf("%+v", o)
	}
	return h
}

// state is what the database shows of itself, once verify has found it sound.
func (h home) state() string {
	h.t.Helper()
	o := h.pipe("verify\nshow\nshow --id 1\nhistory --limit 0\nstandings\nplayer list", "--json")
	if !strings.HasPrefix(o.stdout, `{"ok":true,`) {
		h.t.Fatalf("verify: %.500s%s", o.stdout, o.stderr)
	}
	return o.stdout
}

// unharmed checks, when the test ends, that the state is still what it is now.
func (h home) unharmed() {
	h.t.Helper()
	before := h.state()
	h.t.Cleanup(func() {
		if after := h.state(); after != before {
			h.t.Errorf("the database changed from\n%sto\n%s", before, after)
		}
	})
}

// refuses checks that a command ends with status 2, and explains itself on
// standard error alone.
func (h home) refuses(cmd *exec.Cmd, explanation string) {
	h.t.Helper()
	o := h.finish(cmd)
	// A crash has the same status, and a message may be wrapped anywhere.
	said := strings.Join(strings.Fields(o.stderr), " ")
	if o.status != 2 || o.stdout != "" || !strings.Contains(said, explanation) || strings.Contains(said, "goroutine") || len(said) > 1000 {
		h.t.Errorf("%.200s: exit %d, want 2 and %q\n%.500s%.500s", strings.Join(cmd.Args, " "), o.status, explanation, o.stdout, o.stderr)
	}
}

// line is the program, ready to be started on a line of words.
func (h home) line(line string) *exec.Cmd { return h.command(strings.Fields(line)...) }

// limited puts a command under a limit of the shell's ulimit.
func limited(cmd *exec.Cmd, flag string, limit int) *exec.Cmd {
	script := fmt.Sprintf(`ulimit %s %d && exec "$@"`, flag, limit)
	cmd.Path, cmd.Args = "/bin/sh", append([]string{"sh", "-c", script, "sh"}, cmd.Args...)
	return cmd
}

func (h home) must(err error) {
	h.t.Helper()
	if err != nil {
		h.t.Fatal(err)
	}
}

func (h home) put(name, content string) {
	h.t.Helper()
	h.must(os.WriteFile(filepath.Join(h.dir, name), []byte(content), 0o644))
}

// content is that of a file, or empty if there is none.
func (h home) content(name string) string {
	data, _ := os.ReadFile(filepath.Join(h.dir, name))
	return string(data)
}

// holds checks that the folder has these files and no others.
func (h home) holds(want ...string) {
	h.t.Helper()
	entries, err := os.ReadDir(h.dir)
	h.must(err)
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	if slices.Sort(want); !slices.Equal(names, want) {
		h.t.Errorf("the folder holds %q, want %q", names, want)
	}
}

// season is a spreadsheet of one game a day.
func season(games int) string {
	var sheet strings.Builder
	sheet.WriteString("date,Ann,Bob,Dee\n")
	for i := range games {
		fmt.Fprintf(&sheet, "%s,%d,%d,%d\n", time.Date(2020, 1, 1+i, 0, 0, 0, 0, time.UTC).Format(time.DateOnly), i%7, i%11, i%13)
	}
	return sheet.String()
}
