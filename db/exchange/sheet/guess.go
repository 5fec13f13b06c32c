package sheet

import (
	"cmp"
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

func (g guesser) read() (*reader, error) {
	uses, err := g.usesStated()
	if g.opts.Columns == "" {
		uses, err = g.suggest()
	}
	if err != nil {
		return nil, err
	}
	l, err := newLayout(g.body, uses, g.opts.Rows)
	switch {
	case err != nil && g.opts.Columns == "":
		return nil, g.fitsNone()
	case err != nil:
		return nil, err
	}
	if g.opts.Columns == "" {
		if doubt, c := g.doubtColumns(l); doubt != "" {
			return nil, g.undecided(doubt, g.likely(g.without(l, c)...))
		}
	}
	if doubt := g.doubtRows(l); doubt != "" {
		return nil, g.undecided(doubt, g.otherRows(l, RowGames, RowHands, RowTotals))
	}
	r, err := follow(l, g.opts.Options)
	switch {
	case errors.Is(err, errShape) && g.opts.Rows == "":
		return nil, g.offer(score.AsRefusal(err), g.instead(l))
	case err == nil && g.opts.Rows == "" && r.longest >= 4 && !r.summed:
		return nil, g.undecided("Nobody's figure ever falls from one hand to the next, so they may be running totals.", g.otherRows(l, RowTotals, RowHands))
	case err == nil && g.opts.Columns == "" && !g.opts.LowWins.Known && l.in[Players] != nil && l.in[Winner] == nil && ranked(r.file.Games):
		return nil, score.Unclear("In every game the figures run 1, 2, 3, so they may be places.").
			Offer("If 1 is the best", score.Again.With("low-wins", "")).Offer("If they are points", l.reading().Flags(score.Again))
	}
	return r, err
}

func (g guesser) usesStated() ([]use, error) {
	stated, _ := g.opts.parse() // which open has checked
	uses, err := g.resolve(stated)
	if err == nil && g.headless() && slices.ContainsFunc(uses, g.startsInHeadings) {
		err = score.Unclear("Row %d looks like a result, rather than headings.", g.top.Number).Try("If it is not, give its columns by their headings.").
			Offer("If it is one", score.Again.With("no-headings", ""))
	}
	return uses, err
}

// startsInHeadings reports whether a column that was given by its letter seems to have a result for a heading.
func (g guesser) startsInHeadings(u use) bool {
	c := u.columns[0]
	return u.role != Games && g.looksLikeData(c) && !slices.Contains(cell.Words(g.opts.Columns), score.Fold(c.heading))
}

// doubtRows says why a row could be either a game or a hand, if it could.
func (g guesser) doubtRows(l *layout) string {
	isTable := func(c *column) bool { return c.hint == hintOf("table") || c.hint == hintOf("tisch") }
	parts := func(c *column) bool {
		dated := slices.Contains([]Role{Date, Game, Match}, c.hint.role) || c.hint.role == Period && !c.dense || c.ignored && c.hint.role == Hand
		return c.filled > 0 && (dated || slices.Contains([]Role{Date, Game, Match, Hand}, l.roles[c.index]))
	}
	switch tables := where(l.columnsIn(Match), isTable); {
	case g.opts.Rows != "" || len(g.rows) < 2:
	case g.opts.Columns == "" && l.hand != nil && l.hand.hint.rank >= hintOf("round").rank && tables != nil:
		return fmt.Sprintf("Beside %s, %s could number the hands of a game, or the games of a night.", tables[0], l.hand)
	case l.in[Players] != nil && !slices.ContainsFunc(g.columns, parts):
		return "No column has a date, a game or a hand, so the rows could be whole games or the hands of one."
	}
	return ""
}

// doubtColumns says why the players may be in other columns than were suggested,
// and which column is in doubt, if it is one.
func (g guesser) doubtColumns(l *layout) (string, *column) {
	if l.long && len(g.gameColumns()) >= 2 {
		return fmt.Sprintf("Row %d seems to head a column for each game.", g.top.Number), nil
	}
	worded := where(g.unknown(), func(c *column) bool { return l.roles[c.index] == "" && g.worded(c) })
	named, wide := where(g.columns, func(c *column) bool { return l.roles[c.index] == Player }), l.in[Players] != nil
	scored := slices.ContainsFunc(g.hinted(Score), func(c *column) bool { return c.hint.rank == 0 })
	// Words that never repeat are still likely names beside a column that is unlike anyone's scores.
	unlike := len(worded) > 0 && len(g.rows) > 2 && slices.ContainsFunc(l.columnsIn(Players), func(c *column) bool { return c.runs == 1 && c.filled == len(g.rows) || g.counts(c) })
	for _, c := range worded[:min(len(worded), maxWorded)] {
		switch {
		case !wide && (!l.long || l.in[Match] == nil) && (g.shares(c, named) || slices.Contains(cell.Words(c.heading), "partner")) && g.namesOthers(l, c, named):
			return fmt.Sprintf("%s seems to hold more players.", c), c
		case wide && ((len(c.values) < c.filled || unlike) && g.changesWithinADate(l, c) || scored || g.shares(c, worded) && !g.namesHeadings(c)):
			return fmt.Sprintf("The players could be %s, or be named in the column %s.", someOf(l.columnsIn(Players)), c), c
		}
	}
	switch c := l.only(Players); {
	case wide && len(g.ownScores()) >= 2:
		return fmt.Sprintf("The players' scores could be in %s, or in %s.", someOf(l.columnsIn(Players)), someOf(g.ownScores())), nil
	case wide && len(l.seats) > 2 && c.filled >= 4 && g.counts(c):
		return fmt.Sprintf("%s could be a player, but seems to number the rows.", c), c
	}
	return "", nil
}

// namesOthers reports whether a column names someone who is not in the players' columns on that date.
func (g guesser) namesOthers(l *layout, c *column, players []*column) bool {
	const sample = 100
	met := map[[2]string]bool{}
	for i := range min(len(g.rows), 2*sample) {
		for _, player := range players {
			met[[2]string{l.dateText(g.row(i)), g.text(g.row(i), player)}] = true
		}
	}
	for i := range min(len(g.rows), sample) {
		if name := g.text(g.row(i), c); !cell.Blank(name) && !met[[2]string{l.dateText(g.row(i)), name}] {
			return true
		}
	}
	return false
}

// ranked reports whether several games all have scores that could be places, as 3, 1, 2 could.
func ranked(games []exchange.Game) bool {
	return len(games) >= 5 && slices.ContainsFunc(games, func(g exchange.Game) bool { return len(g.Sides) > 2 }) &&
		!slices.ContainsFunc(games, func(g exchange.Game) bool {
			low := g.Result.Clone()
			low.LowWins = true
			return g.Result.LowWins || !low.Rank() || slices.ContainsFunc(low.Placings, func(p score.Placing) bool { return p.Total.Value != score.Total(p.Place) })
		})
}

// changesWithinADate reports whether a column differs between neighbouring rows of one date.
func (g guesser) changesWithinADate(l *layout, c *column) bool {
	var date, word string
	for i := range g.rows {
		r := g.row(i)
		if now := cmp.Or(l.dateText(r), date); now != date {
			date, word = now, ""
		}
		text := g.text(r, c)
		if word != "" && text != "" && text != word && len(r.cells) > 1 {
			return true
		}
		word = text
	}
	return false
}

func (g guesser) fitsNone() error {
	if g.headless() || g.top.absent {
		return g.undecided("With no headings, it is not clear what the columns are.", g.likely())
	}
	what := fmt.Sprintf("The headings in row %d do not say who played and who won.", g.top.Number)
	for _, c := range g.columns {
		if c.hint.role != aside && g.allIn(c, func(text string) bool { return cell.Crowded(text) != nil }) {
			what = cell.Crowded(g.text(g.firstWith(c, func(text string) bool { return cell.Crowded(text) != nil }), c)).Error()
		}
	}
	return g.undecided(what, g.likely())
}
