package prompt

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/colorama/colorama/score"
)

const (
	// maxLine is the longest line that a script may have, in bytes.
	maxLine = 1 << 20
	// endless is how far the end of a longer one is looked for, before the script is given up.
	endless = 256 << 20
)

// A Table runs an evening's lines.
type Table struct {
	// Run runs a line, or reports why it could not be cut into arguments. It
	// returns the exit status, and whether there is any point in going on.
	Run      func(args []string, unreadable error) (status int, more bool)
	Complete Completer
	// History is the file that keeps the lines typed.
	History string
}

// line runs one line, unless it is blank, a comment or the last.
func (t Table) line(line string) (status int, more bool) {
	switch line = strings.TrimSpace(line); {
	case line == "" || strings.HasPrefix(line, "#"):
		return 0, true
	case strings.EqualFold(line, "quit") || strings.EqualFold(line, "exit"):
		return 0, false
	}
	return t.Run(score.Split(line))
}

// Script runs every line, and returns the worst status.
func (t Table) Script(r io.Reader) (worst int, err error) {
	lines := bufio.NewReaderSize(newlines{transform.NewReader(r, unicode.BOMOverride(transform.Nop))}, maxLine)
	for more := true; more && err == nil; {
		var (
			line   []byte
			status int
		)
		if line, err = lines.ReadSlice('\n'); errors.Is(err, bufio.ErrBufferFull) {
			status, more = t.Run(nil, score.Unclear("That line is too long.").Try("An entry has at most %d words.", score.MaxWords))
			for skipped := maxLine; more && errors.Is(err, bufio.ErrBufferFull); skipped += maxLine {
				if skipped >= endless {
					return max(worst, status), nil
				}
				_, err = lines.ReadSlice('\n')
			}
		} else {
			status, more = t.line(string(line))
		}
		worst = max(worst, status)
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return worst, err
}

// newlines lets a carriage return end a line. The blank line that this makes of
// a Windows line end is skipped like any other.
type newlines struct{ io.Reader }

func (r newlines) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	for i, b := range p[:n] {
		if b == '\r' {
			p[i] = '\n'
		}
	}
	return n, err
}

// Sit prompts for lines until it is told to stop. A refused line comes back to
// be edited, and Ctrl-C clears the line or, pressed twice, leaves.
func (t Table) Sit(terminal *Terminal, hint func()) error {
	t.recall(terminal)
	draft, interrupted := "", false
	for {
		_, _ = os.Stdout.WriteString("\n") // if that fails, so does the prompt
		line, err := terminal.Ask("colorama> ", draft, t.Complete)
		switch draft = ""; {
		case errors.Is(err, ErrInterrupted) && !interrupted:
			interrupted = true
			hint()
			continue
		case errors.Is(err, ErrInterrupted) || errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		}
		interrupted = false
		t.remember(terminal)
		status, more := t.line(line)
		if !more {
			return nil
		}
		if status != 0 {
			draft = line
		}
	}
}

// recall and remember keep the history. It is a convenience, so an evening goes
// on without it if its file cannot be used.
func (t Table) recall(terminal *Terminal) {
	if history, err := os.ReadFile(t.History); err == nil {
		_, _ = terminal.open().ReadHistory(bytes.NewReader(history))
	}
}

func (t Table) remember(terminal *Terminal) {
	var history bytes.Buffer
	if _, err := terminal.open().WriteHistory(&history); err == nil && os.MkdirAll(filepath.Dir(t.History), 0o700) == nil {
		_ = os.WriteFile(t.History, history.Bytes(), 0o600)
	}
}
