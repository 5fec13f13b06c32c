//go:build unix

package main

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const (
	mib     = 1 << 20
	maxFile = 256 * mib
	// memory is what a refusal may take. It counts what is only reserved, which is
	// over 100 MiB from the start, so it has no room for a file at the limit.
	memory = 320 * mib
)

// within caps a command's memory, and its threads, whose stacks count towards that.
func within(cmd *exec.Cmd, memory int) *exec.Cmd {
	cmd.Env = append(cmd.Env, "GOMAXPROCS=2")
	return limited(cmd, "-d", memory/1024)
}

// An endless reader repeats one byte.
type endless byte

func (e endless) Read(p []byte) (int, error) {
	return copy(p, bytes.Repeat([]byte{byte(e)}, len(p))), nil
}

func TestLimitsOnWords(t *testing.T) {
	h := club(t)
	h.run("new pad Dee Eve")
	h.unharmed()
	name := strings.Repeat("é", 61)
	h.put("score.csv", "Ann,Bob\n1000000000,1\n")
	h.put("name.csv", "Ann,"+name+"\n1,2\n")
	h.put("config.toml", "[colorama]\ntarget = 1000000000\n")
	for explanation, lines := range map[string][]string{
		"billion": {
			"score Dee 1000000000 Eve 0", "score Dee=0 Eve=-1000000000", "score Dee " + strings.Repeat("9", 50_000) + " Eve 0",
			"score Fay joins at 1000000000", "amend 1 --id 1 Ann=1000000000", "amend 1 --id 1 Ann laid 1000000000 out",
			"result Ann=1000000000 Bob=1", "import score.csv",
			"chips 1000000000y", "chips 5y --split 1000000000", "history --limit 1000000000",
		},
		"to 999999999": {"new Ann Bob --target 1000000000", "new Ann Bob --config config.toml"},
		"1000 words": {
			"score Dee" + strings.Repeat(" 1", 1000), "score Dee" + strings.Repeat(" 1", 50_000),
			"amend 1 --id 1 Ann" + strings.Repeat(" 1", 1000), "score " + strings.Repeat("8+9+", 25_000),
		},
		"72": {"hint" + strings.Repeat(" 1", 73), "hint" + strings.Repeat(" 1", 40) + " --pile" + strings.Repeat(" 2", 33)},
		"60 characters": {
			"new Ann " + name, "result Ann=1 " + name + "=2", "score " + name + " joins",
			"league new " + name, "player rename Ann " + name, "import name.csv", "new pad Ann Bob --title " + name,
		},
	} {
		for _, line := range lines {
			h.refuses(within(h.line(line), memory), explanation)
		}
	}
}

func TestJustInsideTheLimits(t *testing.T) {
	h := newHome(t)
	name := strings.Repeat("é", 60)
	for _, line := range []string{
		"hint" + strings.Repeat(" 1 2 3 4 5 6 7 8 9 10 11 12", 6),
		"new pad Ann " + name, "score Ann 999999999 " + name + " -999999999",
		"new fundex Ann Bob", "score" + strings.Repeat(" Ann pass", 500),
	} {
		if o := h.finish(within(h.line(line), memory)); o.status != 0 {
			t.Errorf("%.80s: %+v", line, o)
		}
	}
}

func TestFileAtTheLimitIsNotRead(t *testing.T) {
	h := newHome(t)
	for _, name := range []string{"big.csv", "big.json", "big.xlsx"} {
		h.put(name, "")
		h.must(os.Truncate(filepath.Join(h.dir, name), maxFile))
		h.refuses(within(h.line("import "+name), memory), "256 MiB")
	}
	h.holds("big.csv", "big.json", "big.xlsx")
}

