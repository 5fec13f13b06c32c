package cmd

import (
	"maps"
	"slices"

	"github.com/spf13/cobra"

	"github.com/colorama/colorama/cmd/internal/text"
	"github.com/colorama/colorama/score"
)

// An entry is what score has been told.
type entry struct {
	words []string
	// rules and players are for the game that the entry may start. Without
	// players, those that the words name are seated.
	rules   score.HouseRules
	players []string
}

func (a *app) scoreCommand() *cobra.Command {
	cmd := withID(&cobra.Command{
		Use:   "score WORDS...",
		Short: "Record a hand, and see the sheet",
		Long: `Record one entry: go round the table, and after each name say what they did.
With no game under way it starts a game of Colorama. On a terminal it asks
for the players that you leave out, so "colorama score" alone will do.

In Colorama, give the cards laid (or "laid N"), and then "left N" or "out".
With no name, the cards are only valued. For other games: colorama rules GAME`,
		Example: `  colorama score Ann 8+9 3-4-5 1+16 out  Bob 10+7 left 5  Cy left 6
  colorama score Ann laid 4 left 3  Bob 9 9 9 left 2  Cy whiteout left 4
  colorama score Ann=15 Bob=-20 Cy skips
  colorama score Dee joins at 40
  colorama score 8+9 6-7-2 left 1`,
	})
	a.addDryRunFlag(cmd)
	flagged := addRuleFlags(cmd, options(a.kinds[0]))
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		e := entry{words: args, rules: flagged()}
		switch nameless, err := a.nameless(args); {
		case err != nil:
			return err
		case nameless:
			return a.worth(e)
		case a.interactive():
			return a.guide(e)
		}
		return a.play(e.record)
	}
	return cmd
}

// nameless reports whether words are only Colorama cards, and belong to no game.
func (a *app) nameless(words []string) (bool, error) {
	p, strangers, err := a.kinds[0].Lex(words)
	seats := func(w score.Word) bool { return a.kinds[0].Classify(w.Key) == score.Seating }
	if err != nil || len(strangers) > 0 || len(p.Words) == 0 || slices.ContainsFunc(p.Words, seats) {
		return false, err
	}
	numbers := !slices.ContainsFunc(p.Words, func(w score.Word) bool { return !score.IsNumber(w.Key) })
	return read(a, func(v visit) (bool, error) {
		g, err := v.current()
		if g == nil || g.Status() != score.Open {
			return true, err
		}
		// A player's name may look like a card, and in another game a number is not one.
		return g.Affinity(words) == 0 && (!numbers || g.Setup.Game == a.kinds[0].Name), err
	})
}

func (a *app) worth(e entry) error {
	return a.learning(func() error {
		advisor, err := a.advisor(e.rules)
		if err != nil {
			return err
		}
		points, working, err := advisor.Worth(e.words)
		if err != nil {
			return err
		}
		return a.reply(struct {
			Points score.Points `json:"points"`
		}{points}, func(s *text.Screen) {
			s.Say("%s", working)
			s.Tip("No player was named, so nothing was recorded.")
		})
	})
}

// record adds the entry to the game that it is for, or starts one. With a
// refusal it returns the game that refused, if it had come as far as one.
func (e entry) record(p *play) (*score.Game, error) {
	p.takesUp = true
	candidates, err := p.candidates(e.words)
	if err != nil {
		return nil, err
	}
	if len(candidates) == 0 {
		return e.begin(p)
	}
	var refusals []error
	for _, g := range candidates {
		if err = e.add(p, g); err == nil {
			return g, nil
		}
		refusals = append(refusals, err)
	}
	// The first open game is the one that the words fit best.
	i := max(slices.IndexFunc(candidates, func(g *score.Game) bool { return g.Status() == score.Open }), 0)
	return candidates[i], refusals[i]
}

func (e entry) add(p *play, g *score.Game) error {
	for _, name := range slices.Sorted(maps.Keys(e.rules)) {
		if g.ID != 0 && g.Status() == score.Open && e.rules[name] != g.Setup.Rules[name] {
			return score.Unclear("Game %d has its house rules already, and --%s is for a new game.", g.ID, name).
				Try("To change them: game edit %d --%s %s", g.ID, name, e.rules[name])
		}
	}
	if err := g.Add(e.words, p.Enrol); err != nil {
		return err
	}
	p.tell(g.Entries[len(g.Entries)-1])
	return nil
}
