package sheet

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/db/exchange/internal/cell"
	"github.com/colorama/colorama/score"
)

// A reader follows one reading through a sheet. The rows are gathered into
// games, and then the games are added up and placed.
type reader struct {
	*layout
	opts     exchange.Options
	point    cell.Point
	calendar cell.Calendar

	players, leagues, titles exchange.Roll
	days                     map[string]score.Date
	// lists is [layout.findLists], which few sheets call for.
	lists func() map[string][]string

	file exchange.File
	// longest is the most hands in a game. summed is set once the sheet shows them to
	// be more than running totals: a figure falls, or a Total row is their sum.
	longest int
	summed  bool
}

// follow reads a sheet as a layout says.
func follow(l *layout, opts exchange.Options) (*reader, error) {
	r := &reader{
		layout: l, opts: opts, days: map[string]score.Date{}, lists: sync.OnceValue(l.findLists),
		players: exchange.NewRoll(), leagues: exchange.NewRoll(), titles: exchange.NewRoll(),
	}
	if err := cmp.Or(r.nameSeats(), r.refuseSplit(), r.settleSpellings()); err != nil {
		return nil, err
	}
	games, err := r.gather()
	if err != nil {
		return nil, err
	}
	return r, r.finish(games)
}

// nameSeats reads the names of the players who head columns.
func (s *reader) nameSeats() error {
	met := map[score.Name]bool{}
	for i, u := range s.in[Players] {
		for _, c := range u.columns {
			name, err := s.name(s.players.Side, withoutScoreWord(c.heading))
			switch {
			case c.heading == "" && c.filled == 0:
				continue
			case c.heading == "":
				return score.Unclear("Column %s has no heading to be its player's name.", c).Try("Head it, or leave it out of --columns.")
			case err != nil:
				return s.fault(row{number: int32(s.top.Number)}, c, err)
			case met[name]:
				return score.Unclear("Row %d has two columns for %s.", s.top.Number, name).Try("Give two players of one name an initial each.")
			}
			met[name] = true
			s.seats[i].given.addName(name)
		}
	}
	return nil
}

// refuseSplit catches 1,210 written with no quotes between commas, where it
// has pushed only an empty cell off the end of its row.
func (s *reader) refuseSplit() error {
	if s.top.grid.Separator != ',' || len(s.overlong) == len(s.rows) || s.top.absent {
		return nil
	}
	for _, i := range s.overlong {
		r := s.row(int(i))
		for c, v := range s.cellsOf(r) {
			if !s.figures(c) || c.index+1 == len(s.columns) {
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
func (s *reader) settleSpellings() (err error) {
	scores := slices.Collect(s.texts(s.columnsIn(Score, Players, Games)...))
	point, doubtful := cell.PointOf(slices.Values(scores))
	// A point is decimal where commas part the cells, and in a workbook; but nobody writes 1.210 beside 95.
	padded := slices.ContainsFunc(doubtful, func(text string) bool { return strings.HasSuffix(text, "0") })
	likely := (s.top.grid.Separator == ',' || s.top.grid.Sheet != "") && (!padded || !slices.ContainsFunc(scores, cell.Digits))
	if len(doubtful) > 0 && likely {
		if point = cell.Decimal; !s.ours {
			s.note("The point in %s was taken to mark decimals, not thousands.", printable(doubtful[0]))
		}
	}
	s.point = point
	dates := names(s.columnsIn(Games))
	if len(s.dates) == 1 {
		dates = slices.AppendSeq(dates, s.texts(s.dates...))
	} else if len(s.dates) > 1 {
		for i := range s.rows {
			dates = append(dates, s.dateText(s.row(i)))
		}
	}
	s.calendar, err = cell.NewCalendar(s.opts.DateOrder, s.top.grid.Epoch, slices.Values(slices.Compact(dates)))
	return err
}

// dateText is a row's date, which may be in several columns. Those headed day,
// month and year leave no doubt of its order.
func (l *layout) dateText(r row) string {
	if len(l.dates) == 1 {
		return l.text(r, l.dates[0])
	}
	var parts []string
	for _, c := range l.dates {
		text := l.text(r, c)
		if month, _ := strconv.Atoi(text); 1 <= month && month <= 12 && oneOf(c.heading, "month") {
			text = time.Month(month).String()
		}
		if oneOf(c.heading, "day") {
			parts = slices.Insert(parts, 0, text)
		} else {
			parts = append(parts, text)
		}
	}
	return strings.TrimSpace(strings.Join(parts, " "))
}

func (s *reader) date(text string) (date score.Date, err error) {
	if date = s.days[text]; date == 0 {
		date, err = s.calendar.Date(text)
		s.days[text] = date
	}
	return date, err
}

func (s *reader) name(read func(string) (score.Name, error), text string) (score.Name, error) {
	if err := s.working(text); err != nil {
		return "", err
	}
	return read(exchange.Unescape(text))
}

// working refuses what a broken formula left where any text would do.
func (s *reader) working(text string) error {
	if s.ours {
		return nil
	}
	return cell.Broken(text)
}

func (s *reader) note(format string, args ...any) {
	s.file.Notes = append(s.file.Notes, fmt.Sprintf(format, args...))
}

// noteRows adds a note about some rows, if there are any.
func (s *reader) noteRows(what string, numbers []int32) {
	slices.Sort(numbers)
	var texts []string
	for _, n := range slices.Compact(numbers) {
		texts = append(texts, strconv.Itoa(int(n)))
	}
	switch len(texts) {
	case 0:
	case 1:
		s.note("%s: row %s.", what, texts[0])
	default:
		s.note("%s: rows %s.", what, exchange.Some(texts))
	}
}

// fault says which cell a refusal is about. If a formula is to blame, it says that instead.
func (s *reader) fault(r row, c *column, err error) error {
	refusal := score.AsRefusal(exchange.At(fmt.Sprintf("%s, column %s", r, c), cmp.Or(cell.Broken(s.text(r, c)), err)))
	if errors.Is(err, cell.ErrOrder) {
		return refusal
	}
	return s.offerIgnore(refusal, c)
}

// offerIgnore offers to pass over those of some columns that the reading can do without.
func (l *layout) offerIgnore(refusal *score.Refusal, columns ...*column) *score.Refusal {
	for _, c := range where(columns, func(c *column) bool { return c != nil }) {
		text := "To pass over " + c.String()
		switch role := l.roles[c.index]; role {
		case Player:
			continue
		case Players:
			if text = "If " + c.String() + " is not a player"; len(l.seats) == 2 {
				continue
			}
		case Score, Place, Winner, Loser:
			if len(l.in[role]) > 1 || len(l.columnsIn(Score, Place, Winner, Loser, Players)) == 1 {
				continue
			}
		}
		refusal = refusal.Offer(text, score.Again.With("ignore", l.typed(c)))
	}
	return refusal
}
