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

// counts reports whether a column goes 1, 2, 3, perhaps starting again. If loose,
// it may start anywhere, or go down.
func (g guesser) counts(c *column, loose bool) bool {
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
	return g.anyIn(c, func(text string) bool {
		return words[text] && !isOutcome(text) && !cell.Blank(text) && !oneOf(text, "none")
	})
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
		if oneOf(name, "top", "winning", "losing", "max", "min", "combined", "extra", "penalty") {
			return false
		}
		return name != c.heading && hintOf(name).role == "" && !cell.Numeric(name) && g.byHeading[score.Fold(name)] == nil && g.numeric(c)
	})
}

// numbersAGame reports whether text is such as Game 2, or Table 3.
func numbersAGame(text string) bool {
	_, word, counts := cell.Counter(text)
	return counts && hintOf(word).role.is(Game, Match)
}

// headsAGame reports whether a column's heading numbers or dates a game.
func headsAGame(c *column) bool {
	_, word, counts := cell.Counter(c.heading)
	return !c.ignored && (counts && hintOf(word).role.is(Game, Match, Period) || cell.NoSerials.IsDate(c.heading))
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
