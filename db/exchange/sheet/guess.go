package sheet

import (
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
		return nil, g.undecided(doubt, briefly(l, RowGames, RowHands, RowTotals))
	}
	r, err := follow(l, g.opts.Options)
	switch open := g.opts.Rows == ""; {
	case open && errors.Is(err, errShape):
		return nil, g.offer(score.AsRefusal(err), g.instead(l))
	case err != nil:
		return nil, err
	case open && r.longest >= 4 && !r.summed:
		return nil, g.undecided("Nobody's figure ever falls from one hand to the next, so they may be running totals.", briefly(l, RowTotals, RowHands))
	case stated == nil && l.in[Players] != nil:
		return r, g.doubtFigures(r)
	}
	if team := g.byHeading["team"]; team != nil && r.long && r.roles[team[0].index] == "" && team[0].dense && !team[0].ignored {
		r.note("If %s says who were partners, add side=%s to --columns.", team[0], g.typed(team[0]))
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
	doubt := g.doubtNamed
	if l.in[Players] != nil {
		doubt = g.doubtWide
	}
	d := doubt(l)
	if d.why == "" {
		return l, nil
	}
	suggested := []candidate{{uses: l.uses, rows: l.rowIs}}
	if g.doubtRows(l) != "" {
		suggested = withRows(l.uses, RowGames, RowHands, RowTotals)
	}
	return nil, g.undecided(d.why, slices.Concat(d.others, g.likely(), suggested))
}

func (g guesser) whyNone() string {
	for _, c := range g.columns {
		if c.filled > 0 && c.hint.role != aside && cell.Crowded(g.values[c.values[0]].text) != nil {
			return cell.Crowded(g.values[c.values[0]].text).Error()
		}
	}
	return fmt.Sprintf("The headings in row %d do not say who played and who won.", g.top.Number)
}
