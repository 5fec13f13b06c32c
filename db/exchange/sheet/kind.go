package sheet

import (
	"slices"
	"strings"

	"github.com/colorama/colorama/db/exchange/internal/cell"
)

// A rowKind is what a row below the headings is for.
type rowKind int

const (
	resultRow rowKind = iota
	totalRow
	// headingRow has words where the scores should be, and may head other results.
	headingRow
	// otherRow is a subheading, a footer, a row of units or of averages.
	otherRow
)

// foot is the index of the first row after the last that is surely a result.
func (l *layout) foot() int {
	i := len(l.rows)
	for i > 0 && l.kindOf(l.row(i-1), true) != resultRow {
		i--
	}
	return i
}

// has reports whether a row has a cell in a role.
func (l *layout) has(r row, role Role) bool {
	return slices.ContainsFunc(r.cells, func(id valueID) bool { return l.roles[l.values[id].column] == role })
}

func (l *layout) kindOf(r row, atFoot bool) rowKind {
	if l.ours && l.has(r, Player) {
		return resultRow
	}
	if l.opensGame(r) {
		return otherRow
	}
	var beside summary
	figures, words := false, 0
	for c, v := range l.cellsOf(r) {
		switch {
		case !l.figures(c):
			beside = max(beside, l.summaryIn(r, c, v, atFoot))
		case cell.Numeric(v.text):
			figures = true
		case !cell.Blank(v.text) && hintOf(v.text).role == "":
			figures, words = figures || strings.ContainsAny(v.text, "0123456789"), words+1
		}
	}
	if figures && beside == noSummary {
		return resultRow
	}
	date, first := l.dateText(r), l.values[r.cells[0]]
	dated := date != "" && l.top.grid.Epoch.IsDate(date)
	wordy := date != "" && !dated && !cell.Numeric(date)
	switch {
	case beside == totalSummary:
		return totalRow
	case words >= 2 && (wordy || beside != noSummary):
		return headingRow
	case beside != noSummary || len(r.cells) == 1 && (isSentence(first.text) || cell.NoSerials.IsDate(first.text)):
		return otherRow
	case l.has(r, Player) && (!wordy || !atFoot):
		return resultRow
	case words > 0 && !wordy && (dated || len(r.cells) > 1 || first.column > 0):
		return resultRow // to be refused, for its words
	}
	return otherRow
}

// opensGame reports whether a row is a subheading such as Table 2, in a sheet
// with no column to tell its games apart.
func (l *layout) opensGame(r row) bool {
	return len(r.cells) == 1 && l.in[Match] == nil && l.hand == nil && numbersAGame(l.values[r.cells[0]].text)
}

func isSentence(text string) bool {
	return strings.Count(text, " ") >= 2 || strings.Contains(text, ":")
}

// summaryIn says whether a word such as Total makes its row a summary, or is
// only a name or a note.
func (l *layout) summaryIn(r row, c *column, v *value, atFoot bool) summary {
	role := l.roles[c.index]
	switch {
	case role == Hand && (strings.EqualFold(v.text, "final") || strings.EqualFold(v.text, "all")):
		return totalSummary
	case v.summary == noSummary || role == Hand || role == Date:
		return v.summary
	case role == Winner || role == Loser || role == Player && l.has(r, Place):
		return noSummary
	}
	dated := l.has(r, Date)
	if v.summary == mayBeSummary {
		heads := slices.ContainsFunc(l.named(v.text), func(c *column) bool { return l.roles[c.index] == Players })
		if dated || !atFoot || heads || l.has(r, Player) || role == Game && l.dates == nil {
			return noSummary
		}
	}
	if role.is(Player, Game, Match) || &l.values[r.cells[0]] == v && !dated {
		return v.summary
	}
	return noSummary
}

// A summary is what a word at the side of a row says of it.
type summary uint8

const (
	noSummary summary = iota
	// mayBeSummary words head a row of figures, but could be a name: Best, Total Recall.
	mayBeSummary
	// averageSummary rows hold figures that we do not check.
	averageSummary
	totalSummary
)

func summaryOf(text string) summary {
	if len(text) > 32 || cell.Numeric(text) {
		return noSummary
	}
	words := cell.Words(text)
	switch strings.Join(words, " ") {
	case "total", "totals", "sum", "grand total", "game total", "total score", "total points", "final score",
		"summe", "gesamt", "summa", "somme", "totaal", "totale", "yhteensä", "razem":
		return totalSummary
	case "average", "averages", "avg", "subtotal", "sub total", "running total":
		return averageSummary
	case "mean", "median", "max", "min", "best", "worst", "highest", "lowest", "won":
		return mayBeSummary
	}
	if slices.ContainsFunc(words, isBookkeeping) {
		return mayBeSummary
	}
	return noSummary
}
