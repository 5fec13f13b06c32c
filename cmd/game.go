package cmd

import (
	"github.com/spf13/cobra"

	"github.com/colorama/colorama/score"
)

func (a *app) gameCommand() *cobra.Command {
	return group(&cobra.Command{
		Use:     "game",
		Short:   "Edit, void, restore or resume a game",
		Example: "  colorama game edit --target 150\n  colorama game void 3\n  colorama game resume 2",
		RunE:    func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	},
		a.editCommand(),
		a.gameSubcommand("void", "Take a game out of the league", voiding(true, "Game %d is void. To put it back: game restore %[1]d")),
		a.gameSubcommand("restore", "Put a void game back in the league", voiding(false, "Game %d is back in the league.")),
		a.gameSubcommand("resume", "Make a game the current one", resume),
	)
}

// gameSubcommand makes a command whose one word, if it has one, is a game's id.
func (a *app) gameSubcommand(name, short string, change act) *cobra.Command {
	return withID(&cobra.Command{
		Use: name + " [ID]", Short: short, Example: "  colorama game " + name + " 3", Args: takes(0, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			for _, arg := range args {
				id, err := parseID(arg)
				if err != nil {
					return err
				}
				if cmd.Flags().Changed("id") && id != a.id {
					return score.Unclear("That names two games: %d and %d.", id, a.id).Try("Leave out --id.")
				}
				a.id = id
			}
			return a.play(change)
		},
	})
}

func (a *app) editCommand() *cobra.Command {
	var (
		date    score.Date
		moveTo  score.Name
		flagged ruleFlags
	)
	cmd := a.gameSubcommand("edit", "Change a game's date, league or house rules", on(func(p *play, g *score.Game) (err error) {
		edit := score.Edit{Rules: flagged()}
		if date == 0 && moveTo == "" && len(edit.Rules) == 0 {
			return score.Unclear("Nothing says what to change.").Try("Add --date, --move-to, or a house rule such as --target.")
		}
		if date != 0 {
			edit.Date = p.date(date)
		}
		if moveTo != "" {
			if edit.League, err = p.Tx.League(moveTo); err != nil {
				return err
			}
		}
		p.Did("Changed game %d.", g.ID)
		return g.Edit(edit)
	}))
	cmd.Example = "  colorama game edit --target 150\n  colorama game edit 3 --date 2026-12-24 --move-to club"
	addDateFlag(cmd, &date, "date", "the `DATE` of the game")
	parsedFlag(cmd, &moveTo, score.ParseName, "move-to", "the `LEAGUE` to move it to")
	flagged = addRuleFlags(cmd, options(a.kinds...))
	return cmd
}

func voiding(void bool, done string) act {
	return on(func(p *play, g *score.Game) error {
		if g.Setup.Void == void {
			return score.Illegal("Game %d is %s, so that would change nothing.", g.ID, g.Status()).Try("Type history to see the games and their ids.")
		}
		p.Did(done, g.ID)
		return g.Edit(score.Edit{Void: score.Some(void)})
	})
}

func resume(p *play) (*score.Game, error) {
	g, err := p.game()
	if err != nil {
		return nil, err
	}
	p.takesUp, p.sits = true, true
	p.Did("Game %d is the current game of the league %s.", g.ID, g.Setup.League.Name)
	return g, nil
}
