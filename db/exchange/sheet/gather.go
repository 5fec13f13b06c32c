package sheet

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/db/exchange/internal/cell"
	"github.com/colorama/colorama/score"
)

// maxUnlabelled is the most players that a run of rows with no label can be
// trusted to have. More are likely to be two tables.
const maxUnlabelled = 6

const addMatch = "Add a column headed match, with the same number on all the rows of one game."

// A gatherer sorts rows into games.
type gatherer struct {
	*reader
	at    cursor
	games []*game
	// current is the game of the last row, and key what it goes by.
	current *game
	key     gameKey
	// latest holds the newest game under each label, in each setting and period.
	latest map[gameKey]*game
	// sums holds each player's scores over the sheet so far, and everyone's under no name.
	sums map[score.Name]score.Total
	// passed lists the rows that are no result, and blanks the games that leave out part of their setting.
	passed []int32
	blanks map[Role][]int32
}

func (s *reader) gather() ([]*game, error) {
	g := gatherer{reader: s, sums: map[score.Name]score.Total{}, blanks: map[Role][]int32{}}
	// Where each game has a column, the rows are read once for each.
	passes := s.columnsIn(Games)
	if passes == nil {
		passes = []*column{nil}
	}
	for _, c := range passes {
		if err := cmp.Or(g.begin(c), g.readRows(c)); err != nil {
			return nil, err
		}
	}
	s.noteRows("Passed over, as no game's result", g.passed)
	s.noteRows("With no date, and so dated today (see --date)", g.blanks[Date])
	s.noteRows("With no game, and so taken for "+string(s.defaultTitle()), g.blanks[Game])
	s.noteRows("With no league, and so put in the league in use", g.blanks[League])
	return g.games, nil
}

// begin starts at the top of the sheet, for the game in a column if there is one.
func (g *gatherer) begin(c *column) (err error) {
	g.at, g.latest, g.current = g.newCursor(), map[gameKey]*game{}, nil
	if c == nil {
		return nil
	}
	g.seats[0].scores, g.at.heading = []*column{c}, cell.Label(cmp.Or(c.heading, c.letter()))
	if cell.NoSerials.IsDate(c.heading) {
		if g.at.subheading, err = g.date(c.heading); err != nil {
			return exchange.At(fmt.Sprintf("Row %d", g.top.Number), err)
		}
	}
	return nil
}

func (g *gatherer) readRows(only *column) error {
	var marks []mark
	var headings row
	for i, foot := 0, g.foot(); i < len(g.rows); i++ {
		r := g.row(i)
		if only != nil && cell.Blank(g.text(r, only)) {
			continue
		}
		// Where hands have no numbers, the headings are written out again for each game.
		if _, again := slices.BinarySearch(g.reheaded, int32(i)); g.opensGame(r) || again && g.adds() && g.hand == nil && g.in[Match] == nil {
			g.latest, g.current = map[gameKey]*game{}, nil
		}
		kind, err := g.kindOf(r, i >= foot), error(nil)
		switch {
		case kind == headingRow:
			headings, g.passed = r, append(g.passed, r.number)
		case kind == otherRow || kind == totalRow && (!g.adds() || g.current == nil) || i == len(g.rows)-1 && g.isBareTotal(r):
			g.passed, err = append(g.passed, r.number), g.readSubheading(r)
		case headings.cells != nil:
			err = score.Unclear("%s looks like new headings, which differ from those in row %d.", headings, g.top.Number).
				Try("Keep one row of headings for the whole sheet, or import each table from a file of its own.")
		default:
			if marks, err = g.marks(marks[:0], r, kind); err == nil {
				err = g.take(r, kind, marks)
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// readSubheading takes a date that stands alone on its row for that of the undated rows below.
func (g *gatherer) readSubheading(r row) (err error) {
	if v := g.values[r.cells[0]]; len(r.cells) == 1 && !g.isAside(g.columns[v.column]) && cell.NoSerials.IsDate(v.text) {
		if g.at.subheading, err = g.date(v.text); err != nil {
			return exchange.At(r.String(), err)
		}
	}
	return nil
}

// isAside reports whether a column is passed over, and is known to be about no one game.
func (l *layout) isAside(c *column) bool {
	return l.roles[c.index] == "" && (c.ignored || c.hint.role != "")
}

// isBareTotal reports whether a row of a wide sheet has no word to say so, but
// holds the sums of the rows above, and nothing that would make it a game.
func (g *gatherer) isBareTotal(r row) bool {
	several := len(g.games) >= 2 && len(g.columns) > len(g.seats) || g.rowIs == RowHands && g.current != nil && len(g.current.hands) > 2
	if g.in[Players] == nil || !several {
		return false
	}
	for c, v := range g.cellsOf(r) {
		if g.roles[c.index] != Players && (!g.isAside(c) || !cell.Numeric(v.text)) {
			return false
		}
	}
	marks, err := g.marks(nil, r, totalRow)
	return err == nil && g.areGrand(marks)
}

// areGrand reports whether some marks are the sums of the whole sheet so far.
func (g *gatherer) areGrand(marks []mark) bool {
	return !slices.ContainsFunc(marks, func(m mark) bool { return m.Total.Value != g.sums[m.player].Rounded() })
}

func (g *gatherer) take(r row, kind rowKind, marks []mark) error {
	if kind == resultRow && g.hand != nil {
		if err := g.readHand(r); err != nil {
			return err
		}
	}
	if err := g.advance(&g.at, r, kind); err != nil {
		return err
	}
	key := gameKey{g.at.setting, g.at.period, g.at.label}
	if kind == totalRow {
		target := cmp.Or(g.latest[key], g.current)
		target.totals = append(target.totals, total{hand{r.number, 0, slices.Clone(marks), g.verdicts(r, marks)}, g.areGrand(marks)})
		return nil
	}
	var player score.Name
	if g.long {
		player = marks[0].player
	}
	into, err := g.handFor(r, key, player)
	if err == nil && !g.current.lowWins.Known {
		g.current.lowWins, err = g.direction(r)
	}
	if err != nil {
		return err
	}
	into.marks, into.verdicts = append(into.marks, marks...), append(into.verdicts, g.verdicts(r, marks)...)
	for _, m := range marks {
		if !g.long || g.adds() {
			g.sums[m.player] += m.Total.Value
			g.sums[""] += m.Total.Value
		}
	}
	switch players := len(into.marks); {
	case players > score.MaxResultPlayers:
		return score.Unclear("%s: the game has more than %d players.", r, score.MaxResultPlayers).Try("Give each game a match of its own.")
	case players > maxUnlabelled && g.long && g.at.label == "":
		return misshapen("Rows %d to %d could be one game of more than %d players, or several games.", into.row, r.number, maxUnlabelled).Try(addMatch)
	}
	return nil
}
