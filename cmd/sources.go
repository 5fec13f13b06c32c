package cmd

import (
	"fmt"
	"slices"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/db"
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

func spelt[S ~string](word S) string { return string(word) }

func fixed[S ~string](words ...S) source {
	return func(*app, []string) ([]string, error) { return each(words, spelt), nil }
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

// playerNames leaves out the players who have been named already.
func playerNames(a *app, args []string) ([]string, error) {
	members, err := read(a, func(v visit) ([]db.Member, error) { return v.Players() })
	members = slices.DeleteFunc(members, func(m db.Member) bool {
		return slices.ContainsFunc(args, func(arg string) bool { return m.Answers(score.Fold(arg)) })
	})
	return each(members, func(m db.Member) string { return string(m.Name) }), err
}

func leagueNames(a *app, _ []string) ([]string, error) {
	leagues, err := read(a, func(v visit) ([]score.League, error) { return v.Leagues() })
	return each(leagues, func(l score.League) string { return string(l.Name) }), err
}

func titles(a *app, _ []string) ([]string, error) {
	played, err := read(a, func(v visit) ([]score.Name, error) { return v.Titles() })
	all := append(a.kindNames(), each(played, spelt)...)
	slices.Sort(all)
	return slices.Compact(all), err
}

func gameIDs(a *app, _ []string) ([]string, error) {
	history, err := read(a, func(v visit) (view.History, error) {
		return view.NewHistory(v.Tx, view.WholeLeague(v.league), recentGames)
	})
	return each(history.Games, func(g view.Past) string {
		players := each(g.Players, func(p view.Placed) string { return string(p.Name) })
		return fmt.Sprintf("%d\t%s %s, %s: %s", g.ID, g.Date, g.Game, g.Status, score.List(players, "and"))
	}), err
}

func pairs(a *app, _ []string) ([]string, error) {
	deck, err := read(a, func(v visit) (colorama.Deck, error) { return v.Deck() })
	return each(deck.Known(), func(f colorama.Face) string { return fmt.Sprintf("%s\t%d", f.Pair, f.Card) }), err
}

// entryWords offers what the game that the words are for says may come next or,
// with none under way, the players who might start one.
func entryWords(a *app, args []string) ([]string, error) {
	if g, _ := a.client().Target(a.ctx, args); g != nil {
		return g.Expect(args), nil
	}
	return playerNames(a, args)
}

func amendmentWords(a *app, args []string) ([]string, error) {
	g, err := a.client().Current(a.ctx)
	switch {
	case g == nil:
		return nil, err
	case len(args) > 0:
		return g.Expect(args[1:]), nil
	}
	return each(g.Entries, func(e score.Entry) string { return e.N + "\t" + e.Text }), nil
}
