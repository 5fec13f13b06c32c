package main

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestServeStartsAndStops(t *testing.T) {
	h := newHome(t)
	plain := h.serve()
	address := parseAddress(t, plain.first)
	if !regexp.MustCompile(`^http://127\.0\.0\.1:\d+/[a-z0-9]{10}$`).MatchString(plain.first) {
		t.Errorf("serving at %s", plain.first)
	}
	if o := h.try("serve", "--new-address", "--port", address.Port()); o.status != 2 || o.stdout != "" || !strings.Contains(o.stderr, "port "+address.Port()) {
		t.Errorf("on a busy port: %+v", o)
	}
	follow(t, plain.first).until("Ready when you are")
	plain.stop(t, os.Interrupt)
	if _, err := os.Stat(h.db()); err == nil {
		t.Error("serve made the database")
	}

	asJSON := h.serve("--json").api(t)
	if parseAddress(t, asJSON.URL).Path != address.Path || strings.Contains(asJSON.first, "scoreUrl") {
		t.Errorf("with --json, after %s: %s", plain.first, asJSON.first)
	}
	if rest := asJSON.stop(t, syscall.SIGTERM); rest != "" {
		t.Errorf("after the JSON: %s", rest)
	}
}

// paths are the parts of the two addresses that do not depend on the port.
func (a api) paths() [2]string {
	return [2]string{parseAddress(a.t, a.URL).Path, parseAddress(a.t, a.ScoreURL).Path}
}

func TestAddressesLastUntilTheyAreRevoked(t *testing.T) {
	h := newHome(t)
	h.run("new Ann Bob")
	first := h.scoring()
	kept := first.paths()
	if !regexp.MustCompile(`^/[a-z0-9]{26}/$`).MatchString(kept[1]) {
		t.Errorf("the scoring address is %s", first.ScoreURL)
	}
	if again := h.scoring("--db", "./elsewhere/../league.db").paths(); again != kept {
		t.Errorf("%v became %v", kept, again)
	}
	if other := h.scoring("--db", "other.db").paths(); other[0] == kept[0] || other[1] == kept[1] {
		t.Errorf("two databases have %v and %v", kept, other)
	}
	watchOnly := h.serve("--json").api(t)
	first.want(404, "GET", strings.TrimSuffix(watchOnly.URL, kept[0])+kept[1]+"api/games", "")

	public := h.content("league.db") + h.run("export --format json")
	for _, path := range kept {
		if strings.Contains(public, strings.Trim(path, "/")) {
			t.Errorf("%s is in the database or its export", path)
		}
	}
	if shown := first.want(200, "GET", first.URL, "").raw + follow(t, first.URL).until("Ann"); strings.Contains(shown, strings.Trim(kept[1], "/")) {
		t.Error("the scoreboard gives the scoring address away")
	}

	if fresh := h.scoring("--new-address").paths(); fresh[0] == kept[0] || fresh[1] == kept[1] {
		t.Errorf("--new-address left %v as %v", kept, fresh)
	}
	first.want(404, "GET", first.URL, "")
	first.want(404, "GET", first.ScoreURL+"api/games", "")
}

func TestTheScoringAddressLapsesAfterADayUnused(t *testing.T) {
	h := newHome(t)
	a := h.scoring()
	files, _ := filepath.Glob(filepath.Join(h.dir, "state", "colorama", "addresses", "*"))
	wait := func(hours time.Duration) {
		for _, file := range files {
			info, err := os.Stat(file)
			h.must(err)
			if info.Mode().Perm() != 0o600 && runtime.GOOS != "windows" {
				t.Errorf("%s has mode %v", file, info.Mode())
			}
			h.must(os.Chtimes(file, time.Time{}, info.ModTime().Add(-hours*time.Hour)))
		}
	}
	for range 3 {
		wait(23)
		a.games()
	}
	wait(25)
	a.want(404, "GET", a.ScoreURL+"api/games", "")
	a.want(200, "GET", a.URL, "")
	if was, now := a.paths(), h.scoring().paths(); now[0] != was[0] || now[1] == was[1] {
		t.Errorf("after a day %v became %v", was, now)
	}
}

