package sheet

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/colorama/colorama/db/exchange/internal/cell"
	"github.com/colorama/colorama/score"
)

// suggest gives the columns the roles that their headings suggest.
func (g guesser) suggest() ([]use, error) {
	// Beside a column of players, a Result may be a score, or may say won and lost.
	for _, c := range g.hinted(Score) {
		if c.hint == hintOf("result") && g.hinted(Player) != nil && g.allIn(c, isOutcome) {
			c.hint = hintOf("outcome")
		}
	}
	results, players := g.pairs(), g.playerColumns()
	long := where(g.hinted(Player), func(c *column) bool { return len(players) < 2 || !oneOf(c.heading, "players") })
	wide := results == nil && long == nil
	for _, c := range g.unknown() {
		stray := c.index >= len(g.top.texts) || wide && players != nil && c.index > players[0].index
		if c.heading == "" && stray && g.anyIn(c, cell.Numeric) {
			return nil, score.Unclear("%s has a number in column %s, which has no heading.", g.firstWith(c, cell.Numeric), c).
				Try("Put quotes round a cell with a comma in it, or head the column.").Offer("To pass it over", score.Again.With("ignore", g.typed(c)))
		}
	}
	switch {
	case wide:
		results = slices.Concat(each(Players, players...), g.pick(Winner))
	case results == nil && (len(players) < 2 || g.pick(Score, Place) != nil):
		results = g.pick(Player, Score, Place, Winner, Side)
	}
	return append(g.context(), results...), nil
}

// context is the columns that say which game a row belongs to.
func (g guesser) context() []use {
	dates, periods := g.pick(Date), g.hinted(Period)
	var parts []*column
	for _, heading := range []string{"day", "month", "year"} {
		parts = append(parts, where(periods, func(c *column) bool { return oneOf(c.heading, heading) })...)
	}
	if len(parts) == 3 && dates == nil {
		dates, periods = []use{{Date, parts}}, where(periods, func(c *column) bool { return !slices.Contains(parts, c) })
	}
	// Dates are known by their look too, under a heading such as Day.
	if dated := where(g.columns, g.dated); dates == nil && dated != nil {
		dates = each(Date, dated[0])
	}
	periods = where(periods, func(c *column) bool { return !g.dated(c) })
	uses := slices.Concat(dates, g.pick(League, Game, Hand, LowWins), each(Match, g.hinted(Match)...), each(Period, periods...))
	slices.SortStableFunc(uses, func(a, b use) int { return a.columns[0].index - b.columns[0].index })
	return uses
}

// hinted is the columns whose headings suggest a role.
func (g guesser) hinted(role Role) []*column {
	return where(g.columns, func(c *column) bool { return c.hint.role == role && !c.ignored })
}

func isOutcome(text string) bool {
	_, ok := cell.Flag(text)
	return ok && !cell.Numeric(text) || isDraw(text) || oneOf(text, "d")
}

// pick takes the best heading for each role. Two that are as good are both
// taken, which makes no reading.
func (g guesser) pick(roles ...Role) (uses []use) {
	for _, role := range roles {
		if columns := g.hinted(role); columns != nil {
			top := slices.MinFunc(columns, func(a, b *column) int { return a.hint.rank - b.hint.rank })
			uses = append(uses, each(role, where(columns, func(c *column) bool { return c.hint == top.hint })...)...)
		}
	}
	return uses
}

// playerColumns is the columns that could each be a player's: they have numbers
// under a heading that we do not know, and do not sum up the rest.
func (g guesser) playerColumns() []*column {
	extreme := func(heading string) bool { return oneOf(heading, "min", "max") }
	return where(g.unknown(), func(c *column) bool {
		summarises := extreme(c.heading) && count(g.top.texts, extreme) == 2 ||
			slices.ContainsFunc(c.values, func(id valueID) bool { return g.values[id].summary == totalSummary })
		return !oneOf(c.heading, "", "cards", "bid", "tricks", "contract") && (g.numeric(c) || g.rows == nil) && !summarises
	})
}

// A tagged is a role in one seat of a row, such as the score of player 2.
type tagged struct {
	role Role
	tag  string
}

// tags finds the columns with headings such as player1 and score1. Those that
// are headed alike, as in Player, Score, Player, Score, are tagged by number.
func (g guesser) tags() (columns map[tagged][]*column, inOrder []tagged) {
	columns, met := map[tagged][]*column{}, map[Role]int{}
	for _, c := range where(g.columns, func(c *column) bool { return !c.ignored && c.heading != "" }) {
		role, tag := seatHint(c.heading)
		if tag == "" && len(g.named(c.heading)) > 1 {
			met[role]++
			tag = strconv.Itoa(met[role])
		}
		if t := (tagged{role, tag}); role != "" && tag != "" {
			columns[t], inOrder = append(columns[t], c), append(inOrder, t)
		}
	}
	return columns, inOrder
}

// pairs suggests the results of a sheet with several players' names in a row, or
// a winner's and a loser's, if every name then has a result and every score a name.
func (g guesser) pairs() (uses []use) {
	columns, all := g.tags()
	scores := where(all, func(t tagged) bool { return t.role == Score && columns[t][0].filled > 0 })
	names := where(all, func(t tagged) bool {
		return t.role == Player && (!g.numeric(columns[t][0]) || g.worded(columns[t][0]) || columns[tagged{Score, t.tag}] != nil)
	})
	roles, verdict := map[string]Role{"winner": Winner, "loser": Loser}, g.pick(Winner)
	seats := where(names, func(t tagged) bool { return roles[t.tag] == "" })
	if seats == nil && len(names) == 2 && !g.namesHeadings(columns[names[0]][0]) {
		seats, verdict = names, nil
	}
	long := slices.ContainsFunc(g.hinted(Player), func(c *column) bool { return len(g.named(c.heading)) == 1 && !g.allIn(c, isFigure) })
	if len(seats) < 2 || long || slices.ContainsFunc(scores, func(t tagged) bool { return !slices.Contains(seats, tagged{Player, t.tag}) }) {
		return nil
	}
	figures := map[Role]int{}
	for _, t := range seats {
		if uses = append(uses, each(cmp.Or(roles[t.tag], Player), columns[t]...)...); len(columns[t]) > 1 {
			return nil
		}
		for _, role := range []Role{Score, Place} {
			if own := columns[tagged{role, t.tag}]; len(own) == 1 && (role == Score || roles[t.tag] == "") {
				uses, figures[role] = append(uses, each(role, own...)...), figures[role]+1
			}
		}
	}
	if uses[0].role == Player && figures[Score] < len(seats) && figures[Place] < len(seats) && verdict == nil {
		return nil
	}
	draws := where(g.unknown(), func(c *column) bool { return slices.ContainsFunc(cell.Words(c.heading), isDraw) })
	return slices.Concat(uses, verdict, each(Draw, draws...))
}
