// Package text draws the view model for a terminal, in 80 columns. Colour only
// ever repeats what words or signs say.
package text

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/olekukonko/tablewriter/pkg/twwidth"

	"github.com/colorama/colorama/score"
)

// The size of a screen that is not a terminal, and the narrowest that is laid out for.
const (
	Width, Height = 80, 24
	LeastWidth    = 40
)

// A Screen gathers one command's output.
type Screen struct {
	bytes.Buffer
	// Width is the columns that everything fits in, and Height the rows that the answer to an entry does.
	Width, Height int
	Colour        bool
	// AtPrompt is set inside table, where commands are typed without the program's name.
	AtPrompt bool
	// Spell writes an action as the command to type, where this screen is shown.
	Spell func(score.Action) string
}

// A style is the parameters of an ANSI escape.
type style string

const (
	plain  style = ""
	bold   style = "1"
	dim    style = "2"
	red    style = "31"
	green  style = "32"
	yellow style = "33"
	blue   style = "94"
	cyan   style = "36"
	gold   style = "1;33"
)

func (s *Screen) paint(st style, text string) string {
	if !s.Colour || st == plain || text == "" {
		return text
	}
	return "\x1b[" + string(st) + "m" + text + "\x1b[0m"
}

// line prints text that has been laid out and painted.
func (s *Screen) line(text string) {
	s.WriteString(strings.TrimRight(text, " "))
	s.WriteByte('\n')
}

// Gap leaves one blank line, unless nothing has been printed.
func (s *Screen) Gap() {
	if s.Len() > 0 && !bytes.HasSuffix(s.Bytes(), []byte("\n\n")) {
		s.WriteByte('\n')
	}
}

// Say prints a paragraph.
func (s *Screen) Say(format string, args ...any) { s.hang("", plain, fmt.Sprintf(format, args...)) }

// Tip prints a paragraph on what to type next.
func (s *Screen) Tip(format string, args ...any) { s.hang("", dim, fmt.Sprintf(format, args...)) }

// Notes prints what was unlikely, but was recorded.
func (s *Screen) Notes(notes []score.Advice) {
	for _, note := range notes {
		s.advise(s.paint(yellow, "Note:")+" ", plain, note)
	}
}

// Offer prints a tip that leads up to a command.
func (s *Screen) Offer(text string, action score.Action) {
	s.advise("", dim, score.Advice{Text: text, Action: action})
}

// advise prints advice beside a label. Its command ends a line, and is never
// broken, so that it can be copied.
func (s *Screen) advise(label string, st style, advice score.Advice) {
	if advice.Action.Verb == "" {
		s.hang(label, st, advice.Text)
		return
	}
	s.fill(label, st, append(strings.Fields(clean(advice.Text)+":"), clean(s.Spell(advice.Action))))
}

// DryRun says that what has been shown was not stored.
func (s *Screen) DryRun() { s.hang("", bold, "That was a dry run: nothing was recorded.") }

// Verdict prints a yes or a no, and why.
func (s *Screen) Verdict(legal bool, why string) {
	if legal {
		s.hang(s.paint(green, "Yes!")+" ", plain, why)
	} else {
		s.hang(s.paint(red, "No.")+" ", plain, why)
	}
}

// hang prints a paragraph beside a label, with its lines indented to match.
func (s *Screen) hang(label string, st style, text string) {
	s.fill(label, st, units(clean(text), Width-width(label)))
}

func (s *Screen) fill(label string, st style, words []string) {
	indent := width(label)
	for _, words := range wrap(words, Width-indent) {
		s.line(label + s.paint(st, strings.Join(words, " ")))
		label = spaces(indent)
	}
}

// units cuts text where a line may break. What follows a last colon is there to
// be typed, so it stays whole if it can.
func units(text string, room int) []string {
	var tail []string
	if i := strings.LastIndex(text, ": "); i >= 0 && !strings.HasSuffix(text, ".") && width(text[i+2:]) <= room {
		text, tail = text[:i+1], []string{text[i+2:]}
	}
	return append(strings.Fields(text), tail...)
}

// wrap fills lines with words. There is always one line.
func wrap(words []string, room int) (lines [][]string) {
	start, used := 0, -1
	for i, word := range words {
		w := width(word)
		if used+1+w > room && i > start {
			lines, start, used = append(lines, words[start:i]), i, -1
		}
		used += 1 + w
	}
	return append(lines, words[start:])
}

// clean keeps text from steering the terminal.
func clean(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\t':
			return ' '
		case r < ' ' || r > '~' && score.IsControl(r):
			return utf8.RuneError
		}
		return r
	}, text)
}

// width counts the columns that text takes, whatever the locale.
func width(text string) int {
	if !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' }) {
		return len(text)
	}
	return twwidth.WidthWithOptions(text, twwidth.Options{})
}

func spaces(n int) string { return strings.Repeat(" ", max(n, 0)) }

func pad(text string, room int) string { return text + spaces(room-width(text)) }

// clip shortens text that has not been painted.
func clip[S ~string](text S, room int) string {
	if width(string(text)) <= room {
		return string(text)
	}
	runes := []rune(text)
	runes = runes[:min(len(runes), 2*room)]
	for len(runes) > 0 && width(string(runes)) >= room {
		runes = runes[:len(runes)-1]
	}
	return string(runes) + "…"
}
