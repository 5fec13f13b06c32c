//go:build unix

package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// withRoom makes the disk seem full to a command once a file is of some size.
func withRoom(cmd *exec.Cmd, size int) *exec.Cmd { return limited(cmd, "-f", size/512) }

func TestFullDisk(t *testing.T) {
	h := club(t)
	h.put("season.csv", season(500))
	before, size := h.state(), len(h.content("league.db"))
	// The room runs out in the journal, or in the file itself, or as it grows.
	for _, room := range []int{0, pageSize, 8 * pageSize} {
		for _, line := range []string{"score Ann=5 Bob=5 Cy=5", "amend 1 Bob left 3", "undo"} {
			h.refuses(withRoom(h.line(line), room), "disk is full")
			if h.state() != before {
				t.Fatalf("%s, with room for %d bytes, changed the database", line, room)
			}
		}
	}
	h.refuses(withRoom(h.line("import season.csv"), size), "disk is full")
	if h.state() != before {
		t.Fatal("the import changed the database")
	}
	if o := h.finish(withRoom(h.line("standings"), 0)); o.status != 0 {
		t.Errorf("reading needs room: %+v", o)
	}
	h.run("import season.csv")
}

func TestFullDiskAtTheFirstWrite(t *testing.T) {
	for _, room := range []int{0, 512, 8192} {
		h := faultHome(t)
		h.refuses(withRoom(h.line("score Ann=5 Bob=10"), room), "disk is full")
		h.run("score Ann=15 Bob=20")
		if entries := h.entries(); len(entries) != 1 {
			t.Errorf("with room for %d bytes: entries %q, want only the second", room, entries)
		}
	}
}

// copies are the commands that write a file, and a name for each to write.
var copies = []string{"export out.json", "export out.csv", "export out.xlsx", "backup out.db", "report out.html"}

func TestFullDiskLeavesNoHalfCopy(t *testing.T) {
	h := club(t)
	h.put("season.csv", season(100))
	h.run("import season.csv")
	h.unharmed()
	for _, line := range copies {
		_, name, _ := strings.Cut(line, " ")
		explanation := "Cannot write " + name
		if name == "out.db" {
			explanation = "backup cannot be written"
		}
		h.refuses(withRoom(h.line(line), 2048), explanation)
		h.holds("league.db", "season.csv")

		h.put(name, "last week's")
		h.refuses(withRoom(h.line(line+" --force"), 2048), explanation)
		if h.content(name) != "last week's" {
			t.Errorf("%s spoilt the older file", line)
		}
		h.must(os.Remove(filepath.Join(h.dir, name)))
	}
}

// asUser makes a command heed permissions, which root does not.
func (h home) asUser(cmd *exec.Cmd) *exec.Cmd {
	const nobody = 65534
	if os.Geteuid() == 0 {
		h.must(os.Chmod(filepath.Dir(binary), 0o755))
		h.must(os.Chmod(filepath.Dir(h.dir), 0o755))
		cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	}
	return cmd
}

// permit sets the permissions of the folder and the database until the test ends.
func (h home) permit(folder, file os.FileMode) {
	h.must(os.Chmod(h.db(), file))
	h.must(os.Chmod(h.dir, folder))
	h.t.Cleanup(func() {
		h.must(os.Chmod(h.dir, 0o755))
		h.must(os.Chmod(h.db(), 0o644))
	})
}

func TestReadOnly(t *testing.T) {
	for name, mode := range map[string]struct{ folder, file os.FileMode }{
		"file": {0o777, 0o444}, "folder": {0o555, 0o666}, "both": {0o555, 0o444},
	} {
		t.Run(name, func(t *testing.T) {
			h := club(t)
			h.put("season.csv", season(3))
			h.unharmed()
			h.permit(mode.folder, mode.file)
			for _, line := range []string{"score Ann=5 Bob=5 Cy=5", "amend 1 Bob left 3", "import season.csv", "league new club"} {
				h.refuses(h.asUser(h.line(line)), "is read-only")
			}
			for _, line := range []string{"show", "standings", "export", "verify", "check 8 9"} {
				if o := h.finish(h.asUser(h.line(line))); o.status != 0 {
					t.Errorf("%s only reads, but: %+v", line, o)
				}
			}
			h.holds("league.db", "season.csv")
		})
	}
}

func TestNoNewFileInAReadOnlyFolder(t *testing.T) {
	h := club(t)
	h.permit(0o555, 0o444)
	for _, line := range copies {
		h.refuses(h.asUser(h.line(line)), "permission denied")
	}
	h.refuses(h.asUser(h.line("score Ann=5 Bob=5 --db new.db")), "new.db cannot be opened")
	h.refuses(h.asUser(h.line("score Ann=5 Bob=5 --db sub/new.db")), "new.db cannot be opened")
	h.holds("league.db")
}

func TestUnreadableFileIsNotAnEmptyLeague(t *testing.T) {
	h := club(t)
	h.permit(0o777, 0)
	for _, line := range append([]string{"standings", "score Ann=5 Bob=5"}, copies...) {
		h.refuses(h.asUser(h.line(line)), "cannot be opened")
	}
	h.holds("league.db")
}

func TestClosedPipe(t *testing.T) {
	h := club(t)
	// unheard runs a command whose output nobody reads, and returns its complaint.
	unheard := func(line, input string) string {
		r, w, err := os.Pipe()
		h.must(err)
		h.must(r.Close())
		var stderr bytes.Buffer
		cmd := h.line(line)
		cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), w, &stderr
		if err := cmd.Run(); cmd.ProcessState.ExitCode() != 2 || strings.Count(stderr.String(), "broken pipe") != 1 {
			t.Errorf("%s: %v, want exit 2 and one explanation\n%s", line, err, &stderr)
		}
		h.must(w.Close())
		return strings.Join(strings.Fields(stderr.String()), " ")
	}
	for _, line := range []string{"standings", "show --json", "export", "export --format xlsx", "rules", "--help", "completion bash"} {
		unheard(line, "")
	}
	// The hand is in, and whoever is not told so will score it again.
	if said := unheard("score Ann=5 Bob=5 Cy=5", ""); !strings.Contains(said, "was carried out") {
		t.Errorf("score said %q", said)
	}
	unheard("table", "Ann=10 Bob=10 Cy=10\nAnn=15 Bob=15 Cy=15\n")
	if entries := h.entries(); len(entries) != 3 {
		t.Errorf("entries %q, want the table to have stopped after its first line", entries)
	}
}

func TestAnOldFileIsReadWithoutRoomToMigrateIt(t *testing.T) {
	h := oldClub(t)
	file := h.content("league.db")
	for _, room := range []int{0, len(file)} {
		if o := h.finish(withRoom(h.line("standings"), room)); o.status != 0 || !strings.Contains(o.stdout, "Cyril") {
			t.Errorf("with room for %d bytes: %+v", room, o)
		}
	}
	h.refuses(withRoom(h.line("result Ann=1 Bob=2"), 0), "No safety copy")
	if h.holds("league.db"); h.content("league.db") != file {
		t.Error("the file was changed")
	}
}
