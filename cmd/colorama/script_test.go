package main

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/rogpeppe/go-internal/testscript"
	_ "modernc.org/sqlite"
)

// TestScripts runs the user stories in testdata. In them, "colorama" is a
// command that must succeed, and "illegal" and "unclear" are the same with the
// exit statuses 1 and 2. "json PATH VALUE" checks the last line printed,
// and "later 6h" lets time pass.
func TestScripts(t *testing.T) {
	testscript.RunT(quiet{t}, testscript.Params{
		Dir: "testdata", RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Vars = append(env.Vars, environment(env.WorkDir)...)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"colorama": exits(0), "illegal": exits(1), "unclear": exits(2), "json": checkJSON, "later": later,
		},
	})
}

// quiet keeps go test -v from printing all the output of a script that passes.
type quiet struct{ *testing.T }

func (quiet) Verbose() bool { return false }

func (q quiet) Run(name string, f func(testscript.T)) {
	q.T.Run(name, func(t *testing.T) { f(quiet{t}) })
}

// exits runs the program, and holds it to what is promised of every command:
// a refusal stores nothing, text fits 80 columns and has no colour in a pipe,
// JSON is an object to a line, and advice works.
func exits(want int) func(*testscript.TestScript, bool, []string) {
	return func(ts *testscript.TestScript, _ bool, args []string) {
		before, _ := os.ReadFile(ts.Getenv("COLORAMA_DB"))
		status := 0
		if exit, ok := errors.AsType[*exec.ExitError](ts.Exec(binary, args...)); ok {
			status = exit.ExitCode()
		}
		if status != want {
			ts.Fatalf("exit %d, want %d", status, want)
		}
		if after, _ := os.ReadFile(ts.Getenv("COLORAMA_DB")); want != 0 && args[0] != "table" && !bytes.Equal(before, after) {
			ts.Fatalf("a refusal changed the database")
		}
		stdout := ts.ReadFile("stdout")
		if slices.Contains(args, "--json") && (ts.ReadFile("stderr") != "" || args[0] != "table" && strings.Count(stdout, "\n") != 1) {
			ts.Fatalf("--json printed more or less than one line")
		}
		for line := range strings.Lines(stdout + ts.ReadFile("stderr")) {
			data := json.Valid([]byte(line)) || slices.Contains([]string{"export", "completion", "__complete"}, args[0])
			data = data || strings.HasPrefix(strings.TrimSpace(line), "colorama ") // a command is never broken, so that it can be copied
			long := utf8.RuneCountInString(strings.ReplaceAll(line, ts.Getenv("WORK"), "")) > 80+len("\n")
			if !data && long || strings.Contains(line, "\x1b") {
				ts.Fatalf("too wide, or coloured: %q", line)
			}
		}
		if !testing.Short() {
			followAdvice(ts, args)
		}
	}
}

// later moves the games' times at the table into the past, since the program's clock is the real one.
func later(ts *testscript.TestScript, _ bool, args []string) {
	passed, err := time.ParseDuration(args[0])
	ts.Check(err)
	file, err := sql.Open("sqlite", ts.Getenv("COLORAMA_DB"))
	ts.Check(err)
	for _, moment := range []string{"chosen", "touched", "opened", "closed"} {
		_, err := file.Exec(fmt.Sprintf("UPDATE games SET %[1]s = %[1]s - ? WHERE %[1]s > 0", moment), passed.Nanoseconds())
		ts.Check(err)
	}
	ts.Check(file.Close())
}

// checkJSON compares a path such as players.total with a value, as compact JSON
// without its quotes. A name applies to every item of a list, and a number picks one.
func checkJSON(ts *testscript.TestScript, _ bool, args []string) {
	lines := strings.Split(strings.TrimSpace(ts.ReadFile("stdout")), "\n")
	var value any
	ts.Check(json.Unmarshal([]byte(lines[len(lines)-1]), &value))
	for key := range strings.SplitSeq(args[0], ".") {
		value = pick(ts, value, key)
	}
	got, err := json.Marshal(value)
	ts.Check(err)
	if got, want := strings.ReplaceAll(string(got), `"`, ""), strings.Join(args[1:], " "); got != want {
		ts.Fatalf("%s is %s, want %s", args[0], got, want)
	}
}

func pick(ts *testscript.TestScript, value any, key string) any {
	switch value := value.(type) {
	case map[string]any:
		if item, ok := value[key]; ok {
			return item
		}
	case []any:
		picked := []any{}
		for i, item := range value {
			if key == fmt.Sprint(i) {
				return item
			}
			if _, isObject := item.(map[string]any); isObject && strings.Trim(key, "0123456789") != "" {
				picked = append(picked, pick(ts, item, key))
			}
		}
		return picked
	}
	ts.Fatalf("there is no %s in %v", key, value)
	return nil
}
