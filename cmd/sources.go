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
	return func(visit, []string) ([]string, error) { return each(words, spelt), nil }
}

// first is a source for only the first few words of a command.
func first(n int, from source) source {
	return func(v visit, args []string) ([]string, error) {
		if len(args) >= n {
			return nil, nil
		}
		return from(v, args)
	}
}

// playerNames leaves out the players who have been named already.
func playerNames(v visit, args []string) ([]string, error) {
	members, err := v.Players()
	members = slices.DeleteFunc(members, func(m db.Member) bool {
		return slices.ContainsFunc(args, func(arg string) bool { return m.Answers(score.Fold(arg)) })
	})
	return each(members, func(m db.Member) string { return string(m.Name) }), err
}

func leagueNames(v visit, _ []string) ([]string, error) {
	leagues, err := v.Leagues()
	return each(leagues, func(l score.League) string { return string(l.Name) }), err
}

func titles(v visit, _ []string) ([]string, error) {
	played, err := v.Titles()
	all := append(v.app.kindNames(), each(played, spelt)...)
	slices.Sort(all)
	return slices.Compact(all), err
}

func gameIDs(v visit, _ []string) ([]string, error) {
	history, err := view.NewHistory(v.Tx, view.WholeLeague(v.league), recentGames)
	return each(history.Games, func(g view.Past) string {
		players := each(g.Players, func(p view.Placed) string { return string(p.Name) })
		return fmt.Sprintf("%d\t%s %s, %s: %s", g.ID, g.Date, g.Game, g.Status, score.List(players, "and"))
	}), err
}

func pairs(v visit, _ []string) ([]string, error) {
	deck, err := v.Deck()
	return each(deck.Known(), func(f colorama.Face) string { return fmt.Sprintf("%s\t%d", f.Pair, f.Card) }), err
}

// entryWords offers what the game that the words are for says may come next or,
// with none under way, the players who might start one.
func entryWords(v visit, args []string) ([]string, error) {
	games, err := (&play{visit: v}).candidates(args)
	if i := slices.IndexFunc(games, func(g *score.Game) bool { return g.Status() == score.Open }); i >= 0 {
		return games[i].Expect(args), err
	}
	return playerNames(v, args)
}

func amendmentWords(v visit, args []string) ([]string, error) {
	g, err := v.game()
	switch {
	case err != nil:
		return nil, err
	case len(args) > 0:
		return g.Expect(args[1:]), nil
	}
	return each(g.Entries, func(e score.Entry) string { return e.N + "\t" + e.Text }), nil
}
