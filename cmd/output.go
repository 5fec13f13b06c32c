package cmd

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"

	"golang.org/x/term"

	"github.com/colorama/colorama/cmd/internal/text"
	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

// The exit statuses.
const (
	statusDone    = 0
	statusIllegal = 1
	statusUnclear = 2
	// statusStopped is what a shell expects of a program that Ctrl-C has ended.
	statusStopped = 130
)

// An exitStatus is an error whose reason has been printed already.
type exitStatus int

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// run executes a command line, prints whatever stopped it, and returns its status.
func (a *app) run(args []string) int {
	// Help and scripts are written here, so that they too can be one line of JSON.
	var document bytes.Buffer
	a.root.SetOut(&document)
	a.args = args
	if completing(args) {
		a.addCompletions()
		a.root.SetArgs(forCompletion(args))
	} else {
		command, line := a.commandIn(args)
		a.addCommands(command)
		line, a.json = arrange(a.root, line)
		a.root.SetArgs(line)
	}
	err := a.root.Execute()
	if err == nil && document.Len() > 0 {
		err = a.document(document.Bytes(), a.json && !completing(args))
	}
	return a.fail(err)
}

// document prints text that is laid out already.
func (a *app) document(content []byte, asJSON bool) error {
	if !asJSON {
		return a.print(content)
	}
	return a.printJSON(struct {
		Text string `json:"text"`
	}{string(content)})
}

// fail prints an error, if there is one, and turns it into a status.
func (a *app) fail(err error) int {
	if status, ok := errors.AsType[exitStatus](err); ok || err == nil {
		return int(status)
	}
	refusal := explanation(err)
	if !a.json || a.muted || a.printJSON(struct {
		Error  string         `json:"error"`
		Advice []score.Advice `json:"advice,omitempty"`
	}{refusal.Error(), refusal.Offers}) != nil {
		afterword := ""
		if a.wrote {
			afterword = "Nothing was recorded."
		}
		a.aside(func(s *text.Screen) { s.Refusal(refusal, afterword) })
	}
	switch {
	case errors.Is(err, context.Canceled):
		return statusStopped
	case refusal.Illegal:
		return statusIllegal
	}
	return statusUnclear
}

// explanation is how an error is printed. A failure looks like a refusal, and has its status.
func explanation(err error) *score.Refusal {
	if failure, ok := errors.AsType[*score.Failure](err); ok {
		return &score.Refusal{What: failure.What, Fix: failure.Fix, Offers: failure.Offers}
	}
	if errors.Is(err, context.Canceled) {
		return score.Unclear("Stopped.")
	}
	return score.AsRefusal(err)
}

// reply prints a command's result: as JSON, or else as drawn.
func (a *app) reply(result any, draw func(*text.Screen)) error {
	if a.json {
		return a.printJSON(result)
	}
	s := a.screenOf(os.Stdout)
	draw(s)
	return a.print(s.Bytes())
}

// say is reply for a result that one paragraph can tell.
func (a *app) say(result any, format string, args ...any) error {
	return a.reply(result, func(s *text.Screen) { s.Say(format, args...) })
}

// note prints notes, which in JSON are part of the result.
func (a *app) note(notes view.Notes) {
	if !a.json && len(notes) > 0 {
		a.aside(func(s *text.Screen) { s.Notes(notes) })
	}
}

// aside prints to standard error, whose failure there is nowhere to report.
func (a *app) aside(draw func(*text.Screen)) {
	s := a.screenOf(os.Stderr)
	draw(s)
	_, _ = s.WriteTo(os.Stderr)
}

func (a *app) printJSON(result any) error {
	var line bytes.Buffer
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(result); err != nil {
		return err
	}
	return a.print(line.Bytes())
}

func (a *app) print(output []byte) error {
	_, err := os.Stdout.Write(output)
	if err == nil {
		return nil
	}
	refusal := score.Unclear("The output could not be written: %v.", cause(err))
	if a.wrote && !a.dryRun {
		refusal.Fix = "The command itself was carried out."
	}
	a.muted, a.wrote = true, false
	return refusal
}

// cause is the innermost error, without the operation and path that wrap it.
func cause(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

// interactive reports whether somebody is there to answer a question.
func (a *app) interactive() bool { return !a.json && isTerminal(os.Stdin) && isTerminal(os.Stdout) }
