package cmd

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/colorama/colorama/cmd/internal/text"
	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/score"
)

func (a *app) leagueCommand() *cobra.Command {
	return group(&cobra.Command{
		Use:     "league",
		Short:   "Make, choose, list or rename leagues",
		Long:    "A league is a group or a season, with games and standings of its own.",
		Example: "  colorama league new club\n  colorama league use club\n  colorama league list",
		RunE:    a.listLeagues,
	}, &cobra.Command{
		Use: "list", Short: "List the leagues", Example: "  colorama league list", Args: takes(0, 0), RunE: a.listLeagues,
	}, &cobra.Command{
		Use: "new NAME", Short: "Make a league", Example: `  colorama league new "Spring 2027"`, Args: takes(1, 1),
		RunE: a.changeLeagues(func(tx *db.Tx, names []score.Name) (string, error) {
			_, err := tx.NewLeague(names[0])
			return fmt.Sprintf("Made the league %s. To play in it: league use %s", names[0], names[0].Typed()), err
		}),
	}, &cobra.Command{
		Use: "use NAME", Short: "Make a league the default", Example: "  colorama league use club", Args: takes(1, 1),
		RunE: a.changeLeagues(func(tx *db.Tx, names []score.Name) (string, error) {
			league, err := tx.League(names[0])
			if err != nil {
				return "", err
			}
			done := fmt.Sprintf("%s is now the default league.", league.Name)
			if a.league != "" && a.league.Key() != league.Name.Key() {
				done += fmt.Sprintf(" But %s is used for as long as --league, COLORAMA_LEAGUE or the config file names it.", a.league)
			}
			return done, tx.Use(league)
		}),
	}, &cobra.Command{
		Use: "rename [LEAGUE] NAME", Short: "Give a league a new name", Example: "  colorama league rename home family", Args: takes(1, 2),
		RunE: a.changeLeagues(func(tx *db.Tx, names []score.Name) (string, error) {
			if len(names) == 1 {
				names = []score.Name{a.league, names[0]}
			}
			league, err := tx.League(names[0])
			if err != nil {
				return "", err
			}
			return fmt.Sprintf("The league %s is now %s.", league.Name, names[1]), tx.RenameLeague(league, names[1])
		}),
	})
}

// The league commands do not look for the league of the settings, so that they
// can be used to make it or to find its name.

func (a *app) listLeagues(*cobra.Command, []string) error {
	var leagues view.Leagues
	if err := a.store().View(a.ctx, func(tx *db.Tx) (err error) {
		leagues, err = view.NewLeagues(tx, a.league)
		return err
	}); err != nil {
		return err
	}
	return a.reply(leagues, func(s *text.Screen) { s.Leagues(leagues) })
}

// changeLeagues makes a command whose words are names, and that says what it did.
func (a *app) changeLeagues(change func(*db.Tx, []score.Name) (done string, err error)) func(*cobra.Command, []string) error {
	return func(_ *cobra.Command, args []string) (err error) {
		names := make([]score.Name, len(args))
		for i, arg := range args {
			if names[i], err = score.ParseName(arg); err != nil {
				return err
			}
		}
		var (
			done string
			all  view.Leagues
		)
		if err := a.update(func(tx *db.Tx) (err error) {
			if done, err = change(tx, names); err == nil {
				all, err = view.NewLeagues(tx, a.league)
			}
			return err
		}); err != nil {
			return err
		}
		return a.say(all, "%s", done)
	}
}
