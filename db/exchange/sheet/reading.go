package sheet

import (
	"regexp"
	"slices"
	"strings"

	"github.com/colorama/colorama/score"
)

// A Reading says what each column of a sheet is, and what a row is. Its fields
// are the flags that state it, and what is left empty is suggested by the headings.
type Reading struct {
	// Columns is a list such as date=A,players=B:E. A column is given by its
	// heading or else its letter. A range repeats a role, and + joins columns into one.
	Columns    string
	Rows       Rows
	NoHeadings bool
}

// Rows says what the rows of a sheet are.
type Rows string

// What rows can be. Totals are the running totals after each hand.
const (
	RowGames  Rows = "games"
	RowHands  Rows = "hands"
	RowTotals Rows = "totals"
)

// A Role is what a column holds.
type Role string

// The roles.
const (
	Player Role = "player"
	Score  Role = "score"
	Place  Role = "place"
	Winner Role = "winner"
	Loser  Role = "loser"
	// Draw says yes where everyone shares first place.
	Draw Role = "draw"
	// Side marks the rows of partners with the same text.
	Side   Role = "side"
	Date   Role = "date"
	Game   Role = "game"
	Match  Role = "match"
	Hand   Role = "hand"
	League Role = "league"
	// Period, such as a week, parts games without naming them.
	Period  Role = "period"
	LowWins Role = "low_wins"
	// Players are columns that each hold the scores of the player who heads them.
	Players Role = "players"
	// Games are columns that each hold the scores of one game.
	Games Role = "games"
)

// roles lists every role.
func roles() []Role {
	return []Role{Player, Score, Place, Winner, Loser, Draw, Side, Date, Game, Match, Hand, League, Period, LowWins, Players, Games}
}

func (r Role) is(some ...Role) bool { return slices.Contains(some, r) }

// Flags adds the flags that state the reading to an action.
func (r Reading) Flags(action score.Action) score.Action {
	if r.Columns != "" {
		action = action.With("columns", r.Columns)
	}
	if r.Rows != "" {
		action = action.With("rows", string(r.Rows))
	}
	if r.NoHeadings {
		action = action.With("no-headings", "")
	}
	return action
}

// A clause is one ROLE=COLUMN of a reading, as it was typed.
type clause struct {
	role    Role
	columns string
}

const howToState = "Give each column a role, as in --columns date=A,player=B,score=C."

// parse cuts Columns into clauses. A comma that no role follows is part of a
// heading, or of a list.
func (r Reading) parse() (clauses []clause, err error) {
	if !slices.Contains([]Rows{"", RowGames, RowHands, RowTotals}, r.Rows) {
		return nil, score.Unclear("Rows cannot be %.20q.", r.Rows).Try("They are games, hands or totals.")
	}
	if r.Columns == "" {
		return nil, nil
	}
	starts := regexp.MustCompile(`(?:^|,)\s*([\w-]+)\s*=`).FindAllStringSubmatchIndex(r.Columns, -1)
	if len(starts) == 0 || starts[0][0] != 0 {
		return nil, score.Unclear("%.40q does not start with a role.", r.Columns).Try(howToState)
	}
	for i, at := range starts {
		end := len(r.Columns)
		if i+1 < len(starts) {
			end = starts[i+1][0]
		}
		role := Role(strings.ReplaceAll(score.Fold(r.Columns[at[2]:at[3]]), "-", "_"))
		if !slices.Contains(roles(), role) {
			return nil, score.Unclear("%.20q is not a role for a column.", role).
				Try("%s", score.DidYouMean(string(role), roles(), "The roles are "+score.List(roles(), "and")+"."))
		}
		clauses = append(clauses, clause{role, strings.TrimSpace(r.Columns[at[1]:end])})
	}
	return clauses, nil
}
