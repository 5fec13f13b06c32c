package main

import (
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
)

// suggested matches a command that a message ends in, or gives a line of its own.
var suggested = regexp.MustCompile(`(?m)(?:: |^ *)(colorama [a-z-].*)$`)

// followAdvice types every command that the last one suggested, just as it was
// shown, into a shell. Each is tried in a copy of the story's folder, and must work.
func followAdvice(ts *testscript.TestScript, args []string) {
	stdout, stderr := ts.ReadFile("stdout"), ts.ReadFile("stderr")
	matches := suggested.FindAllStringSubmatch(stdout+stderr, -1)
	if len(matches) == 0 || len(args) == 0 || slices.ContainsFunc(args, printsExamples) {
		return
	}
	work := ts.Getenv("WORK")
	listing := work + ".env" // a story's variables can only be listed by a command of its own
	ts.Check(ts.Exec("sh", "-c", `env > "$0"`, listing))
	env := ts.ReadFile(listing)
	for _, match := range matches {
		if strings.HasPrefix(match[1], "colorama serve") { // it runs until it is stopped
			continue
		}
		trial, err := os.MkdirTemp("", "advice")
		ts.Check(err)
		ts.Defer(func() { _ = os.RemoveAll(trial) })
		ts.Check(exec.Command("cp", "-pPR", work+string(filepath.Separator)+".", trial).Run())
		moved := strings.NewReplacer(work, trial).Replace
		ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
		shell := exec.CommandContext(ctx, "sh", "-c", moved(match[1]))
		shell.Dir, shell.Env = moved(ts.MkAbs(".")), strings.Split(strings.TrimSpace(moved(env)), "\n")
		out, err := shell.CombinedOutput()
		if cancel(); err != nil {
			ts.Fatalf("the advice %q does not work: %v\n%s", match[1], err, out)
		}
	}
	// The story goes on to look at what its own command printed.
	_, _ = io.WriteString(ts.Stdout(), stdout)
	_, _ = io.WriteString(ts.Stderr(), stderr)
}

func printsExamples(arg string) bool {
	return slices.Contains([]string{"help", "--help", "-h", "rules", "completion", "__complete", "--version"}, arg)
}
