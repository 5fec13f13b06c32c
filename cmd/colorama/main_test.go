package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// binary is the program under test, built once from this checkout.
var binary string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "colorama")
	if err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(dir) }()
	if binary = filepath.Join(dir, "colorama"); runtime.GOOS == "windows" {
		binary += ".exe"
	}
	if out, err := exec.Command("go", "build", "-buildvcs=false", "-o", binary, ".").CombinedOutput(); err != nil {
		panic(fmt.Sprintf("go build: %v\n%s", err, out))
	}
	m.Run()
}

// environment keeps the program inside a folder, away from the user's own league and settings.
func environment(dir string) []string {
	return []string{
		"PATH=" + filepath.Dir(binary) + string(os.PathListSeparator) + os.Getenv("PATH"),
		"HOME=" + dir, "TERM=xterm", "COLORAMA_DB=" + filepath.Join(dir, "league.db"),
		"XDG_DATA_HOME=" + filepath.Join(dir, "data"), "XDG_CONFIG_HOME=" + filepath.Join(dir, "config"),
		"XDG_STATE_HOME=" + filepath.Join(dir, "state"),
	}
}

// A home is one user's machine, with nothing on it yet.
type home struct {
	t   *testing.T
	dir string
}

func newHome(t *testing.T) home { return home{t, t.TempDir()} }

// db is the path of the database.
func (h home) db() string { return filepath.Join(h.dir, "league.db") }

// command is the program, ready to be started.
func (h home) command(args ...string) *exec.Cmd {
	cmd := exec.Command(binary, args...)
	cmd.Dir, cmd.Env = h.dir, environment(h.dir)
	return cmd
}

// An outcome is how a command ended.
type outcome struct {
	stdout, stderr string
	status         int
}

// finish runs a command to its end.
func (h home) finish(cmd *exec.Cmd) outcome {
	h.t.Helper()
	var stdout, stderr bytes.Buffer
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Run(); cmd.ProcessState == nil {
		h.t.Fatal(err)
	}
	return outcome{stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()}
}

// try runs a command that may fail.
func (h home) try(args ...string) outcome {
	h.t.Helper()
	return h.finish(h.command(args...))
}

// run runs a line of words that must succeed, and returns its output.
func (h home) run(line string) string {
	h.t.Helper()
	o := h.try(strings.Fields(line)...)
	if o.status != 0 {
		h.t.Fatalf("%s: exit %d\n%s%s", line, o.status, o.stdout, o.stderr)
	}
	return o.stdout
}

// pipe runs lines through the table.
func (h home) pipe(lines string, flags ...string) outcome {
	h.t.Helper()
	cmd := h.command(append([]string{"table"}, flags...)...)
	cmd.Stdin = strings.NewReader(lines)
	return h.finish(cmd)
}

// entries lists the text of the current game's entries.
func (h home) entries() (texts []string) {
	h.t.Helper()
	var game struct{ Entries []struct{ Text string } }
	if err := json.Unmarshal([]byte(h.run("show --json")), &game); err != nil {
		h.t.Fatal(err)
	}
	for _, entry := range game.Entries {
		texts = append(texts, entry.Text)
	}
	return texts
}

func (h home) wantEntries(want ...string) {
	h.t.Helper()
	if got := h.entries(); !slices.Equal(got, want) {
		h.t.Errorf("the entries are %q, want %q", got, want)
	}
}
