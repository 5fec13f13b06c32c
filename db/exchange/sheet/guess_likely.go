package sheet

import (
	"slices"

	"github.com/colorama/colorama/db/exchange/internal/cell"
)

// A candidate is a reading that may be the right one.
type candidate struct {
	uses []use
	rows Rows
	// brief is set if only the rows need to be stated.
	brief bool
}

// otherRows is a layout with its rows taken in each way.
func (g guesser) otherRows(l *layout) (all []candidate) {
	ways := []Rows{RowGames, RowHands, RowTotals}
	if l.hand != nil {
		ways = []Rows{RowHands, RowTotals, RowGames}
	}
	for _, rows := range ways {
		all = append(all, candidate{l.uses, rows, true})
	}
	if c := l.only(Players); c != nil && l.hand == nil && len(l.seats) > 2 && g.opts.Columns == "" && g.counts(c) {
		return append(g.without(l, c), all[0])
	}
	return all
}

// without is the candidates in which a doubtful column is not what it seemed, and then the one in which it is.
func (g guesser) without(l *layout, c *column) (all []candidate) {
	rest := where(l.uses, func(u use) bool { return u.columns[0] != c })
	switch {
	case c == nil:
	case len(rest) < len(l.uses):
		for _, rows := range []Rows{RowGames, RowHands, RowTotals} {
			all = append(all, candidate{uses: append(each(Hand, c), rest...), rows: rows})
		}
	case g.doubtRows(l) != "":
		all = []candidate{{uses: l.uses, rows: RowHands}}
	}
	return append(all, candidate{uses: l.uses, rows: l.rowIs})
}

// instead is the candidates for a layout whose rows do not fall into games.
func (g guesser) instead(l *layout) []candidate {
	all := where(g.otherRows(l), func(c candidate) bool { return c.rows != l.rowIs && (l.hand != nil || l.in[Match] != nil) })
	if g.opts.Columns == "" && l.long && l.hand == nil {
		return append(g.likely(), all...)
	}
	return all
}

// likely is the readings that the cells suggest, whatever their headings, and then some others.
func (g guesser) likely(others ...candidate) (all []candidate) {
	context := g.context()
	free := where(g.columns, func(c *column) bool {
		return !c.ignored && c.filled > 0 && !g.dated(c) && !slices.ContainsFunc(context, func(u use) bool { return slices.Contains(u.columns, c) })
	})
	tagged := func(c *column) bool { role, _ := seatHint(c.heading); return role != "" || c.hint.role != aside }
	words := where(free, func(c *column) bool { return g.worded(c) && !g.allIn(c, isOutcome) })
	figures := where(free, func(c *column) bool {
		return g.numeric(c) && !g.worded(c) && (tagged(c) || withoutScoreWord(c.heading) != c.heading)
	})
	add := func(results ...[]use) {
		all = append(all, candidate{uses: slices.Concat(context, slices.Concat(results...))})
	}
	names := where(words, func(c *column) bool { return g.shares(c, words) && !g.echoes(c) })
	if len(names) < 2 {
		names = where(words, func(c *column) bool { return tagged(c) && !g.steady(c) && !g.echoes(c) })
	}
	if len(names) >= 2 {
		for _, results := range g.sideBySide(names, where(figures, func(c *column) bool { return c.index > names[0].index || !g.counts(c) })) {
			add(results)
		}
	}
	if named := g.hinted(Player); named != nil {
		words = named
	}
	for _, player := range where(words, func(c *column) bool { return len(c.values) > 1 && !g.shares(c, names) }) {
		if games := g.gameColumns(); len(games) >= 2 {
			add(each(Player, player), each(Games, games...))
		}
		all = append(all, g.oneToARow(context, player, free, figures)...)
	}
	if scores := where(figures, func(c *column) bool { return withoutScoreWord(c.heading) != c.heading }); len(scores) >= 2 && len(names) < 2 {
		add(each(Players, scores...))
	}
	return append(all[:min(len(all), 6)], others...)
}

// sideBySide is the ways that a row with several names may give their results.
func (g guesser) sideBySide(names, figures []*column) (all [][]use) {
	// Where each name has a figure next to it, the others are something else.
	if next := where(figures, func(c *column) bool { return c.index > 0 && slices.Contains(names, g.columns[c.index-1]) }); len(next) == len(names) {
		figures = next
	} else if scored := where(figures, func(c *column) bool { return c.hint.role != "" }); len(scored) >= 2 {
		figures = scored
	}
	if n := len(figures); n >= 2 && len(names)%n == 0 {
		var uses []use
		for side := range slices.Chunk(names, len(names)/n) {
			uses = append(uses, use{Player, side}, use{Score, figures[len(uses)/2:][:1]})
		}
		return [][]use{uses}
	}
	if winner := where(g.columns, func(c *column) bool { return !c.ignored && g.worded(c) && g.echoes(c) }); winner != nil {
		return [][]use{append(each(Player, names...), each(Winner, winner[0])...)}
	}
	if len(names) > 2 {
		all = append(all, each(Place, names...))
	}
	if half := len(names) / 2; len(names) == 2 || len(names) == 4 {
		all = append(all, []use{{Winner, names[:half]}, {Loser, names[half:]}})
	}
	return all
}

// oneToARow is the likely readings with a row for each player.
func (g guesser) oneToARow(context []use, player *column, free, figures []*column) (all []candidate) {
	context = slices.Clone(context)
	if i := slices.IndexFunc(context, func(u use) bool { return u.role == Match || u.role == Period }); i >= 0 {
		context[i].role = Match
	} else if labels := where(free, func(c *column) bool { return c != player && g.steady(c) && c.runs > 1 && g.labels(c) }); labels != nil {
		context = append(each(Match, labels[0]), context...)
		figures = where(figures, func(c *column) bool { return c != labels[0] })
	}
	results := [][]use{g.pick(Score, Place, Winner)}
	// Scores come before what could be places, and what stays the same through a game is neither.
	for _, role := range []Role{Score, Place} {
		for _, c := range where(figures, func(c *column) bool { return c.hint.role == "" && !g.steady(c) && g.placed(c) == (role == Place) }) {
			results = append(results, each(role, c))
		}
	}
	for _, c := range where(free, func(c *column) bool {
		return c.hint.role == "" && len(c.values) <= 2 && g.allIn(c, func(text string) bool { _, ok := cell.Flag(text); return ok })
	}) {
		results = append(results, each(Winner, c))
	}
	if len(results[0]) > 0 && len(g.hinted(Score)) < 2 {
		results = results[:1]
	} else {
		results = append(results[1:], slices.Collect(slices.Chunk(each(Score, g.hinted(Score)...), 1))...)
	}
	for _, result := range results {
		all = append(all, candidate{uses: slices.Concat(context, each(Player, player), result)})
	}
	return all
}

// labels reports whether a column could tell games apart: it has numbers or codes, and no plain words.
func (g guesser) labels(c *column) bool {
	return c.hint.role != aside && g.allIn(c, func(text string) bool { return slices.ContainsFunc(cell.Words(text), cell.Digits) || len(text) == 1 }) ||
		oneOf(c.heading, "id", "no", "nr", "#")
}
