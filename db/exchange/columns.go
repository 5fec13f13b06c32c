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
	if err := s.refuseTransposed(); err != nil {
		return err
	}
	if s.long && !s.sure {
		return score.Unclear("Row %d heads a column of players, but none of scores or places.", s.Number).
			Try("Head that column score or place, or pass over the first with --ignore.")
	}
	for _, step := range []func() error{s.applyIgnore, s.pickColumns, s.seatPlayers, s.refuseSplit, s.settleSpellings} {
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
	for _, c := range s.columns {
		// A Result may be a score, or may say won and lost.
		if s.long && score.Fold(c.heading) == "result" && c.role == scoreRole && s.allIn(c, isOutcome) {
			c.meaning = meaningOf("outcome")
		}
	}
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
		if c.role == unknown && s.allIn(c, cell.NoSerials.IsDate) || c.role == period && s.allIn(c, s.grid.Epoch.IsDate) {
			if c.role = aside; s.in[dateRole] == nil {
				c.role, s.in[dateRole] = dateRole, c
			}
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

func isOutcome(text string) bool {
	_, ok := cell.Flag(text)
	return ok && !cell.Numeric(text)
}

func isGameNumber(text string) bool {
	_, word, ok := cell.Counter(text)
	return ok && (word == "" || word == "game") || cell.Digits(text)
}

// refuseTransposed catches a sheet with a row for each player and a column for
// each game, whose Total would otherwise be read as the one game.
func (s *sheet) refuseTransposed() error {
	games := count(s.columns, func(c *column) bool {
		_, word, counts := cell.Counter(c.heading)
		stem := meaningOf(word).role
		return !oneOf(s.opts.Ignore, c.heading) &&
			(counts && (stem == gameRole || stem == label || stem == period) || cell.NoSerials.IsDate(c.heading))
	})
	if !s.long || games < 2 {
		return nil
	}
	return score.Unclear("Row %d seems to head a column for each game.", s.Number).
		Try("Swap the rows and the columns, so that each game has a row and each player a column.")
}

// refuseSplit catches 1,210 written with no quotes between commas, where it
// has pushed only an empty cell off the end of its row.
func (s *sheet) refuseSplit() error {
	if s.grid.Separator != ',' || len(s.overlong) == len(s.rows) {
		return nil
	}
	for _, i := range s.overlong {
		r := s.row(int(i))
		for c, v := range s.each(r) {
			if !c.figures() || c.index+1 == len(s.columns) {
				continue
			}
			if next := s.text(r, s.columns[c.index+1]); len(next) == len("210") && cell.Digits(next) {
				return score.Unclear("%s has more cells than there are headings, so %.20s,%s could be one number.", r, printable(v.text), next).
					Try("Take out the comma in the number, or the one at the end of the row.")
			}
		}
	}
	return nil
}

// settleSpellings works out how the sheet writes its dates and its decimals.
func (s *sheet) settleSpellings() (err error) {
	scores := slices.Collect(s.texts(append(slices.Clone(s.seats), s.in[scoreRole])...))
	point, doubtful := cell.PointOf(slices.Values(scores))
	// A point is decimal where commas part the cells, and in a workbook; but nobody writes 1.210 beside 95.
	padded := slices.ContainsFunc(doubtful, func(text string) bool { return strings.HasSuffix(text, "0") })
	likely := (s.grid.Separator == ',' || s.grid.Sheet != "") && (!padded || !slices.ContainsFunc(scores, cell.Digits))
	if len(doubtful) > 0 && likely {
		if point = cell.Decimal; !s.ours {
			s.note("The point in %s was taken to mark decimals, not thousands.", printable(doubtful[0]))
		}
	}
	s.point = point
	s.calendar, err = cell.NewCalendar(s.opts.DateOrder, s.grid.Epoch, s.texts(s.in[dateRole]))
	return err
}
