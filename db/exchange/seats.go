package exchange

import (
	"slices"

	"github.com/colorama/colorama/db/exchange/internal/cell"
	"github.com/colorama/colorama/score"
)

// seatPlayers finds the players of a wide sheet, and refuses scores that are nobody's.
func (s *sheet) seatPlayers() error {
	var passed, worded []string
	for _, c := range s.columns {
		scores := c.role == unknown && s.anyIn(c, cell.Numeric)
		switch {
		case scores && c.heading == "" && (c.index >= len(s.Cells) || !s.long && len(s.seats) > 0):
			return score.Unclear("%s has a number in column %s, which has no heading.", s.find(c, cell.Numeric), c).
				Try("Put quotes round a cell with a comma in it, or head the column, or add --ignore %s.", c)
		case len(c.values) == 0 || oneOf(s.opts.Ignore, c.String()):
		case s.long:
			if c.role == unknown {
				passed = append(passed, c.String())
			}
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
	if len(passed) > 0 {
		s.note("Columns that were passed over: %s.", some(passed))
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
	for _, r := range []role{scoreRole, placeRole} {
		if c := s.in[r]; c != nil {
			c.role, s.in[r] = aside, nil
		}
	}
	return nil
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
