package sheet

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/db/exchange/internal/cell"
	"github.com/colorama/colorama/score"
)

// Undecided is the cause of refusing a sheet that has two readings, or none.
type Undecided struct {
	Columns []Column
	// NoHeadings is set if the first row seems to be a result.
	NoHeadings bool
}

// Error implements error.
func (*Undecided) Error() string { return "the sheet needs a reading" }

// A Column describes one column of a sheet, for someone who is to say what it holds.
type Column struct {
	// Typed gives the column in [Reading.Columns].
	Typed string
	// Shown is its letter, its heading and its first few different texts.
	Shown string
}

func (b *body) describe() (all []Column) {
	for _, c := range where(b.columns, func(c *column) bool { return c.filled > 0 && !c.ignored }) {
		var sample []string
		for _, id := range c.values[:min(len(c.values), 3)] {
			sample = append(sample, fmt.Sprintf("%.24s", printable(b.values[id].text)))
		}
		all = append(all, Column{b.typed(c), c.letter() + " " + joined(printable(c.heading), ": ", strings.Join(sample, ", "))})
	}
	return all
}

// undecided refuses a sheet, with its columns and those of some candidates that read it.
// If they only differ over what a row is and all meet a fault, that is what matters.
func (g guesser) undecided(what string, candidates []candidate) error {
	if g.headless() {
		return g.withoutHeadings(what)
	}
	const most = 30
	columns := g.describe()
	refusal := score.Unclear("%s", what)
	refusal.Cause = &Undecided{columns, g.top.absent}
	for _, c := range columns[:min(len(columns), most)] {
		refusal.Details = append(refusal.Details, c.Shown)
	}
	if len(columns) > most {
		refusal.Details = append(refusal.Details, fmt.Sprintf("and %d more", len(columns)-most))
	}
	if g.offer(refusal, candidates); refusal.Offers != nil {
		return refusal
	}
	if len(candidates) > 0 {
		switch _, err := g.try(candidates[0], g.opts.Options); {
		case err != nil && candidates[0].brief:
			return err
		case err != nil:
			fault := score.AsRefusal(err)
			return refusal.Try("The likeliest columns are %s, but they meet a fault. %s %s", g.spell(candidates[0].uses), fault.What, fault.Fix)
		}
	}
	return refusal.Try("%s The roles are %s.", howToState, score.List(roles(), "and"))
}

// withoutHeadings refuses a sheet as if its first row were a result.
func (g guesser) withoutHeadings(what string) error {
	top := *g.top
	top.absent, top.texts = true, make([]string, len(top.Cells))
	b, err := load(&top)
	if err != nil {
		return err
	}
	g.body = b
	return g.undecided(what, g.likely())
}

func (g guesser) try(c candidate, opts exchange.Options) (*reader, error) {
	l, err := newLayout(g.body, c.uses, cmp.Or(c.rows, g.opts.Rows))
	if err != nil {
		return nil, err
	}
	return follow(l, opts)
}

// offer adds to a refusal the flags of each candidate that reads some games from
// the sheet. Trying them first means that every offer works.
func (g guesser) offer(refusal *score.Refusal, candidates []candidate) *score.Refusal {
	var offered []Reading
	for _, c := range candidates {
		opts := g.opts.Options
		r, err := g.try(c, opts)
		unordered := errors.Is(err, cell.ErrOrder)
		if unordered {
			opts.DateOrder = exchange.DayFirst
			r, err = g.try(c, opts)
		}
		if err != nil || len(r.file.Games) == 0 || slices.Contains(offered, r.reading()) || c.rows == RowTotals && r.longest < 2 {
			continue
		}
		offered = append(offered, r.reading())
		text, action := c.advice(r)
		if !unordered {
			refusal.Offer(text, action)
			continue
		}
		refusal.Offer(text+", and days come before months", action.With("date-order", string(exchange.DayFirst)))
		refusal.Offer(text+", and months come before days", action.With("date-order", string(exchange.MonthFirst)))
	}
	return refusal
}

// advice gives a candidate in words, and as the fewest flags that state it.
func (c candidate) advice(r *reader) (string, score.Action) {
	text, reading := "If each row is "+r.rowWords(), r.reading()
	if c.brief {
		return text, Reading{Rows: reading.Rows}.Flags(score.Again)
	}
	var parts []string
	for _, role := range []Role{Player, Players, Games, Score, Place, Winner, Loser} {
		if r.in[role] != nil {
			parts = append(parts, r.phrase(role))
		}
	}
	if r.in[Players] == nil && !r.adds() {
		reading.Rows = ""
	}
	return text + ", with " + score.List(parts, "and"), reading.Flags(score.Again)
}
