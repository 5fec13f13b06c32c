package exchange

import (
	"cmp"
	"slices"

	"github.com/colorama/colorama/db/exchange/internal/cell"
	"github.com/colorama/colorama/score"
)

// maxUnlabelled is the most players that a run of rows with no label can be
// trusted to have. More are likely to be two tables.
const maxUnlabelled = 6

// A gatherer sorts rows into games.
type gatherer struct {
	*sheet
	at       cursor
	games    []*game
	current  *game
	rounds   int // of all the games
	sittings map[sittingKey]sitting
	// sums holds each player's scores over the sheet so far, and everyone's under no name.
	sums map[score.Name]score.Total
	// blanks lists, for each column of the setting, the games that leave it blank.
	blanks [roles][]int32
}

func (s *sheet) gather() ([]*game, error) {
	g := gatherer{sheet: s, sittings: map[sittingKey]sitting{}, sums: map[score.Name]score.Total{}}
	var marks []mark
	var passed []int32
	var headings row
	for i, foot := 0, s.foot(); i < len(s.rows); i++ {
		r := s.row(i)
		kind, err := s.kindOf(r, i >= foot), error(nil)
		switch {
		case kind == headingRow:
			headings, passed = r, append(passed, r.number)
		case kind == otherRow || kind == totalRow && (s.in[roundRole] == nil || g.current == nil) || i == len(s.rows)-1 && g.isBareTotal(r):
			passed, err = append(passed, r.number), g.readSubheading(r)
		case headings.cells != nil:
			err = score.Unclear("%s looks like new headings, which differ from those in row %d.", headings, s.Number).
				Try("Keep one row of headings for the whole sheet, or import each table from a file of its own.")
		default:
			if marks, err = s.marks(marks[:0], r, kind); err == nil {
				err = g.take(r, kind, marks)
			}
		}
		if err != nil {
			return nil, err
		}
	}
	s.noteRows("Passed over, as no game's result", passed)
	s.noteRows("With no date, and so dated today (see --date)", g.blanks[dateRole])
	s.noteRows("With no game, and so taken for "+string(s.defaultTitle()), g.blanks[gameRole])
	s.noteRows("With no league, and so put in the league in use", g.blanks[leagueRole])
	return g.games, nil
}

// readSubheading takes a date that stands alone on its row for that of the undated rows below.
func (g *gatherer) readSubheading(r row) (err error) {
	if v := g.values[r.cells[0]]; len(r.cells) == 1 && g.columns[v.column].role != aside && cell.NoSerials.IsDate(v.text) {
		if g.at.subheading, err = g.date(v.text); err != nil {
			return at(r.String(), err)
		}
	}
	return nil
}

// isBareTotal reports whether a row of a wide sheet has no word to say so, but
// holds the sums of the rows above, and nothing that would make it a game.
func (g *gatherer) isBareTotal(r row) bool {
	if g.long || len(g.games) < 2 || len(g.columns) == len(g.seats) {
		return false
	}
	for c, v := range g.each(r) {
		if c.role != seat && (c.role != aside || !cell.Numeric(v.text)) {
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
	if kind == resultRow && g.in[roundRole] != nil {
		number, err := g.round(r)
		switch {
		case err != nil:
			return err
		case number.Known:
			g.at.round = number.Value
		case !g.long || g.in[roundRole].dense || g.current == nil:
			return g.fault(r, g.in[roundRole], score.Unclear("The cell is blank.").Try("Number the row, or write Total there if it is one."))
		}
	}
	if err := g.advance(&g.at, r, kind); err != nil {
		return err
	}
	said := verdict{row: r.number, text: g.text(r, g.in[winnerRole])}
	if g.long {
		said.player = marks[0].player
	}
	key := sittingKey{g.at.setting, g.at.period}
	if kind == totalRow {
		target := cmp.Or(g.sittings[key][g.at.label], g.current)
		grand := g.areGrand(marks)
		for _, m := range marks {
			target.totals = append(target.totals, total{m, said, grand})
		}
		return nil
	}
	into, err := g.roundFor(r, key, said.player)
	if err != nil {
		return err
	}
	for _, m := range marks {
		into.players, into.placings = append(into.players, m.player), append(into.placings, m.Placing)
		if !g.long || g.in[roundRole] != nil {
			g.sums[m.player] += m.Total.Value
			g.sums[""] += m.Total.Value
		}
	}
	if said.text != "" {
		into.verdicts = append(into.verdicts, said)
	}
	switch players := len(into.players); {
	case g.rounds > maxRounds:
		return score.Unclear("%s: the file has more than %d games or hands.", r, maxRounds).Try("Split it into smaller files.")
	case players > score.MaxResultPlayers:
		return score.Unclear("%s: the game has more than %d players.", r, score.MaxResultPlayers).Try("Give each game a match of its own.")
	case players > maxUnlabelled && g.long && g.at.label == "":
		return score.Unclear("Rows %d to %d could be one game of more than %d players, or several games.", into.row, r.number, maxUnlabelled).
			Try(addMatch)
	}
	return nil
}

const addMatch = "Add a column headed match, with the same number on all the rows of one game."
