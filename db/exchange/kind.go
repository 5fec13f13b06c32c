package exchange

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
	// headingRow has words where the scores should be, and may head another table.
	headingRow
	// otherRow is a subheading, a footer, a row of units or of averages.
	otherRow
)

// foot is the index of the first row after the last that is surely a result.
func (s *sheet) foot() int {
	i := len(s.rows)
	for i > 0 && s.kindOf(s.row(i-1), true) != resultRow {
		i--
	}
	return i
}

func (s *sheet) kindOf(r row, atFoot bool) rowKind {
	if s.ours && s.text(r, s.in[playerRole]) != "" {
		return resultRow
	}
	var side summary
	figures, words := false, 0
	for c, v := range s.each(r) {
		switch {
		case !c.figures():
			side = max(side, s.summaryIn(r, c, v, atFoot))
		case cell.Numeric(v.text):
			figures = true
		case !cell.Blank(v.text) && meaningOf(v.text).role == unknown:
			figures, words = figures || strings.ContainsAny(v.text, "0123456789"), words+1
		}
	}
	if figures && side == noSummary {
		return resultRow
	}
	date, first := s.text(r, s.in[dateRole]), s.values[r.cells[0]]
	dated := s.grid.Epoch.IsDate(date)
	wordy := date != "" && !dated && !cell.Numeric(date)
	switch {
	case side == totalSummary:
		return totalRow
	case words >= 2 && (wordy || side != noSummary):
		return headingRow
	case side != noSummary || len(r.cells) == 1 && (isSentence(first.text) || cell.NoSerials.IsDate(first.text)):
		return otherRow
	case s.text(r, s.in[playerRole]) != "" && (!wordy || !atFoot):
		return resultRow
	case words > 0 && !wordy && (dated || len(r.cells) > 1 || first.column > 0):
		return resultRow // to be refused, for its words
	}
	return otherRow
}

// figures reports whether the column holds scores or places.
func (c *column) figures() bool {
	return c.role == seat || c.role == scoreRole || c.role == placeRole
}

func isSentence(text string) bool {
	return strings.Count(text, " ") >= 2 || strings.Contains(text, ":")
}

// summaryIn says whether a word such as Total makes its row a summary, or is
// only a name or a note.
func (s *sheet) summaryIn(r row, c *column, v value, atFoot bool) summary {
	switch {
	case c.role == roundRole && (strings.EqualFold(v.text, "final") || strings.EqualFold(v.text, "all")):
		return totalSummary
	case v.summary == noSummary || c.role == roundRole || c.role == dateRole:
		return v.summary
	case c.role == winnerRole || c.role == playerRole && s.text(r, s.in[placeRole]) != "":
		return noSummary
	}
	dated := s.text(r, s.in[dateRole]) != ""
	if v.summary == mayBeSummary {
		named := s.text(r, s.in[playerRole]) != "" || c.role == gameRole && s.in[dateRole] == nil ||
			slices.ContainsFunc(s.seats, func(c *column) bool { return strings.EqualFold(c.heading, v.text) })
		if dated || named || !atFoot {
			return noSummary
		}
	}
	if c.role == playerRole || c.role == gameRole || c.role == label || s.values[r.cells[0]] == v && !dated {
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
	case "total", "totals", "sum", "grand total", "game total", "total score", "total points", "final score", "summe", "gesamt":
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
