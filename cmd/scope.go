package cmd

import (
	"github.com/spf13/cobra"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

// A scopeFlags gives the games that the filter flags select.
type scopeFlags func(visit) (view.Scope, error)

func addScopeFlags(cmd *cobra.Command) scopeFlags {
	var (
		game         score.Name
		since, until score.Date
	)
	parsedFlag(cmd, &game, score.ParseName, "game", "only the games with this `NAME`")
	addDateFlag(cmd, &since, "since", "only games on or after this `DATE`")
	addDateFlag(cmd, &until, "until", "only games on or before this `DATE`")
	all := cmd.Flags().Bool("all-leagues", false, "every league together")
	return func(v visit) (scope view.Scope, err error) {
		if until != 0 && until < since {
			return scope, score.Unclear("--since %s is after --until %s.", since, until).Try("Swap them.")
		}
		if !*all {
			scope = view.WholeLeague(v.league)
		}
		scope.Filter.Since, scope.Filter.Until = since, until
		if game != "" {
			scope.Filter.Title, scope.Game, err = v.Title(game)
		}
		return scope, err
	}
}

// readScope is read, for a command with the filter flags.
func readScope[T any](a *app, scoped scopeFlags, fn func(visit, view.Scope) (T, error)) (T, error) {
	return read(a, func(v visit) (result T, err error) {
		scope, err := scoped(v)
		if err != nil {
			return result, err
		}
		return fn(v, scope)
	})
}
