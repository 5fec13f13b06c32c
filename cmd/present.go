package cmd

import (
	"github.com/colorama/colorama/cmd/internal/text"
	"github.com/colorama/colorama/cmd/internal/view"
)

// printer takes what a call to the keeper returns, and prints it unless it is an error.
func printer[T any](a *app, draw func(*text.Screen, T)) func(T, error) error {
	return func(result T, err error) error {
		if err != nil {
			return err
		}
		return a.reply(result, func(s *text.Screen) { draw(s, result) })
	}
}

// present makes a call that writes, and prints its result and then its notes.
func present[T interface{ Remarks() view.Notes }](a *app, draw func(*text.Screen, T), do useCase[T]) error {
	result, err := carryOut(a, do)
	if err == nil {
		defer a.note(result.Remarks())
	}
	return printer(a, draw)(result, err)
}
