package sheet

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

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
		return nil, g.undecided(g.fitsNone(), g.likely())
	case err != nil:
		return nil, err
	}
	if g.opts.Columns == "" {
		if doubt, c := g.doubtColumns(l); doubt != "" {
			return nil, g.undecided(doubt, g.likely(g.without(l, c)...))
		}
	}
	if doubt := g.doubtRows(l); doubt != "" {
		return nil, g.undecided(doubt, g.otherRows(l))
	}
	r, err := follow(l, g.opts.Options)
	switch {
	case errors.Is(err, errShape) && g.opts.Rows == "":
		return nil, g.offer(score.AsRefusal(err), g.instead(l))
	case err == nil && g.opts.Rows == "" && r.longest >= 4 && !r.summed:
		return nil, g.undecided("Nobody's figure ever falls from one hand to the next, so they may be running totals.", g.otherRows(l))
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

// doubtColumns says why the columns of a wide sheet may not all be players, or
// why another may hold them, and which column that is.
func (g guesser) doubtColumns(l *layout) (string, *column) {
	if l.long {
		if games := g.gameColumns(); len(games) >= 2 {
			return fmt.Sprintf("Row %d seems to head a column for each game.", g.top.Number), nil
		}
		return "", nil
	}
	worded := where(g.unknown(), func(c *column) bool { return l.roles[c.index] == "" && g.worded(c) })
	for _, c := range worded {
		switch {
		case l.in[Players] == nil:
			if g.shares(c, where(g.columns, func(c *column) bool { return l.roles[c.index] == Player })) && !g.echoes(c) {
				return fmt.Sprintf("%s seems to hold more players.", c), c
			}
		case len(c.values) < c.filled && g.changesWithinADate(l, c), slices.ContainsFunc(g.columns, func(c *column) bool { return !c.ignored && c.hint == hintOf("score") }),
			g.shares(c, worded) && !g.anyIn(c, func(text string) bool { return g.byHeading[score.Fold(text)] != nil }):
			return fmt.Sprintf("The players could be %s, or be named in the column %s.", someOf(l.columnsIn(Players)), c), c
		}
	}
	if c := l.only(Players); c != nil && len(l.seats) > 2 && c.filled >= 4 && g.counts(c) {
		return fmt.Sprintf("%s could be a player, but seems to number the rows.", c), c
	}
	return "", nil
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

func (g guesser) fitsNone() string {
	if g.headless() {
		return "The sheet seems to have no headings, so it is not clear what its columns are."
	}
	for _, c := range g.columns {
		if c.hint.role != aside && g.allIn(c, func(text string) bool { return cell.Crowded(text) != nil }) {
			return score.AsRefusal(cell.Crowded(g.values[c.values[0]].text)).Error()
		}
	}
	return fmt.Sprintf("The headings in row %d do not say who played and who won.", g.top.Number)
}
