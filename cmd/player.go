package cmd

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/colorama/colorama/cmd/internal/text"
	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

func (a *app) playerCommand() *cobra.Command {
	return group(&cobra.Command{
		Use:     "player",
		Short:   "List, rename, merge or retire players",
		Long:    "Players are shared by all leagues, and a former name still finds its player.",
		Example: "  colorama player list\n  colorama player rename Bob Robert\n  colorama player merge Anne Ann",
		RunE:    a.listPlayers,
	}, &cobra.Command{
		Use: "list", Short: "List the players", Example: "  colorama player list", Args: takes(0, 0), RunE: a.listPlayers,
	}, &cobra.Command{
		Use: "rename PLAYER NAME", Short: "Give a player a new name", Example: "  colorama player rename Bob Robert", Args: takes(2, 2),
		RunE: func(_ *cobra.Command, args []string) error {
			return a.changePlayers(args[:1], func(v visit, p []score.Player) (string, error) {
				name, err := score.ParseName(args[1])
				if err == nil {
					err = v.canSitAs(p[0], name)
				}
				if err != nil {
					return "", err
				}
				return fmt.Sprintf("%s is now %s. The old name still finds them.", p[0].Name, name), v.RenamePlayer(p[0], name)
			})
		},
	}, &cobra.Command{
		Use: "merge FROM INTO", Short: "Make two names one player", Example: "  colorama player merge Anne Ann", Args: takes(2, 2),
		RunE: func(_ *cobra.Command, args []string) error {
			return a.changePlayers(args, func(v visit, p []score.Player) (string, error) {
				if err := v.canSitAs(p[0], p[1].Name); err != nil {
					return "", err
				}
				return fmt.Sprintf("%s's games are now %s's, and either name finds them.", p[0].Name, p[1].Name), v.Merge(p[0], p[1])
			})
		},
	}, &cobra.Command{
		Use: "retire PLAYER", Short: "Take a player out of the standings", Example: "  colorama player retire Cy", Args: takes(1, 1),
		RunE: func(_ *cobra.Command, args []string) error {
			return a.changePlayers(args, func(v visit, p []score.Player) (string, error) {
				return fmt.Sprintf("%s has left the standings, until they play again.", p[0].Name), v.Retire(p[0])
			})
		},
	})
}

func (a *app) listPlayers(*cobra.Command, []string) error {
	players, err := read(a, func(v visit) (view.Players, error) { return view.NewPlayers(v.Tx) })
	if err != nil {
		return err
	}
	return a.reply(players, func(s *text.Screen) { s.Players(players) })
}

// changePlayers changes the players with some names, and says what was done.
func (a *app) changePlayers(names []string, change func(visit, []score.Player) (done string, err error)) error {
	var (
		done string
		all  view.Players
	)
	if err := a.write(func(v visit) error {
		players, err := v.players(names)
		if err != nil {
			return err
		}
		if done, err = change(v, players); err == nil {
			all, err = view.NewPlayers(v.Tx)
		}
		return err
	}); err != nil {
		return err
	}
	return a.say(all, "%s", done)
}

// players finds the players with some names.
func (v visit) players(names []string) (players []score.Player, err error) {
	for _, text := range names {
		name, err := score.ParseName(text)
		if err != nil {
			return nil, err
		}
		member, err := v.Player(name)
		if err != nil {
			return nil, err
		}
		players = append(players, member.Player)
	}
	return players, nil
}

// canSitAs refuses a name that is a word of a game that the player has under way.
func (v visit) canSitAs(player score.Player, name score.Name) error {
	sittings, err := v.UnderWay(v.league)
	for _, s := range sittings {
		if s.Seat(player.ID) == nil {
			continue
		}
		g, err := v.Game(s.ID)
		if err == nil {
			err = g.Kind.CanSeat(name)
		}
		if err != nil {
			return err
		}
	}
	return err
}
