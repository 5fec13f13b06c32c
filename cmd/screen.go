package cmd

import (
	"os"
	"runtime"

	"golang.org/x/term"

	"github.com/colorama/colorama/cmd/internal/text"
)

// screenOf is a blank screen as large as a file's terminal, or of the usual size
// if it has none.
func (a *app) screenOf(f *os.File) *text.Screen {
	s := &text.Screen{Width: text.Width, Height: text.Height, AtPrompt: a.atPrompt(), Spell: a.spell}
	if columns, rows, err := term.GetSize(int(f.Fd())); err == nil && columns > 0 {
		s.Width, s.Height = max(columns, text.LeastWidth), max(rows, text.Height)
	}
	s.Colour = isTerminal(f) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
	s.Backslash = isTerminal(f) && (s.AtPrompt || runtime.GOOS != "windows")
	return s
}
