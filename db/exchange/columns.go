package exchange

import (
	"cmp"
	"slices"
	"strings"

	"github.com/colorama/colorama/db/exchange/internal/cell"
	"github.com/colorama/colorama/score"
)

// arrange settles what each column holds, from its heading and its cells.
func (s *sheet) arrange() error {
	if s.long && !s.sure {
		return score.Unclear("Row %d heads a column of players, but none of scores or places.", s.Number).
			Try("Head that column score or place, or pass over the first with --ignore.")
	}
	for _, step := range []func() error{s.applyIgnore, s.pickColumns, s.seatPlayers, s.settleSpellings} {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

func (s *sheet) applyIgnore() error {
	for _, name := range s.opts.Ignore {
		found := false
		for _, c := range s.columns {
			if oneOf([]string{name}, cmp.Or(c.heading, c.String())) {
				c.role, found = aside, true
			}
		}
		if !found {
			return score.Unclear("Row %d has no heading %.40q to ignore.", s.Number, name).
				Try("%s", printable(score.DidYouMean(name, s.Cells, "Give --ignore a heading as the file spells it.")))
		}
	}
	return nil
}

// pickColumns finds the one column in each role, and those that label games.
func (s *sheet) pickColumns() error {
	ranked := slices.Clone(s.columns)
	slices.SortStableFunc(ranked, func(a, b *column) int { return a.rank - b.rank })
	for _, c := range ranked {
		switch chosen := s.in[c.role]; {
		case c.role < dateRole:
		case chosen == nil:
			s.in[c.role] = c
		case chosen.rank == c.rank && (s.long || c.role != scoreRole):
			return score.Unclear("Row %d has two columns headed %s.", s.Number, c).Try("Delete one, or head it notes.")
		default:
			s.note("The column %s was read, and not %s.", chosen, c)
			c.role = aside
		}
	}
	s.ours = slices.ContainsFunc(s.columns, func(c *column) bool {
		return c.role == label && len(c.values) > 0 && !s.anyIn(c, func(text string) bool { return uidOf(text) == "" })
	})
	if c := s.in[gameRole]; c != nil && !s.ours && s.allIn(c, isGameNumber) {
		c.role, s.in[gameRole] = label, nil
	}
	for _, c := range s.columns {
		// Dates are known by their look too, under a heading such as Day.
		if s.in[dateRole] == nil && (c.role == unknown && s.allIn(c, cell.NoSerials.IsDate) || c.role == period && s.allIn(c, s.grid.Epoch.IsDate)) {
			c.role, s.in[dateRole] = dateRole, c
		}
		if (c.role == label || c.role == period) && len(c.values) > 0 {
			s.parts = append(s.parts, &part{column: c})
		}
	}
	// A game's label is the same in whatever order the columns stand.
	slices.SortStableFunc(s.parts, func(a, b *part) int { return cmp.Compare(score.Fold(a.heading), score.Fold(b.heading)) })
	if c := s.in[roundRole]; c != nil && len(c.values) == 0 {
		s.in[roundRole] = nil
	}
	return nil
}

func isGameNumber(text string) bool {
	_, word, ok := cell.Counter(text)
	return ok && (word == "" || word == "game") || cell.Digits(text)
}

// seatPlayers finds the players of a wide sheet, and refuses scores that are nobody's.
func (s *sheet) seatPlayers() error {
	var passed, worded []string
	for _, c := range s.columns {
		scores := c.role == unknown && s.anyIn(c, cell.Numeric)
		switch {
		case scores && c.heading == "" && (c.index >= len(s.Cells) || !s.long && len(s.seats) > 0):
			return score.Unclear("%s has a number in column %s, which has no heading.", s.find(c, cell.Numeric), c).
				Try("Put quotes round a cell with a comma in it, or head the column, or add --ignore %s.", c)
		case s.long || len(c.values) == 0 || oneOf(s.opts.Ignore, c.String()):
		case scores && c.heading != "" && !s.summarises(c):
			if err := s.seatPlayer(c); err != nil {
				return err
			}
		case c.role <= period || c.role == scoreRole || c.role == placeRole:
			if passed = append(passed, c.String()); c.role == unknown && !scores {
				worded = append(worded, c.String())
			}
		}
	}
	if s.long {
		return nil
	}
	if c := s.in[scoreRole]; c != nil && c.rank == 0 && len(worded) > 0 {
		return score.Unclear("Row %d heads a column of scores, but none of players.", s.Number).
			Try("If %s holds the players, head it player. If not, add --ignore %q.", worded[0], worded[0])
	}
	if len(s.seats) < 2 && (len(s.rows) > 0 || s.known == 0) {
		return score.Unclear("Row %d has no heading player, nor two names with scores below them.", s.Number).Try(howToHead)
	}
	if len(passed) > 0 {
		s.note("Not taken for players: %s.", some(passed))
	}
	s.in[scoreRole], s.in[placeRole] = nil, nil
	return s.refuseDatesAsScores()
}

// summarises reports whether a column of numbers is no player's: it has Total
// in it, or it is one of the pair Min and Max.
func (s *sheet) summarises(c *column) bool {
	extreme := func(heading string) bool { return oneOf([]string{"min", "max"}, heading) }
	return extreme(c.heading) && count(s.Cells, extreme) == 2 ||
		slices.ContainsFunc(c.values, func(id valueID) bool { return s.values[id].summary == totalSummary })
}

func (s *sheet) seatPlayer(c *column) (err error) {
	if c.player, err = s.name(s.players, c.heading); err != nil {
		return at(row{number: int32(s.Number)}.String(), err)
	}
	if slices.ContainsFunc(s.seats, func(other *column) bool { return other.player == c.player }) {
		return score.Unclear("Row %d has two columns for %s.", s.Number, c.player).Try("Give two players of one name an initial each.")
	}
	c.role, s.seats = seat, append(s.seats, c)
	return nil
}

// refuseDatesAsScores catches dates that a workbook holds as counts of days,
// under a heading that we do not know.
func (s *sheet) refuseDatesAsScores() error {
	large := func(c *column) bool {
		return s.anyIn(c, func(text string) bool { total, _ := cell.Decimal.Score(text); return total >= 5000 })
	}
	if s.in[dateRole] != nil || count(s.seats, large) != 1 {
		return nil
	}
	if c := s.seats[slices.IndexFunc(s.seats, large)]; s.allIn(c, s.grid.Epoch.IsDate) {
		return score.Unclear("Row %d: the column %s could hold dates or a player's scores.", s.Number, c).
			Try("Head it date, or add a column of dates, or add --ignore %q.", c.String())
	}
	return nil
}

// settleSpellings works out how the sheet writes its dates and its decimals.
func (s *sheet) settleSpellings() (err error) {
	point, doubtful := cell.PointOf(s.texts(append(slices.Clone(s.seats), s.in[scoreRole])...))
	endsInZero := func(text string) bool { return strings.HasSuffix(text, "0") }
	switch {
	case s.ours || s.grid.Sheet != "":
		point = cell.Decimal
	case len(doubtful) > 0 && s.grid.Separator == ',' && !slices.ContainsFunc(doubtful, endsInZero):
		point = cell.Decimal
		s.note("The point in %s was taken to mark decimals, not thousands.", doubtful[0])
	}
	s.point = point
	s.calendar, err = cell.NewCalendar(s.opts.DateOrder, s.grid.Epoch, s.texts(s.in[dateRole]))
	return err
}
