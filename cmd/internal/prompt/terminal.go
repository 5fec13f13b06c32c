// Package prompt reads what people type: one answer at a time, or an evening's
// lines. It knows nothing of the commands, and is handed a function to run them.
package prompt

import (
	"errors"
	"os"
	"os/signal"
	"slices"
	"strings"
	"unicode"

	"github.com/peterh/liner"

	"github.com/colorama/colorama/score"
)

// ErrInterrupted is Ctrl-C at a prompt. Ctrl-D is io.EOF.
var ErrInterrupted = liner.ErrPromptAborted

// A Completer lists the words that may follow args and begin with partial.
type Completer func(args []string, partial string) []string

// A Terminal edits lines on standard input. The zero Terminal is ready to use,
// and touches nothing until it is first asked.
type Terminal struct{ state *liner.State }

func (t *Terminal) open() *liner.State {
	if t.state == nil {
		// Between prompts the terminal is still raw, so Ctrl-C must not end the process.
		signal.Notify(make(chan os.Signal, 1), os.Interrupt)
		t.state = liner.NewLiner()
		t.state.SetCtrlCAborts(true)
		t.state.SetMultiLineMode(true)
		t.state.SetTabCompletionStyle(liner.TabPrints)
	}
	return t.state
}

// Close puts the terminal back as it was.
func (t *Terminal) Close() error {
	if t.state == nil {
		return nil
	}
	return t.state.Close()
}

// Ask reads a line. complete may be nil.
func (t *Terminal) Ask(question string, complete Completer) (string, error) {
	state := t.open()
	state.SetWordCompleter(complete.words)
	// liner refuses a prompt with so much as the joiner of an emoji in it.
	question = strings.Map(func(r rune) rune {
		if unicode.Is(unicode.C, r) {
			return -1
		}
		return r
	}, question)
	line, err := state.Prompt(question)
	if err != nil && !errors.Is(err, ErrInterrupted) {
		_, _ = os.Stdout.WriteString("\n") // Ctrl-D leaves the cursor after the prompt
	}
	return strings.TrimSpace(line), err
}

// Remember lets the up arrow bring a line back.
func (t *Terminal) Remember(line string) {
	if line != "" {
		t.open().AppendHistory(line)
	}
}

// words completes the word before the cursor, as liner wants it done.
func (complete Completer) words(line string, cursor int) (head string, words []string, tail string) {
	head, tail = string([]rune(line)[:cursor]), string([]rune(line)[cursor:])
	start := strings.LastIndex(head, " ") + 1
	if strings.Count(head, `"`)%2 == 1 {
		start = strings.LastIndex(head, `"`)
	}
	args, err := score.Split(head[:start])
	if err != nil || complete == nil {
		return head, nil, tail
	}
	for _, word := range complete(args, strings.TrimPrefix(head[start:], `"`)) {
		if name, open := strings.CutSuffix(word, score.Equals); open {
			words = append(words, score.Name(name).Typed()+score.Equals)
		} else {
			words = append(words, score.Name(word).Typed()+" ")
		}
	}
	// liner puts what the words have in common in place of what was typed. For
	// Ann and amend that is nothing, so then they are respelt as typed.
	typed := []rune(head[start:])
	if slices.ContainsFunc(words, func(word string) bool { return word[0] != words[0][0] }) && len(typed) > 0 {
		for i, word := range words {
			rest := []rune(strings.ReplaceAll(word, `"`, ""))
			words[i] = string(typed) + string(rest[min(len(typed), len(rest)):])
		}
	}
	return head[:start], words, tail
}
