package sheet

import (
	"regexp"
	"slices"
	"sync"

	"github.com/colorama/colorama/db/exchange/internal/cell"
	"github.com/colorama/colorama/score"
)

// A candidate is a reading that may be the right one.
type candidate struct {
	uses []use
	rows Rows
	// brief is set if only the rows need to be stated.
	brief bool
}

// withRows is some columns with their rows taken in some ways.
func withRows(uses []use, ways ...Rows) (all []candidate) {
	for _, rows := range ways {
		all = append(all, candidate{uses: uses, rows: rows})
	}
	return all
}

// briefly is the same for a layout whose columns are not in doubt.
func briefly(l *layout, ways ...Rows) []candidate {
	all := withRows(l.uses, ways...)
	for i := range all {
		all[i].brief = true
	}
	return all
}

// instead is the candidates for a layout whose rows do not fall into games.
func (g guesser) instead(l *layout) (all []candidate) {
	if l.hand != nil {
		return briefly(l, RowGames, RowTotals)
	}
	if g.opts.Columns == "" {
		all = g.likely()
	}
	if l.in[Match] != nil {
		all = append(all, briefly(l, RowHands)...)
	} else if labels := l.columnsIn(Date, Game, League); labels != nil {
		all = append(all, candidate{uses: append(each(Match, labels[0]), l.uses...)})
	}
	return all
}

// maxWorded bounds the columns of words that are compared with each other.
const maxWorded = 16

// likely is the readings that the cells suggest, whatever their headings.
func (g guesser) likely() (all []candidate) {
	for _, c := range g.unknown() { // a looser look than a suggestion may take
		if c.hint = hintOf(camelCase().ReplaceAllString(c.heading, "$1 $2")); g.steady(c) && g.worded(c) && g.anyIn(c, isTitle) && g.hinted(Game) == nil {
			c.hint = hintOf("game")
		}
	}
	context := g.context()
	free := where(g.columns, func(c *column) bool {
		return !c.ignored && c.filled > 0 && !g.dated(c) && !slices.ContainsFunc(context, func(u use) bool { return slices.Contains(u.columns, c) }) &&
			(c.hint.role != aside || len(cell.Words(c.heading)) > 1 || oneOf(c.heading, "id", "no", "#", "team"))
	})
	// Among very many rows, names come round again.
	words := where(free, func(c *column) bool {
		return len(c.values) <= max(c.filled/2, score.MaxResultPlayers) && g.worded(c) && !g.allIn(c, isOutcome)
	})
	words = words[:min(len(words), maxWorded)]
	figures := where(free, func(c *column) bool { return g.numeric(c) && !g.worded(c) })
	add := func(results ...[]use) {
		all = append(all, candidate{uses: slices.Concat(context, slices.Concat(results...))})
	}
	names := g.nameColumns(words)
	for _, results := range g.sideBySide(names, free, figures) {
		add(results)
	}
	if named := g.hinted(Player); named != nil {
		words = named
	}
	for _, player := range where(words, func(c *column) bool { return len(c.values) > 1 && c.hint.role != Winner && !g.shares(c, names) }) {
		if counted := where(figures, isCounted); len(counted) >= 2 {
			add(each(Player, player), each(Games, counted...))
			add(each(Player, player), []use{{Score, counted}})
		} else {
			all = append(all, g.oneToARow(context, player, free, figures)...)
		}
	}
	for _, own := range [][]*column{g.ownScores(), where(g.unknown(), func(c *column) bool { return g.anyIn(c, isWinOrLoss) })} {
		if len(own) >= 2 && names == nil {
			add(each(Players, own...))
		}
	}
	return all[:min(len(all), 6)]
}

