package exchange

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/colorama/colorama/db/exchange/internal/cell"
	"github.com/colorama/colorama/db/exchange/internal/grid"
	"github.com/colorama/colorama/score"
)

// A sheet is a spreadsheet being read. Its header is found and its table
// loaded; its columns are arranged; its rows are gathered into games; and the
// games are added up and placed. Long and wide sheets differ only in how many
// marks a row holds.
type sheet struct {
	*header
	*table
	opts Options

	// in holds the column in each role, and seats those of a wide sheet's players.
	in    [roles]*column
	seats []*column
	parts []*part
	// ours is set for one of our own exports, in which no name is a keyword.
	ours     bool
	point    cell.Point
	calendar cell.Calendar

	players, leagues, gameNames roll
	dates                       map[string]score.Date
	notes                       []string
}

func readSheet(grids []grid.Grid, opts Options) (File, error) {
	h, err := chooseHeader(grids, opts.Ignore)
	if err != nil {
		return File{}, err
	}
	h.joinDate()
	s := &sheet{header: h, opts: opts, players: newRoll(), leagues: newRoll(), gameNames: newRoll(), dates: map[string]score.Date{}}
	if s.table, err = load(h); err != nil {
		return File{}, err
	}
	if len(grids) > 1 && h.grid.Sheet != "" {
		s.note("Only the sheet %s was read.", printable(h.grid.Sheet))
	}
	if s.titles > 0 {
		s.note("The headings are in row %d. What is above them was passed over.", h.Number)
	}
	if err := s.arrange(); err != nil {
		return File{}, err
	}
	games, err := s.gather()
	if err != nil {
		return File{}, err
	}
	s.table = nil // its memory is free for the plays
	return s.finish(games)
}

func (s *sheet) note(format string, args ...any) {
	s.notes = append(s.notes, fmt.Sprintf(format, args...))
}

// noteRows adds a note about some rows, if there are any.
func (s *sheet) noteRows(what string, numbers []int32) {
	texts := make([]string, len(numbers))
	for i, n := range numbers {
		texts[i] = strconv.Itoa(int(n))
	}
	switch len(texts) {
	case 0:
	case 1:
		s.note("%s: row %s.", what, texts[0])
	default:
		s.note("%s: rows %s.", what, some(texts))
	}
}

// fault says which cell a refusal is about. If a formula is to blame, it says that instead.
func (s *sheet) fault(r row, c *column, err error) error {
	refusal := *score.AsRefusal(cmp.Or(cell.Broken(s.text(r, c)), err))
	if c.role == seat {
		refusal.Fix += fmt.Sprintf(" If %s is not a player, add --ignore %q.", c, c.String())
	}
	return at(fmt.Sprintf("%s, column %s", r, c), &refusal)
}

func (s *sheet) name(in roll, text string) (score.Name, error) {
	if err := s.working(text); err != nil {
		return "", err
	}
	return in.name(cell.Unescape(text))
}

// working refuses what a broken formula left where any text would do.
func (s *sheet) working(text string) error {
	if s.ours {
		return nil
	}
	return cell.Broken(text)
}

func (s *sheet) date(text string) (date score.Date, err error) {
	if date = s.dates[text]; date == 0 {
		date, err = s.calendar.Date(text)
		s.dates[text] = date
	}
	return date, err
}
