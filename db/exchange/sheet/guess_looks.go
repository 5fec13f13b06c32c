package sheet

import (
	"slices"

	"github.com/colorama/colorama/db/exchange/internal/cell"
	"github.com/colorama/colorama/score"
)

// These say what a column looks like, from its cells.

// unknown is the columns whose headings suggest nothing.
func (g guesser) unknown() []*column {
	return where(g.columns, func(c *column) bool { return c.hint.role == "" && !c.ignored && !g.dated(c) })
}

func (g guesser) dated(c *column) bool {
	return !c.ignored && (c.hint.role == "" && g.allIn(c, cell.NoSerials.IsDate) || c.hint.role == Period && g.allIn(c, g.top.grid.Epoch.IsDate))
}

func (g guesser) numeric(c *column) bool {
	return g.anyIn(c, cell.Numeric) && !g.allIn(c, func(text string) bool { return cell.IsTime(text) || cell.Blank(text) })
}

// worded reports whether a column could be of names: most of its texts are words.
func (g guesser) worded(c *column) bool {
	words := count(c.values, func(id valueID) bool {
		v := g.values[id]
		return v.accompanied && !cell.Numeric(v.text) && !cell.Blank(v.text)
	})
	return 2*words > len(c.values)
}

// steady reports whether a column mostly stays the same from one row to the next.
func (g guesser) steady(c *column) bool { return 2*c.runs <= len(g.rows) }

// counts reports whether a column goes 1, 2, 3, perhaps starting again. Left of
// the date, it may start anywhere, or go down.
func (g guesser) counts(c *column) bool {
	loose := slices.ContainsFunc(g.hinted(Date), func(date *column) bool { return c.index < date.index })
	last := 0
	for i := range g.rows {
		if text := g.text(g.row(i), c); cell.Numeric(text) {
			n, _, _ := cell.Counter(text)
			if follows := n == 1 || n == last+1 || loose && (i == 0 || n == last-1); !follows {
				return false
			}
			last = n
		}
	}
	return len(c.values) >= 3
}

// placed reports whether a column has nothing but small whole numbers, and a 1.
func (g guesser) placed(c *column) bool {
	return c.hint.role != Score && g.anyIn(c, func(text string) bool { return text == "1" }) && g.allIn(c, func(text string) bool {
		place, err := cell.Place(text)
		return err == nil && place > 0 && int(place) <= len(c.values)+1
	})
}

// shares reports whether a column has a word that another of some columns has too.
func (g guesser) shares(c *column, others []*column) bool {
	words := map[string]bool{}
	for _, other := range where(others, func(other *column) bool { return other != c }) {
		for _, id := range other.values[:min(len(other.values), score.MaxResultPlayers)] {
			words[g.values[id].text] = true
		}
	}
	return g.anyIn(c, func(text string) bool { return words[text] && !isOutcome(text) && !cell.Blank(text) })
}

// echoes reports whether a column's first word is to its left as well, as a winner's name is.
func (g guesser) echoes(c *column) bool {
	r := g.firstWith(c, func(string) bool { return true })
	return slices.ContainsFunc(g.columns[:c.index], func(other *column) bool { return g.text(r, other) == g.text(r, c) })
}

// namesHeadings reports whether a column names those who head others.
func (g guesser) namesHeadings(c *column) bool {
	return g.anyIn(c, func(text string) bool { return slices.ContainsFunc(g.byHeading[score.Fold(text)], g.numeric) })
}

// ownScores is the columns headed as Ann's score is, where none is headed Ann.
func (g guesser) ownScores() []*column {
	return where(g.hinted(aside), func(c *column) bool {
		name := withoutScoreWord(c.heading)
		return name != c.heading && hintOf(name).role == "" && !cell.Numeric(name) && g.byHeading[score.Fold(name)] == nil && g.numeric(c)
	})
}

// headsAGame reports whether a column's heading numbers or dates a game.
func headsAGame(c *column) bool {
	_, word, counts := cell.Counter(c.heading)
	return !c.ignored && (counts && hintOf(word).role.is(Game, Match, Period) || cell.NoSerials.IsDate(c.heading))
}

// mayNamePlayers reports whether a wide sheet's column of words may be the players
// of a long one, or one of several such columns.
func (g guesser) mayNamePlayers(l *layout, c *column, worded []*column) bool {
	if g.shares(c, worded) && !g.namesHeadings(c) || slices.ContainsFunc(g.hinted(Score), func(c *column) bool { return c.hint.rank == 0 }) {
		return true
	}
	// Words that never repeat are in doubt only beside a column that is unlike anyone's scores.
	unlike := func(c *column) bool { return c.filled > 2 && (c.runs == 1 || g.counts(c)) }
	if len(c.values) == c.filled && !slices.ContainsFunc(l.columnsIn(Players), unlike) {
		return false
	}
	for i := 1; i < len(g.rows); i++ {
		last, r := g.row(i-1), g.row(i)
		if was, is := g.text(last, c), g.text(r, c); was != is && was != "" && is != "" && oneOf(l.dateText(r), "", l.dateText(last)) {
			return true
		}
	}
	return false
}

// namesOthers reports whether a column holds partners or opponents: it names
// players, but some on a date that the players' own columns do not have them.
func (g guesser) namesOthers(l *layout, c *column) bool {
	players := where(g.columns, func(c *column) bool { return l.roles[c.index] == Player })
	if l.long && l.in[Match] != nil || !g.shares(c, players) && !slices.Contains(cell.Words(c.heading), "partner") {
		return false
	}
	met := map[[2]string]bool{}
	for _, column := range append(players, c) {
		for i := range g.rows {
			played := [2]string{l.dateText(g.row(i)), g.text(g.row(i), column)}
			if column == c && !cell.Blank(played[1]) && !met[played] {
				return true
			}
			met[played] = true
		}
	}
	return false
}

// looksLikeData reports whether a column's heading is a figure, or is one of the names below it.
func (g guesser) looksLikeData(c *column) bool {
	return isFigure(c.heading) || c.heading != "" && !g.numeric(c) && slices.ContainsFunc(g.values, func(v value) bool { return v.text == c.heading })
}

// headless reports whether the row taken for headings is more likely the first result.
func (g guesser) headless() bool {
	first := g.columns[:min(len(g.columns), maxWorded)]
	known := func(c *column) bool { return c.hint.role != "" && !g.looksLikeData(c) }
	return !g.top.sure && !g.top.absent && slices.ContainsFunc(first, g.looksLikeData) && !slices.ContainsFunc(first, known) &&
		count(first, func(c *column) bool { return cell.NoSerials.IsDate(c.heading) }) < 2
}