func TestSheetPastALimitIsRefusedInLittleMemory(t *testing.T) {
	if testing.Short() {
		t.Skip("writes two files of 80 MB")
	}
	t.Parallel()
	h := newHome(t)
	var rows strings.Builder
	for i := range 2_000_000 {
		fmt.Fprintf(&rows, "2026-05-01,%d,Player number %d,5\n", i/4, i)
	}
	for explanation, sheet := range map[string]string{
		"2,000,000 rows":   "date,match,player,score\n" + rows.String(),
		"20,000,000 cells": "Ann,Bob\n" + strings.Repeat(strings.Repeat("123,", 40)+"\n", 500_000),
	} {
		h.put("big.csv", sheet)
		h.refuses(within(h.line("import big.csv"), memory), explanation)
	}
	h.holds("big.csv")
}

func TestEndlessImport(t *testing.T) {
	h := newHome(t)
	cmd := within(h.line("import -"), memory+maxFile) // a pipe tells its length only by being read
	cmd.Stdin = endless('1')
	h.refuses(cmd, "256 MiB")
	h.holds()
}

func TestEndlessLineAtTheTable(t *testing.T) {
	h := newHome(t)
	cmd := within(h.line("table"), memory)
	cmd.Stdin = endless('1')
	h.refuses(cmd, "too long")
	h.holds()
}

func TestTableGoesOnAfterALongLine(t *testing.T) {
	h := newHome(t)
	o := h.pipe(strings.Repeat("8 9 ", mib)+"\nAnn=5 Bob=10\n", "--json")
	if o.status != 2 || strings.Count(o.stdout, "\n") != 2 || !strings.HasPrefix(o.stdout, `{"error":`) || len(h.entries()) != 1 {
		t.Errorf("want a refusal and then a hand, not %+v", o)
	}
}

func TestSmallWorkbookThatUnpacksHuge(t *testing.T) {
	h := club(t)
	h.run("export real.xlsx")
	h.unharmed()
	const sheet, text = "xl/worksheets/sheet1.xml", `<worksheet><sheetData><row><c t="inlineStr"><is><t>`
	h.put("huge.xlsx", h.repack(sheet, text+strings.Repeat("A", 64*mib), 0))
	h.refuses(within(h.line("import huge.xlsx"), memory), "too large")

	// With ballast, these are no more tightly packed than a workbook may be.
	const size = 24 * mib
	for _, c := range []struct{ part, start, repeated string }{
		{sheet, text, "A"},
		{sheet, "<worksheet>", "<a>"},
		{sheet, "<worksheet ", `a="" `},
		{"xl/workbook.xml", "<workbook><sheets>", "<sheet/>"},
	} {
		h.put("dense.xlsx", h.repack(c.part, c.start+strings.Repeat(c.repeated, size/len(c.repeated)), size/100))
		h.refuses(within(h.line("import dense.xlsx"), memory), "damaged")
	}
}

// repack is real.xlsx with one part replaced, and some bytes added that are not packed.
func (h home) repack(name, content string, ballast int) string {
	honest, err := zip.OpenReader(filepath.Join(h.dir, "real.xlsx"))
	h.must(err)
	defer func() { h.must(honest.Close()) }()
	var packed strings.Builder
	workbook := zip.NewWriter(&packed)
	add := func(name string, method uint16, content string) {
		part, err := workbook.CreateHeader(&zip.FileHeader{Name: name, Method: method})
		h.must(err)
		_, err = io.WriteString(part, content)
		h.must(err)
	}
	add(name, zip.Deflate, content)
	add("ballast", zip.Store, strings.Repeat(" ", ballast))
	for _, part := range honest.File {
		if part.Name != name {
			h.must(workbook.Copy(part))
		}
	}
	h.must(workbook.Close())
	return packed.String()
}

func TestFilesOfNothingButBrackets(t *testing.T) {
	h := newHome(t)
	h.put("empty.json", `{"plays":[`+strings.Repeat("{},", 4*mib)+"{}]}")
	h.put("deep.json", `{"plays":`+strings.Repeat("[", 8*mib))
	h.put("deep.toml", "a = "+strings.Repeat("[", 8*mib))
	h.refuses(within(h.line("import empty.json"), memory), "empty records")
	h.refuses(within(h.line("import deep.json"), memory), "JSON cannot be used")
	h.refuses(within(h.line("standings --config deep.toml"), memory), "too large")
}
