package cmd

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/colorama/colorama/cmd/internal/keeper"
	"github.com/colorama/colorama/cmd/internal/text"
	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

// A useCase is one call to the keeper, in the shape of a method expression.
type useCase[T any] func(keeper.Client, context.Context) (T, error)

// carryOut makes a call that writes. On a terminal it asks what the keeper needs
// to know, and calls again.
func carryOut[T any](a *app, do useCase[T]) (result T, err error) {
	a.wrote = true
	for {
		err = a.learning(func() (err error) {
			result, err = do(a.client(), a.ctx)
			return err
		})
		doubt, doubted := errors.AsType[*keeper.Doubt](err)
		if !doubted {
			return result, err
		}
		if err := a.askAbout(doubt); err != nil {
			return result, err
		}
		a.yes = true
	}
}

// change changes a game, and prints the account of it.
func (a *app) change(do useCase[view.Update]) error {
	return present(a, (*text.Screen).Update, do)
}

// askAbout puts a doubt as a question, and refuses unless the answer is yes.
func (a *app) askAbout(doubt *keeper.Doubt) error {
	a.aside(func(s *text.Screen) { s.Say("%s", strings.Join(doubt.Reasons, " ")) })
	yes, err := a.confirm(doubt.Question)
	if err == nil && !yes {
		err = &score.Refusal{What: "Stopped.", Offers: doubt.Instead}
	}
	return err
}

// confirm asks a question whose answer is no unless it is yes.
func (a *app) confirm(question string) (bool, error) {
	a.aside(func(s *text.Screen) { s.Say("%s", question) })
	answer, err := a.ask("y or n? ", nil)
	return len(answer) == 1 && slices.Contains([]string{"y", "yes"}, score.Fold(answer[0])), err
}
