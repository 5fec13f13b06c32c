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

// A Loop runs an evening's lines.
type Loop struct {
	// Run runs a line, or reports why it could not be cut into arguments. It
	// returns the exit status, and whether there is any point in going on.
	Run      func(args []string, unreadable error) (status int, more bool)
	Complete Completer
	// Label gives the text of each prompt, and Hint answers a first Ctrl-C.
	Label func() string
	Hint  func()
	// History is the file that keeps the lines typed.
	History string
}

// line runs one line, unless it is blank, a comment or the last.
func (l Loop) line(line string) (status int, more bool) {
	switch line = strings.TrimSpace(line); {
	case line == "" || strings.HasPrefix(line, "#"):
		return 0, true
	case strings.EqualFold(line, "quit") || strings.EqualFold(line, "exit"):
		return 0, false
	}
	return l.Run(score.Split(line))
}

// Script runs every line, and returns the worst status.
func (l Loop) Script(r io.Reader) (worst int, err error) {
	lines := bufio.NewReaderSize(newlines{transform.NewReader(r, unicode.BOMOverride(transform.Nop))}, maxLine)
	for more := true; more && err == nil; {
		var (
			line   []byte
			status int
		)
		if line, err = lines.ReadSlice('\n'); errors.Is(err, bufio.ErrBufferFull) {
			status, more = l.Run(nil, score.Unclear("That line is too long.").Try("An entry has at most %d words.", score.MaxWords))
			for skipped := maxLine; more && errors.Is(err, bufio.ErrBufferFull); skipped += maxLine {
				if skipped >= endless {
					return max(worst, status), nil
				}
				_, err = lines.ReadSlice('\n')
			}
		} else {
			status, more = l.line(string(line))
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

// Interact prompts for lines until it is told to stop. A backslash carries a line
// on to the next, and Ctrl-C clears it or, pressed twice, leaves.
func (l Loop) Interact(terminal *Terminal) error {
	l.recall(terminal)
	for interrupted := false; ; {
		line, err := terminal.Ask(l.Label(), l.Complete)
		for err == nil && (strings.HasSuffix(line, ` \`) || strings.HasSuffix(line, `,\`)) {
			var more string
			more, err = terminal.Ask("... ", nil)
			line = strings.TrimSuffix(line, `\`) + more
		}
		switch {
		case errors.Is(err, ErrInterrupted) && !interrupted:
			interrupted = true
			l.Hint()
			continue
		case errors.Is(err, ErrInterrupted) || errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		}
		interrupted = false
		terminal.Remember(line)
		l.save(terminal)
		if _, more := l.line(line); !more {
			return nil
		}
	}
}

// recall and save keep the history. It is a convenience, so an evening goes
// on without it if its file cannot be used.
func (l Loop) recall(terminal *Terminal) {
	if history, err := os.ReadFile(l.History); err == nil {
		_, _ = terminal.open().ReadHistory(bytes.NewReader(history))
	}
}

func (l Loop) save(terminal *Terminal) {
	var history bytes.Buffer
	if _, err := terminal.open().WriteHistory(&history); err == nil && os.MkdirAll(filepath.Dir(l.History), 0o700) == nil {
		_ = os.WriteFile(l.History, history.Bytes(), 0o600)
	}
}
