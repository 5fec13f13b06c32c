package sheet

import (
	"fmt"
	"slices"
	"strings"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/score"
)

// meaning says in a few words what a column in the role holds.
func (r Role) meaning() string {
	return map[Role]string{
		Player: "the players", Score: "the scores", Place: "the places", Winner: "the winners", Loser: "the losers",
		Draw: "the draws", Side: "the sides", Date: "the date", Game: "the game's title", Match: "the game's label", Hand: "the hand's number",
		League: "the league", Period: "the period", LowWins: "whether low wins", Players: "each player's scores", Games: "each game's scores",
	}[r]
}

// words is the reading as a sentence.
func (l *layout) words() string {
	var parts []string
	var said []Role
	for _, u := range l.uses {
		if !slices.Contains(said, u.role) {
			said, parts = append(said, u.role), append(parts, l.phrase(u.role))
		}
	}
	return fmt.Sprintf("Each row is %s, with %s.", l.rowWords(), score.List(parts, "and"))
}

func (l *layout) rowWords() string {
	switch {
	case l.in[Games] != nil:
		return "one player's games"
	case l.long:
		return map[Rows]string{RowGames: "one player in a game", RowHands: "one player in a hand", RowTotals: "one player's total so far"}[l.rowIs]
	}
	return map[Rows]string{RowGames: "a game", RowHands: "one hand of a game", RowTotals: "the totals so far"}[l.rowIs]
}

// phrase says which columns have a role.
func (l *layout) phrase(role Role) string {
	var columns []string
	for _, u := range l.in[role] {
		columns = append(columns, strings.Join(names(u.columns), score.Plus))
	}
	meaning := role.meaning()
	if role == Place && l.roles[l.only(Place).index] == Player {
		meaning = "the players, from first to last,"
	}
	return meaning + " in " + exchange.Some(columns)
}
