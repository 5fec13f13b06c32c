package cmd

import (
	"slices"
	"strings"

	"github.com/colorama/colorama/cmd/internal/text"
	"github.com/colorama/colorama/db/exchange/sheet"
	"github.com/colorama/colorama/score"
)

// partner is the answer for a column that is joined to the last one of names.
const partner sheet.Role = "partner"

// columnAnswers are what a column can be said to hold.
var columnAnswers = []struct {
	role  sheet.Role
	words string
}{
	{sheet.Player, "Players' names"},
	{partner, "Their partners' names"},
	{sheet.Score, "Their scores"},
	{sheet.Place, "Their places"},
	{sheet.Winner, "Who won"},
	{sheet.Loser, "Who lost"},
	{sheet.Players, "The scores of the player whose name heads it"},
	{sheet.Games, "Everyone's scores in one game"},
	{sheet.Date, "The date"},
	{sheet.Game, "The game's title, such as Hearts"},
	{sheet.Match, "A number or label for each game, or for its table"},
	{sheet.Hand, "The number of the hand"},
	{sheet.League, "The league"},
	{sheet.Side, "The team that each player is in"},
}

// askColumns asks what each column of a sheet holds.
func (a *app) askColumns(undecided *sheet.Undecided) (score.Action, error) {
	var choices, clauses []string
	for _, answer := range columnAnswers {
		choices = append(choices, answer.words)
	}
	a.aside(func(s *text.Screen) {
		s.Say("Say what each column holds, by its number here. Enter passes over a column, and Ctrl-C gives up.")
		s.Choices(choices)
	})
	lastNames := -1
	for _, column := range undecided.Columns {
		choice, err := a.askNumber(column.Shown+"? ", len(choices))
		if err != nil {
			return score.Action{}, err
		}
		if choice == 0 {
			continue
		}
		role := columnAnswers[choice-1].role
		if role == partner && lastNames >= 0 {
			clauses[lastNames] += score.Plus + column.Typed
			continue
		}
		if role == partner {
			role = sheet.Player
		}
		if slices.Contains([]sheet.Role{sheet.Player, sheet.Winner, sheet.Loser}, role) {
			lastNames = len(clauses)
		}
		clauses = append(clauses, string(role)+"="+column.Typed)
	}
	if clauses == nil {
		return score.Action{}, score.Unclear("Stopped.")
	}
	return sheet.Reading{Columns: strings.Join(clauses, ","), NoHeadings: undecided.NoHeadings}.Flags(score.Again), nil
}
