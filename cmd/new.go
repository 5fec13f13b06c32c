package cmd

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/score"
)

// A start is what a new game needs.
type start struct {
	kind    *score.Kind
	players []string
	rules   score.HouseRules
	date    score.Date
}

func (a *app) newCommand() *cobra.Command {
	cmd := withID(&cobra.Command{
		Use:   "new [colorama|fundex|sorter|runner|pad] PLAYER...",
		Short: "Start a game, or with no words a rematch",
		Long: `Start a game, and see how to set the table up. Name the players in the order
that they sit; the first deals first. With no words it is a rematch: the same
game and rules, with the next player dealing. An unfinished game is not lost.`,
		Example: `  colorama new Ann Bob Cy --target 150
  colorama new fundex Ann Bob Cy --deals 4
  colorama new pad Ann Bob --title Hearts --target 100 --low-wins
  colorama new`,
	})
	var date score.Date
	addDateFlag(cmd, &date, "date", "the `DATE` of the game, if not today")
	flagged := addRuleFlags(cmd, options(a.kinds...))
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		return a.play(func(p *play) (*score.Game, error) {
			s, err := p.newGame(names(args))
			if err != nil {
				return nil, err
			}
			s.rules, s.date = overlay(s.rules, flagged()), date
			g, err := p.start(s)
			if err != nil {
				return nil, err
			}
			p.Setup, p.Example = g.Opening()
			return g, p.mentionOpenGame()
		})
	}
	return cmd
}

func addDateFlag(cmd *cobra.Command, date *score.Date, name, usage string) {
	parsedFlag(cmd, date, func(text string) (score.Date, error) {
		date, err := exchange.ParseDate(text, "")
		if err != nil {
			return 0, score.AsRefusal(err).Try("Type the year, month and day, as in 2027-01-02.")
		}
		return date, nil
	}, name, usage)
}

// names drops the punctuation from a list such as "Ann, Bob and Cy".
func names(args []string) (list []string) {
	for _, arg := range args {
		if name := strings.TrimRight(arg, ",;: "); !strings.EqualFold(name, "and") && (name != "" || strings.TrimSpace(arg) == "") {
			list = append(list, name)
		}
	}
	return list
}

// newGame reads the words of new.
func (p *play) newGame(words []string) (s start, err error) {
	if len(words) == 0 {
		return p.rematch()
	}
	if s.kind, s.players, err = p.kindIn(words); err != nil {
		return s, err
	}
	if s.kind == nil {
		s.kind = p.app.kinds[0]
	}
	s.rules, err = p.app.houseRules(s.kind)
	return s, err
}

func (p *play) rematch() (start, error) {
	last, err := p.current()
	if err != nil {
		return start{}, err
	}
	if last == nil {
		return start{}, score.Unclear("There is no game to play again.").Try("Name the players, in the order that they sit: new Ann Bob Cy")
	}
	s := start{kind: last.Kind, rules: last.Setup.Rules}
	for _, finish := range last.Finishes {
		if finish.Place != 0 {
			s.players = append(s.players, string(finish.Player.Name))
		}
	}
	s.players = append(s.players[1:], s.players[0])
	if s.kind != nil {
		return s, nil
	}
	// A result has no rules of its own, and only the pad can score a game that is not ours.
	var ours bool
	if s.kind, ours = p.app.kinds.Find(last.Title); ours {
		s.rules, err = p.app.houseRules(s.kind)
		return s, err
	}
	s.kind, _ = p.app.kinds.Find("pad")
	s.rules = score.RulesOf(last.Setup.Result.Options())
	return s, nil
}

// start seats the players at a new game.
func (p *play) start(s start) (*score.Game, error) {
	catalog, err := p.Catalog()
	if err != nil {
		return nil, err
	}
	if len(s.players) > score.MaxWords {
		return nil, score.Unclear("That is too many words.").Try("%s is for %d players at most.", s.kind.Title, s.kind.MaxPlayers)
	}
	roster := make(score.Roster, len(s.players))
	for i, name := range s.players {
		if roster[i], err = s.kind.Admit(name, p.Enrol); err != nil {
			return nil, echo(score.AsRefusal(err), s.players, i)
		}
	}
	p.takesUp, p.sits = true, true
	return score.Start(catalog, score.Setup{League: p.league, Date: p.date(s.date), Game: s.kind.Name, Rules: s.rules}, roster)
}

// mentionOpenGame says that the game that was current is kept.
func (p *play) mentionOpenGame() error {
	focus, err := p.Focus(p.league)
	if current := focus.Current.Value; err == nil && current.Status == score.Open {
		p.Notes.Add("Game %d is still open, and is kept. Finish it with end --id %[1]d, or go back to it: game resume %[1]d", current.ID)
	}
	return err
}
