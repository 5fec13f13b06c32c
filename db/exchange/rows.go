package exchange

import (
	"strings"

	"github.com/colorama/colorama/db/exchange/internal/cell"
	"github.com/colorama/colorama/score"
)

// A rowKind is what a row below the headings is for.
type rowKind int

const (
	resultRow rowKind = iota
	totalRow
	// otherRow is a subheading, a footer, a row of units or of averages.
	otherRow
)

func (s *sheet) kindOf(r row) rowKind {
	if s.ours {
		return resultRow
	}
	var figures, words bool
	var side summary
	for c, v := range s.each(r) {
		if c.role == seat || c == s.in[scoreRole] || c == s.in[placeRole] {
			figures = figures || strings.ContainsAny(v.text, "0123456789") || cell.Numeric(v.text)
			words = words || !cell.Blank(v.text) && meaningOf(v.text).role == unknown && !cell.Numeric(v.text)
		} else {
			side = max(side, s.summaryIn(r, c, v))
		}
	}
	switch {
	case side == totalSummary:
		return totalRow
	case side != noSummary:
		return otherRow
	case figures:
		return resultRow
	}
	date, player := s.text(r, s.in[dateRole]), s.text(r, s.in[playerRole])
	dated := s.grid.Epoch.IsDate(date)
	first := s.values[r.cells[0]]
	sentence := len(r.cells) == 1 && (strings.Count(first.text, " ") >= 2 || strings.Contains(first.text, ":"))
	switch {
	case sentence || date != "" && !dated && !cell.Numeric(date):
		return otherRow
	case player != "" || words && (dated || s.in[dateRole] == nil && (len(r.cells) > 1 || first.column > 0)):
		return resultRow
	}
	return otherRow
}

// summaryIn says whether a word such as Total makes its row a summary, or is
// only a name or a note.
func (s *sheet) summaryIn(r row, c *column, v value) summary {
	if v.summary == noSummary && c.role != roundRole {
		return noSummary
	}
	switch dated := s.text(r, s.in[dateRole]); {
	case c.role == roundRole && oneOf([]string{"final", "all"}, v.text):
		return totalSummary
	case c.role == roundRole || c.role == dateRole:
		return v.summary
	case c.role == playerRole:
		if v.summary == mayBeSummary || s.text(r, s.in[placeRole]) != "" {
			return noSummary
		}
		return v.summary
	case c.role == winnerRole || s.text(r, s.in[playerRole]) != "" && v.summary == mayBeSummary:
		return noSummary
	case c.role == gameRole || c.role == label:
		if v.summary == mayBeSummary && (dated != "" || c.role == gameRole && s.in[dateRole] == nil) {
			return noSummary
		}
		return v.summary
	case s.values[r.cells[0]] == v && dated == "":
		return v.summary
	}
	return noSummary
}

// A mark is one player's part of a row.
type mark struct {
	player score.Name
	score.Placing
}

// marks appends what a row says of its players. In a row of totals a long
// sheet may name no player, and what is not a score is passed over.
func (s *sheet) marks(marks []mark, r row, kind rowKind) ([]mark, error) {
	var m mark
	for c, v := range s.each(r) {
		var err error
		switch {
		case c.role == playerRole && (kind == resultRow || v.summary != totalSummary):
			m.player, err = s.name(s.players, v.text)
		case c.role != seat && c != s.in[scoreRole] && c != s.in[placeRole] || cell.Blank(v.text):
		case c.role == placeRole:
			m.Place, err = cell.Place(v.text)
		case c.role == scoreRole:
			m.Total.Known = true
			m.Total.Value, err = s.point.Score(v.text)
		default:
			m = mark{player: c.player}
			m.Placing, err = s.scoreOrPlace(v.text)
			marks = append(marks, m)
		}
		if err != nil {
			return nil, fault(r, c, err)
		}
	}
	if !s.long {
		return marks, nil
	}
	if m.player == "" && kind == resultRow {
		return nil, score.Unclear("%s has a result but no player.", r).Try("Fill in the name, or write Total there if it is one.")
	}
	return append(marks, m), nil
}

// scoreOrPlace reads a cell of a wide sheet, where 2 is a score and 2nd a place.
func (s *sheet) scoreOrPlace(text string) (score.Placing, error) {
	total, err := s.point.Score(text)
	if err == nil {
		return score.Placing{Total: score.Some(total)}, nil
	}
	if words := cell.Words(text); len(words) > 1 && cell.Digits(words[0]) != cell.Digits(words[1]) {
		if place, notPlace := cell.Place(text); notPlace == nil {
			return score.Placing{Place: place}, nil
		}
	}
	return score.Placing{}, err
}

// A setting is what the games of one sitting have in common.
type setting struct {
	date          score.Date
	league, title score.Name
}

// stated reads the setting that a row gives, leaving zero what it does not.
func (s *sheet) stated(r row, kind rowKind) (set setting, err error) {
	for c, v := range s.each(r) {
		switch {
		case kind == totalRow && v.summary != noSummary:
		case c.role == dateRole:
			set.date, err = s.date(v.text)
		case c.role == leagueRole:
			set.league, err = s.name(s.leagues, v.text)
		case c.role == gameRole:
			set.title, err = s.name(s.gameNames, v.text)
		}
		if err != nil {
			return set, fault(r, c, err)
		}
	}
	return set, nil
}

// round reads the number of a row's round, which is blank if it has none.
func (s *sheet) round(r row) (score.Maybe[int32], error) {
	c := s.in[roundRole]
	text := s.text(r, c)
	n, _, ok := cell.Counter(text)
	if !ok && text != "" {
		return score.Maybe[int32]{}, fault(r, c, score.Unclear("%.40q is not the number of a hand or a round.", text).
			Try("Number them from 1, or add --ignore %q if they are not to be added up.", c.String()))
	}
	return score.Maybe[int32]{Value: int32(n), Known: ok}, nil
}
