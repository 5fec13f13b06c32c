// Package text draws the view model for a terminal, in as many columns as it
// has. Colour only ever repeats what words or signs say.
package text

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"

	"github.com/colorama/colorama/score"
)

// The size of a screen that is not a terminal, and the narrowest that is laid out for.
const (
	Width      = 80
	Height     = 24
	LeastWidth = 40
)

// A Screen gathers one command's output.
type Screen struct {
	bytes.Buffer
	// Width is the columns that everything fits in, and Height the rows that the answer to an entry does.
	Width, Height int
	Colour        bool
	// AtPrompt is set at the prompt, where commands are typed without the program's name.
	AtPrompt bool
	// Backslash is set where a command can be typed on several lines, each but the last ending in one.
	Backslash bool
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

// reset ends a style.
const reset = "\x1b[0m"

func (s *Screen) paint(st style, text string) string {
	if !s.Colour || st == plain || text == "" {
		return text
	}
	return "\x1b[" + string(st) + "m" + text + reset
}

// line prints text that has been laid out and painted.
func (s *Screen) line(text string) {
	s.WriteString(strings.TrimRight(text, " "))
	s.WriteByte('\n')
}

// rows measures a drawing without printing it.
func (s *Screen) rows(draw func(*Screen)) int {
	trial := *s
	trial.Buffer = bytes.Buffer{}
	draw(&trial)
	return bytes.Count(trial.Bytes(), []byte("\n"))
}

// Gap leaves one blank line, unless nothing has been printed.
func (s *Screen) Gap() {
	if s.Len() > 0 && !bytes.HasSuffix(s.Bytes(), []byte("\n\n")) {
		s.WriteByte('\n')
	}
}

// Say prints a paragraph.
func (s *Screen) Say(format string, args ...any) { s.hang("", plain, fmt.Sprintf(format, args...)) }

// Tip prints a paragraph on what to do next.
func (s *Screen) Tip(format string, args ...any) { s.hang("", dim, fmt.Sprintf(format, args...)) }

// Offer prints a tip that leads up to a command.
func (s *Screen) Offer(text string, action score.Action) {
	s.advise("", dim, score.Advice{Text: text, Action: action})
}

// Notes prints what was unlikely, but was recorded.
func (s *Screen) Notes(notes []score.Advice) {
	for _, note := range notes {
		s.advise(s.paint(yellow, "Note:")+" ", plain, note)
	}
}

// advise prints advice beside a label. Its command ends a line, so that it can be copied.
func (s *Screen) advise(label string, st style, advice score.Advice) {
	if advice.Action.Verb == "" {
		s.hang(label, st, advice.Text)
		return
	}
	words, command := units(clean(advice.Text)+":", s.beside(label)), clean(s.Spell(advice.Action))
	if width(command) <= s.Width {
		s.fill(label, st, append(words, command))
		return
	}
	s.fill(label, st, words)
	s.command(st, command)
}

// command prints something to type. Where a backslash joins lines again, a long
// one is broken between its arguments, or else at the commas of a list.
func (s *Screen) command(st style, command string) {
	if !s.Backslash || width(command) <= s.Width {
		s.fill(margin, st, []string{command})
		return
	}
	line := ""
	for _, argument := range regexp.MustCompile(`("[^"]*"|'[^']*'|\\.|\S)+ ?`).FindAllString(command, -1) {
		pieces := []string{argument}
		if width(argument) >= s.Width && !strings.Contains(argument, "'") { // single quotes would keep the backslash
			pieces = strings.SplitAfter(argument, ",")
		}
		for _, piece := range pieces {
			if line != "" && width(line+piece) >= s.Width {
				s.line(s.paint(st, line+`\`))
				line = ""
			}
			line += piece
		}
	}
	s.line(s.paint(st, line))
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
