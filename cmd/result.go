package cmd

import (
	"cmp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/score"
)

func (a *app) resultCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "result [GAME] PLAYER[=SCORE]...",
		Short: "Log a game that was played without colorama",
		Long: `Log a finished game by everyone's scores or, after the name of a game, with no
scores and the players in finishing order. undo takes it back.`,
		Example: `  colorama result Ann=205 Bob=140 Cy=-20
  colorama result sorter Cy Ann Bob
  colorama result Ann=26 Bob=71 --title Hearts --low-wins --date 2026-12-24`,
		Args: takes(1, many),
	}
	var date score.Date
	addDateFlag(cmd, &date, "date", "the `DATE` of the game, if not today")
	flagged := addRuleFlags(cmd, new(score.Result).Options())
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		return a.play(func(p *play) (*score.Game, error) {
			result, roster, err := p.readResult(names(args), flagged())
			if err != nil {
				return nil, err
			}
			catalog, err := p.Catalog()
			if err != nil {
				return nil, err
			}
			p.takesUp = true
			p.Did("Logged the result.")
			return score.Start(catalog, score.Setup{League: p.league, Date: p.date(date), Result: result}, roster)
		})
	}
	return cmd
}

func (p *play) readResult(words []string, rules score.HouseRules) (*score.Result, score.Roster, error) {
	kind, words, err := p.kindIn(words)
	if err != nil {
		return nil, nil, err
	}
	if _, titled := rules["title"]; titled && kind != nil && kind.Name != "pad" {
		return nil, nil, score.Unclear("The game is named twice: %s, and --title.", kind.Name).Try("Leave one out.")
	}
	result := &score.Result{Title: cmp.Or(kind, p.app.kinds[0]).Name}
	if kind != nil && kind.Name == "pad" {
		owners, err := p.app.houseRules(kind)
		if err != nil {
			return nil, nil, err
		}
		delete(owners, "target") // the pad's other rules are a result's too
		rules = overlay(owners, rules)
	}
	if result, err = result.Under(rules); err != nil {
		return nil, nil, err
	}
	var roster score.Roster
	for i := 0; i < len(words); i++ {
		player, total, used, err := p.readFinisher(words[i:])
		if err != nil {
			return nil, nil, echo(score.AsRefusal(err), words, i)
		}
		roster, i = append(roster, player), i+used-1
		result.Placings = append(result.Placings, score.Placing{Total: total, Place: score.Place(len(roster))})
		if len(roster) > score.MaxResultPlayers {
			break // and be refused for their number
		}
	}
	unscored := slices.IndexFunc(result.Placings, func(p score.Placing) bool { return !p.Total.Known })
	switch {
	case result.Rank():
	case slices.ContainsFunc(result.Placings, func(p score.Placing) bool { return p.Total.Known }):
		return nil, nil, score.Unclear("Some players have a score, and %s has none.", roster[unscored].Name).
			Try("Give everyone a score, as in Ann=205, or nobody. If that is the game's name, type it after --title.")
	case kind == nil && rules["title"] == "":
		return nil, nil, score.Unclear("With no scores, it is not clear that this is a finishing order.").
			Try("Give everyone a score, as in Ann=205, or put the game first: result colorama Ann Bob")
	}
	return result, roster, nil
}

// readFinisher reads "Ann", "Ann=205" or "Ann 205" off the front of some words.
func (p *play) readFinisher(words []string) (player score.Player, total score.Maybe[score.Total], used int, err error) {
	text, used := words[0], 1
	if cut := strings.LastIndex(text, "="); cut >= 0 {
		text, total.Known = text[:cut], true
		total.Value, err = exchange.ParseScore(words[0][cut+1:])
	} else if len(words) > 1 {
		if next, notScore := exchange.ParseScore(words[1]); notScore == nil || score.IsNumber(words[1]) {
			total, used, err = score.Some(next), 2, notScore
		}
	}
	if err != nil {
		return player, total, used, err
	}
	name, err := score.ParseName(text)
	if err == nil {
		player, err = p.Enrol(name)
	}
	return player, total, used, err
}