var camelCase = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(\p{Ll})(\p{Lu})`) })

func isTitle(text string) bool { return oneOf(text, score.Spelt(score.WellKnown())...) }

// isCounted reports whether a column's heading is a date, or a number as in R2.
func isCounted(c *column) bool {
	_, _, counts := cell.Counter(c.heading)
	return counts || cell.NoSerials.IsDate(c.heading)
}

// nameColumns is two or more columns that hold the same people: each has a name
// that another has, or is headed like one that does.
func (g guesser) nameColumns(words []*column) []*column {
	words = where(words, func(c *column) bool { return !g.echoes(c) })
	stem := func(c *column) string {
		if isPlaceHeading(c) || oneOf(c.heading, "winner", "runner up") {
			return "1st"
		}
		return append(cell.Words(c.heading), c.letter())[0]
	}
	for _, first := range words {
		names := []*column{first}
		for range 3 { // partners of partners
			names = where(words, func(c *column) bool {
				return slices.ContainsFunc(names, func(other *column) bool { return stem(other) == stem(c) }) || isPartner(c) || g.shares(c, names)
			})
		}
		if len(names) >= 2 {
			return names
		}
	}
	if len(words) == 2 && len(g.rows) < 4 { // too few for anyone to have played again
		return words
	}
	return nil
}

// sideBySide is the ways that a row with several names may give their results.
func (g guesser) sideBySide(names, free, figures []*column) (all [][]use) {
	if names == nil {
		return nil
	}
	for _, scores := range [][]*column{
		where(figures, func(c *column) bool { return c.hint.role == Score || withoutScoreWord(c.heading) != c.heading }),
		where(figures, func(c *column) bool { return c.index > 0 && slices.Contains(names, g.columns[c.index-1]) }),
		where(figures, func(c *column) bool { return c.index > names[0].index }),
	} {
		if n := len(scores); n >= 2 && len(names)%n == 0 {
			var uses []use
			for side := range slices.Chunk(names, len(names)/n) {
				uses = append(uses, use{Player, side}, use{Score, scores[len(uses)/2:][:1]})
			}
			return [][]use{uses}
		}
	}
	verdicts := where(free, func(c *column) bool {
		return !slices.Contains(names, c) && (g.worded(c) && g.echoes(c) || g.allIn(c, isOutcome) || c.hint.role.is(Winner, Score))
	})
	half := len(names) / 2
	for _, c := range verdicts {
		if len(names) == 4 {
			all = append(all, []use{{Player, names[:half]}, {Player, names[half:]}, {Winner, []*column{c}}})
		}
		all = append(all, append(each(Player, names...), each(Winner, c)...))
	}
	if verdicts == nil && (len(names) == 2 || len(names) == 4 && !slices.ContainsFunc(names, isPlaceHeading)) {
		all = append(all, []use{{Winner, names[:half]}, {Loser, names[half:]}})
	}
	if verdicts == nil && len(names) > 2 {
		all = append(all, each(Place, names...))
	}
	return all
}

func isPlaceHeading(c *column) bool {
	_, err := cell.Place(c.heading)
	return err == nil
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
	if results[0] == nil || len(g.pick(Score)) > 1 {
		// Scores come before what could be places, and what stays the same through a game is neither.
		figures = where(figures, func(c *column) bool { return c.hint.role != aside && !g.steady(c) })
		results = slices.Collect(slices.Chunk(slices.Concat(
			each(Score, where(figures, func(c *column) bool { return !g.placed(c) })...), each(Place, where(figures, g.placed)...),
			each(Winner, where(free, func(c *column) bool { return g.allIn(c, isOutcome) })...)), 1))
		if len(figures) > 2 {
			results = append(results, []use{{Score, figures}})
		}
	}
	for _, result := range results {
		all = append(all, candidate{uses: slices.Concat(context, each(Player, player), result)})
	}
	return all
}

// labels reports whether a column could tell games apart: it has numbers or codes, and no plain words.
func (g guesser) labels(c *column) bool {
	return g.allIn(c, func(text string) bool { return slices.ContainsFunc(cell.Words(text), cell.Digits) || len(text) == 1 })
}
