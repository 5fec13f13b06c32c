package sheet

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/db/exchange/internal/cell"
	"github.com/colorama/colorama/db/exchange/internal/grid"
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
	if g.offer(refusal, candidates).Offers != nil {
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
	// The results start where --no-headings will find them, which may be above the likeliest headings.
	opts := g.opts
	opts.NoHeadings = true
	top, err := findHeadings([]grid.Grid{g.top.grid}, nil, opts)
	if err != nil {
		return err
	}
	b, err := load(top)
	if err != nil {
		return err
	}
	// If --ignore gives a heading, no reading without headings would work beside it.
	if g.body = b; b.ignore(g.opts.Ignore) != nil {
		return g.undecided(what, nil)
	}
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
	for _, c := range candidates {
		opts := g.opts.Options
		for _, order := range []exchange.DateOrder{opts.DateOrder, exchange.DayFirst, exchange.MonthFirst} {
			opts.DateOrder = order
			r, err := g.try(c, opts)
			if err == nil && len(r.file.Games) > 0 && (c.rows != RowTotals || r.longest > 1) {
				advice := c.advice(r)
				if order != g.opts.DateOrder {
					advice.Text += map[exchange.DateOrder]string{exchange.DayFirst: ", and days come first", exchange.MonthFirst: ", and months come first"}[order]
					advice.Action = advice.Action.With("date-order", string(order))
				}
				if !slices.ContainsFunc(refusal.Offers, func(made score.Advice) bool { return slices.Equal(made.Action.Flags, advice.Action.Flags) }) {
					refusal.Offers = append(refusal.Offers, advice)
				}
			}
			if order == g.opts.DateOrder && !errors.Is(err, cell.ErrOrder) {
				break
			}
		}
	}
	return refusal
}

// advice gives a candidate in words, and as the fewest flags that state it.
func (c candidate) advice(r *reader) score.Advice {
	text, reading := "If each row is "+r.rowWords(), r.reading()
	if c.brief {
		return score.Advice{Text: text, Action: Reading{Rows: reading.Rows}.Flags(score.Again)}
	}
	var parts []string
	for _, role := range []Role{Player, Players, Games, Score, Place, Winner, Loser, Match} {
		if r.in[role] != nil {
			parts = append(parts, r.phrase(role))
		}
	}
	if r.in[Players] == nil && !r.adds() {
		reading.Rows = ""
	}
	return score.Advice{Text: text + ", with " + score.List(parts, "and"), Action: reading.Flags(score.Again)}
}
