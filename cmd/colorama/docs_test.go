package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/colorama/colorama/cmd"
	"github.com/colorama/colorama/score"
)

func manual(t *testing.T) (pages []string) {
	t.Helper()
	for _, pattern := range []string{"../../README.md", "../../docs/*.md", "../../docs/*/*.md"} {
		found, err := filepath.Glob(pattern)
		if err != nil || found == nil {
			t.Fatalf("no pages match %s: %v", pattern, err)
		}
		pages = append(pages, found...)
	}
	return pages
}

func readPage(t *testing.T, page string) string {
	t.Helper()
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r", "")
}

// TestManualExamples runs each page's console blocks in order, on a new machine.
// A command must succeed unless it is marked "# refused", and must print the
// lines shown after it. A block with a title is a file for the commands to use.
func TestManualExamples(t *testing.T) {
	t.Parallel()
	fenced := regexp.MustCompile("(?ms)^```(\\w*)(?: title=(\\S+))?\n(.*?)^```$")
	for _, page := range manual(t) {
		t.Run(strings.TrimPrefix(page, "../../"), func(t *testing.T) {
			h := newHome(t)
			for _, block := range fenced.FindAllStringSubmatch(readPage(t, page), -1) {
				switch language, file, body := block[1], block[2], block[3]; {
				case file != "":
					if err := os.WriteFile(filepath.Join(h.dir, file), []byte(body), 0o600); err != nil {
						t.Fatal(err)
					}
				case language == "console":
					for _, example := range strings.Split("\n"+body, "\n$ ")[1:] {
						h.runExample(example)
					}
				}
			}
		})
	}
}

func (h home) runExample(example string) {
	h.t.Helper()
	line, shown, _ := strings.Cut(example, "\n")
	line, comment, _ := strings.Cut(strings.Replace(line, "go run ./cmd/colorama", "colorama", 1), " # ")
	args, err := score.Split(line)
	if err != nil || args[0] != "colorama" {
		h.t.Fatalf("%s: not a command of ours (%v)", line, err)
	}
	o := h.try(args[1:]...)
	if refused := strings.HasPrefix(comment, "refused"); refused != (o.status != 0) {
		h.t.Fatalf("%s: exit %d\n%s%s", line, o.status, o.stdout, o.stderr)
	}
	date := regexp.MustCompile(`\d{4}-\d\d-\d\d`)
	if !strings.Contains(date.ReplaceAllString(o.stdout+o.stderr, "DATE"), date.ReplaceAllString(strings.TrimSpace(shown), "DATE")) {
		h.t.Errorf("%s printed\n%s%s\nand the page shows\n%s", line, o.stdout, o.stderr, shown)
	}
}

func TestManualLinks(t *testing.T) {
	t.Parallel()
	for _, page := range manual(t) {
		for _, link := range regexp.MustCompile(`\]\(([^)#:]+)[)#]`).FindAllStringSubmatch(readPage(t, page), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), link[1])); err != nil {
				t.Errorf("%s: %v", page, err)
			}
		}
	}
}

func TestEveryCommandHasHelpWithAnExample(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	var check func(*cobra.Command)
	check = func(c *cobra.Command) {
		help := h.run(strings.TrimPrefix(c.CommandPath(), "colorama") + " --help")
		if _, examples, _ := strings.Cut(help, "Examples:"); !strings.Contains(examples, c.CommandPath()) {
			t.Errorf("%s has no example", c.CommandPath())
		}
		for line := range strings.Lines(help) {
			if len([]rune(line)) > 80+len("\n") {
				t.Errorf("%s has a wide line: %s", c.CommandPath(), line)
			}
		}
		for _, child := range c.Commands() {
			check(child)
		}
	}
	check(cmd.NewRoot())
	if _, err := os.Stat(h.db()); err == nil {
		t.Error("help made a database")
	}
}