func TestAnAddressThatCannotBeKeptStillWorks(t *testing.T) {
	h := newHome(t)
	h.put("state", "a file, where the folder should be")
	a := h.scoring()
	if a.games(); !strings.Contains(a.first, "different next time") {
		t.Errorf("no note in %s", a.first)
	}
}

func TestViewersFollowTheFile(t *testing.T) {
	h := newHome(t)
	a := h.scoring()
	viewers := []viewer{follow(t, a.URL), follow(t, a.URL)}
	for _, step := range [][2]string{
		{"score Ann=15 Bob=-20", "185 to go"}, {"backup safe.db", ""}, {"undo", "200 to go"},
		{"league new spring", ""}, {"league use spring", "Ready when you are"}, {"restore safe.db --yes", "185 to go"},
	} {
		h.run(step[0])
		for _, v := range viewers {
			if step[1] != "" {
				v.until(step[1])
			}
		}
	}
}

func TestANamedLeagueIsFollowedThroughARename(t *testing.T) {
	h := newHome(t)
	h.run("new pad Ann Bob")
	a := h.scoring("--league", "home")
	v := follow(t, a.URL)
	h.run("league rename home family")
	h.run("league new home")
	v.until("family")
	a.post(200, a.games()[0], "entries", sent{Words: "Ann 17 Bob 4"})
	v.until("+17")
}

func TestAFileThatIsSpoiltAndThenReplaced(t *testing.T) {
	h := newHome(t)
	h.run("new pad Ann Bob")
	h.run("new pad Cy Dee --db other.db")
	var warnings bytes.Buffer
	cmd := h.line("serve --port 0 --score --json")
	cmd.Stderr = &warnings
	a := serving(t, cmd).api(t)
	game, v := a.games()[0], follow(t, a.URL)

	h.put("league.db", strings.Repeat("not a database ", 99))
	if frame := v.until("cannot be read"); !strings.Contains(frame, "Ann deals next.") {
		t.Errorf("the old scores are gone from %s", frame)
	}
	for _, failed := range []answered{a.post(500, game, "entries", sent{Words: "Ann 1 Bob 2"}), a.want(500, "GET", a.ScoreURL+"api/games", "")} {
		if failed.Error == "" || strings.Contains(failed.raw, "league.db") {
			t.Errorf("a failure is answered with %s", failed.raw)
		}
	}
	if err := os.Rename(filepath.Join(h.dir, "other.db"), h.db()); err != nil {
		t.Skipf("this system does not replace an open file: %v", err)
	}
	if frame := v.until("Cy deals next."); strings.Contains(frame, "cannot be read") {
		t.Errorf("the trouble is still in %s", frame)
	}
	if a.stop(t, os.Interrupt); strings.Count(warnings.String(), "keeps trying") != 1 || !strings.Contains(warnings.String(), "league.db") {
		t.Errorf("the terminal should be told once, and reads:\n%s", &warnings)
	}
}

func TestServeAtThePromptRunsUntilItCloses(t *testing.T) {
	h := newHome(t)
	cmd := h.line("table --json")
	keys, err := cmd.StdinPipe()
	h.must(err)
	typed := func(line string) {
		_, err := fmt.Fprintln(keys, line)
		h.must(err)
	}
	typed("serve --score --port 0")
	a := serving(t, cmd).api(t)
	v := follow(t, a.URL)
	typed("new pad Ann Bob")
	v.until("Ann deals next.")
	a.post(200, a.games()[0], "entries", sent{Words: "Ann 17 Bob 4"})
	typed("Ann 1 Bob 25")
	v.until("+25")

	h.must(keys.Close())
	_, _ = io.Copy(io.Discard, a.rest)
	h.must(a.Wait())
	h.wantEntries("Ann=17 Bob=4", "Ann=1 Bob=25")
}
