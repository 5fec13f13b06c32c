package cmd

import (
	"fmt"
	"slices"

	"github.com/colorama/colorama/cmd/internal/keeper"
	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/rules/colorama"
	"github.com/colorama/colorama/score"
)

// recentGames is the number of game ids that completion offers.
const recentGames = 30

func each[T any](items []T, spell func(T) string) []string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = spell(item)
	}
	return words
}

func fixed[S ~string](words ...S) source {
	return func(*app, []string) ([]string, error) { return score.Spelt(words), nil }
}

// first is a source for only the first few words of a command.
func first(n int, from source) source {
	return func(a *app, args []string) ([]string, error) {
		if len(args) >= n {
			return nil, nil
		}
		return from(a, args)
	}
}

// all joins sources.
func all(sources ...source) source {
	return func(a *app, args []string) (items []string, err error) {
		for _, from := range sources {
			more, err := from(a, args)
			if items = append(items, more...); err != nil {
				return nil, err
			}
		}
		return items, nil
	}
}

// named makes a source of a list of names that the keeper has.
func named(list useCase[[]score.Name]) source {
	return func(a *app, _ []string) ([]string, error) {
		names, err := list(a.client(), a.ctx)
		return score.Spelt(names), err
	}
}

// fromPlayers makes a source of something about each player.
func fromPlayers(about func(view.Person) []score.Name) source {
	return func(a *app, _ []string) (items []string, err error) {
		roll, err := a.client().Players(a.ctx)
		for _, person := range roll.Players {
			items = append(items, score.Spelt(about(person))...)
		}
		return items, err
	}
}

// unsaid leaves out of a source the words that are on the line already.
func unsaid(from source) source {
	return func(a *app, args []string) ([]string, error) {
		items, err := from(a, args)
		said := each(args, score.Fold)
		return slices.DeleteFunc(items, func(item string) bool { return slices.Contains(said, score.Fold(item)) }), err
	}
}

var (
	anyPlayer   = fromPlayers(func(p view.Person) []score.Name { return []score.Name{p.Name} })
	formerNames = fromPlayers(func(p view.Person) []score.Name { return p.Formerly })
	headStarts  = fromPlayers(func(p view.Person) []score.Name { return []score.Name{p.Name + score.Equals} })
	playerNames = unsaid(anyPlayer)
	leagueNames = named(keeper.Client.LeagueNames)
	knownTitles = named(keeper.Client.KnownTitles)
)

// newGameWords offers the words that start a game: which one, and then who plays.
func newGameWords(a *app, args []string) ([]string, error) {
	switch {
	case len(args) == 0:
		return all(fixed(a.kindNames()...), playerNames, knownTitles)(a, args)
	case len(args) == 1 && score.Fold(args[0]) == string(score.Pad):
		return all(playerNames, knownTitles)(a, args)
	}
	return playerNames(a, args)
}

func gameIDs(a *app, _ []string) ([]string, error) {
	history, err := a.client().History(a.ctx, keeper.Filter{}, "", recentGames)
	return each(history.Games, func(g view.Past) string {
		players := each(g.Players, func(p view.Finisher) string { return string(p.Name) })
		return fmt.Sprintf("%d\t%s %s, %s: %s", g.ID, g.Date, g.Game, g.Status, score.List(players, "and"))
	}), err
}

func pairs(a *app, _ []string) ([]string, error) {
	deck, err := a.client().Deck(a.ctx)
	return each(deck.Known(), func(f colorama.Face) string { return fmt.Sprintf("%s\t%d", f.Pair, f.Card) }), err
}

// entryWords offers what the game that the words are for says may come next or,
// with none under way, the players who might start one.
func entryWords(a *app, args []string) ([]string, error) {
	if g, _ := a.client().Target(a.ctx, args); g != nil {
		return g.Next(args).Choices(), nil
	}
	return playerNames(a, args)
}

func amendmentWords(a *app, args []string) ([]string, error) {
	g, err := a.client().Current(a.ctx)
	switch {
	case g == nil:
		return nil, err
	case len(args) > 0:
		return g.Next(args[1:]).Choices(), nil
	}
	return each(g.Entries, func(e score.Entry) string { return e.N + "\t" + e.Text }), nil
}
