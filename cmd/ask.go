package cmd

import (
	"errors"
	"io"

	"github.com/colorama/colorama/cmd/internal/prompt"
	"github.com/colorama/colorama/cmd/internal/text"
	"github.com/colorama/colorama/score"
)

// ask reads an answer on the terminal, and cuts it into words.
func (a *app) ask(question string, complete prompt.Completer) ([]string, error) {
	a.aside(func(s *text.Screen) { question = s.Label(question) })
	for {
		line, err := a.terminal.Ask(question, complete)
		if errors.Is(err, prompt.ErrInterrupted) || errors.Is(err, io.EOF) {
			return nil, score.Unclear("Stopped.")
		}
		if err != nil {
			return nil, err
		}
		words, err := score.Split(line)
		if err == nil {
			return words, nil
		}
		a.complain(err)
	}
}

// complain says what went wrong, where that does not end the command.
func (a *app) complain(err error) {
	a.aside(func(s *text.Screen) { s.Refusal(explanation(err), "") })
}
