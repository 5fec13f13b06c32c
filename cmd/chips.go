package cmd

import (
	"strconv"

	"github.com/spf13/cobra"

	"github.com/colorama/colorama/cmd/internal/text"
	chips "github.com/colorama/colorama/rules/fundex"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/fundex"
)

func (a *app) chipsCommand() *cobra.Command {
	cmd := withID(&cobra.Command{
		Use:   "chips [PILE...]",
		Short: "Draw the Fundex sheet and stacks, or value a pile",
		Long: `Draw the chips of a Fundex game, to compare with the table. Given a pile, say
what it is worth: yellow 1, red 2, blue 3.`,
		Example: "  colorama chips\n  colorama chips 5y 3r 2b\n  colorama chips 50y 25r 21b --split 4",
	})
	var players int
	parsedFlag(cmd, &players, atLeast(1), "split", "share the pile out among `N` players")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		switch {
		case len(args) > 0:
			return a.valuePile(args, players)
		case players > 0:
			return score.Unclear("There are no chips to share out.").
				Offer("Count the box, as in", score.Do("chips", "50y", "25r", "21b").With("split", strconv.Itoa(players)))
		}
		g, err := a.client().Show(a.ctx)
		if err != nil {
			return err
		}
		if _, ok := g.Board.(fundex.Board); !ok {
			return score.Unclear("Game %d has no chips: only Fundex does.", g.ID).Offer("To value a pile", score.Do("chips", "5y", "3r", "2b"))
		}
		return a.reply(g, func(s *text.Screen) { s.Chips(g) })
	}
	return cmd
}

func (a *app) valuePile(args []string, players int) error {
	pile, err := fundex.ParsePile(args)
	if err != nil {
		return err
	}
	result := struct {
		Value chips.Value `json:"value"`
		Each  *chips.Pile `json:"each,omitempty"`
		Over  *chips.Pile `json:"over,omitempty"`
	}{Value: pile.Value()}
	each, over := pile.Share(players)
	if players > 0 {
		result.Each, result.Over = &each, &over
	}
	return a.reply(result, func(s *text.Screen) {
		s.Say("%s: worth %d.", pile.Words(), pile.Value())
		if players > 0 {
			s.Say("Among %d, each gets %s, worth %d. That leaves %s in the box.", players, each.Words(), each.Value(), over.Words())
			s.Tip("To start with those stacks, give new fundex the flag --chips %s.", each)
		}
	})
}
