package sheet

import (
	"errors"
	"fmt"
	"slices"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/db/exchange/internal/cell"
	"github.com/colorama/colorama/score"
)

// A guesser fills in what the flags leave unsaid of a reading, unless there are two ways to.
type guesser struct {
	*body
	opts Options
}

func (g guesser) read(stated []clause) (*reader, error) {
	find := g.suggested
	if stated != nil {
		find = func() (*layout, error) { return g.stated(stated) }
	}
	l, err := find()
	if err != nil {
		return nil, err
	}
	if doubt := g.doubtRows(l); doubt != "" {
		return nil, g.undecided(doubt, withRows(l, RowGames, RowHands, RowTotals))
	}
	r, err := follow(l, g.opts.Options)
	switch open := g.opts.Rows == ""; {
	case open && errors.Is(err, errShape):
		return nil, g.offer(score.AsRefusal(err), g.instead(l))
	case err != nil:
		return nil, err
	case open && r.longest >= 4 && !r.summed:
		return nil, g.undecided("Nobody's figure ever falls from one hand to the next, so they may be running totals.", withRows(l, RowTotals, RowHands))
	case stated == nil && !g.opts.LowWins.Known && l.in[Players] != nil && l.in[Winner] == nil && ranked(r.file.Games):
		return nil, score.Unclear("In every game the figures run 1, 2, 3, so they may be places.").
			Offer("If 1 is the best", score.Again.With("low-wins", "")).Offer("If they are points", l.reading().Flags(score.Again))
	}
	return r, nil
}

// stated follows --columns, unless a column given by its letter seems to be headed by a result.
func (g guesser) stated(clauses []clause) (*layout, error) {
	uses, err := g.resolve(clauses)
	if err != nil {
		return nil, err
	}
	if g.headless() && slices.ContainsFunc(uses, func(u use) bool {
		return u.role != Games && g.looksLikeData(u.columns[0]) && !slices.Contains(cell.Words(g.opts.Columns), score.Fold(u.columns[0].heading))
	}) {
		return nil, score.Unclear("Row %d looks like a result, rather than headings.", g.top.Number).
			Try("If it is not, give its columns by their headings.").Offer("If it is one", score.Again.With("no-headings", ""))
	}
	return newLayout(g.body, uses, g.opts.Rows)
}

// suggested follows the headings, if they leave no doubt of the columns.
func (g guesser) suggested() (*layout, error) {
	if g.headless() || g.top.absent {
		return nil, g.undecided("With no headings, it is not clear what the columns are.", g.likely())
	}
	uses, err := g.suggest()
	if err != nil {
		return nil, err
	}
	l, err := newLayout(g.body, uses, g.opts.Rows)
	if err != nil {
		return nil, g.undecided(g.whyNone(), g.likely())
	}
	if doubt, first := g.doubtColumns(l); doubt != "" {
		return nil, g.undecided(doubt, slices.Concat(first, g.likely(), []candidate{{uses: l.uses, rows: l.rowIs}}))
	}
	return l, nil
}

func (g guesser) whyNone() string {
	for _, c := range g.columns {
		if c.filled > 0 && c.hint.role != aside && cell.Crowded(g.values[c.values[0]].text) != nil {
			return cell.Crowded(g.values[c.values[0]].text).Error()
		}
	}
	return fmt.Sprintf("The headings in row %d do not say who played and who won.", g.top.Number)
}

// doubtRows says why a row could be either a game or a hand, if it could.
func (g guesser) doubtRows(l *layout) string {
	tables := where(l.columnsIn(Match), func(c *column) bool { return c.hint == hintOf("table") || c.hint == hintOf("tisch") })
	partsGames := func(c *column) bool {
		hinted := c.hint.role.is(Date, Game, Match) || c.hint.role == Period && !c.dense || c.hint.role == Hand && c.ignored
		return c.filled > 0 && (hinted || l.roles[c.index].is(Date, Game, Match, Hand))
	}
	switch {
	case g.opts.Rows != "" || len(g.rows) < 2:
	case g.opts.Columns == "" && l.hand != nil && l.hand.hint.rank >= hintOf("round").rank && tables != nil:
		return fmt.Sprintf("Beside %s, %s could number the hands of a game, or the games of a night.", tables[0], l.hand)
	case l.in[Players] != nil && !slices.ContainsFunc(g.columns, partsGames):
		return "No column has a date, a game or a hand, so the rows could be whole games or the hands of one."
	}
	return ""
}

// doubtColumns says why the players may be in other columns than were suggested.
// It may add some candidates to the likely ones.
func (g guesser) doubtColumns(l *layout) (string, []candidate) {
	players := l.columnsIn(Players)
	worded := where(g.unknown(), func(c *column) bool { return l.roles[c.index] == "" && g.worded(c) })
	for _, c := range worded[:min(len(worded), maxWorded)] {
		if players == nil && g.namesOthers(l, c) {
			return fmt.Sprintf("%s seems to hold more players.", c), nil
		}
		if players != nil && g.mayNamePlayers(l, c, worded) {
			return fmt.Sprintf("The players could be %s, or be named in the column %s.", exchange.Some(names(players)), c), nil
		}
	}
	switch {
	case l.long && count(g.columns, headsAGame) >= 2:
		return fmt.Sprintf("Row %d seems to head a column for each game.", g.top.Number), nil
	case players != nil && len(g.ownScores()) >= 2:
		return fmt.Sprintf("The scores could be in %s, or in %s.", exchange.Some(names(players)), exchange.Some(names(g.ownScores()))), nil
	case len(players) > 2 && (players[0].filled >= 4 || g.doubtRows(l) != "") && g.counts(players[0]):
		uses := append(each(Hand, players[0]), where(l.uses, func(u use) bool { return u.columns[0] != players[0] })...)
		return fmt.Sprintf("%s could be a player, but seems to number the rows.", players[0]),
			[]candidate{{uses: uses, rows: RowGames}, {uses: uses, rows: RowHands}, {uses: uses, rows: RowTotals}}
	}
	return "", nil
}

// ranked reports whether several games all have scores that could be places, as 3, 1, 2 could.
func ranked(games []exchange.Game) bool {
	for _, g := range games {
		low := g.Result.Clone()
		low.LowWins = true
		if g.Result.LowWins || !low.Rank() || slices.ContainsFunc(low.Placings, func(p score.Placing) bool { return p.Total.Value != score.Total(p.Place) }) {
			return false
		}
	}
	return len(games) >= 5 && slices.ContainsFunc(games, func(g exchange.Game) bool { return len(g.Sides) > 2 })
}
