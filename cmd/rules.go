package cmd

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/colorama/colorama/cmd/internal/keeper"
	"github.com/colorama/colorama/cmd/internal/text"
	"github.com/colorama/colorama/docs/rules"
	"github.com/colorama/colorama/score"
)

func (a *app) rulesCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "rules [GAME]",
		Short: "Teach a game in one screen",
		Long: `Explain a game: set-up, a turn, scoring, our rulings, house rules, and what to
type. The games are colorama, fundex, sorter, runner and pad. With none named,
it is the game under way, or else Colorama.`,
		Example: "  colorama rules\n  colorama rules fundex",
		RunE: func(_ *cobra.Command, args []string) error {
			kinds, err := a.kindsToTeach(args)
			if err != nil {
				return err
			}
			guides := make([]string, len(kinds))
			for i, kind := range kinds {
				guides[i], _ = rules.Guide(string(kind.Name)) // a test sees that every game has one
			}
			page := struct {
				Text string `json:"text"`
			}{strings.Join(guides, "\n")}
			return a.reply(page, func(s *text.Screen) { s.Page(page.Text) })
		},
	}
}

// kindsToTeach finds the games that some words name: "color" is two.
func (a *app) kindsToTeach(words []string) (kinds []*score.Kind, err error) {
	if len(words) == 0 {
		g, err := a.client().Current(a.ctx)
		if err == nil && g != nil && g.Status() == score.Open {
			return []*score.Kind{g.Kind}, nil
		}
		return a.kinds[:1], err
	}
	if kind, rest := keeper.LeadingKind(a.kinds, words); kind != nil && len(rest) == 0 {
		return []*score.Kind{kind}, nil
	}
	for _, kind := range a.kinds {
		if len(words) == 1 && keeper.InTitle(kind, words[0]) {
			kinds = append(kinds, kind)
		}
	}
	if kinds == nil {
		name, known := strings.Join(words, " "), a.kindNames()
		err = score.Unclear("There are no rules for %.40q.", name).Try("%s", score.DidYouMean(name, known, "The games are "+score.List(known, "and")+"."))
	}
	return kinds, err
}

func (a *app) kindNames() (names []string) {
	for _, kind := range a.kinds {
		names = append(names, string(kind.Name))
	}
	return names
}
