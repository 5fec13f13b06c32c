package sheet

import (
	"cmp"
	"slices"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/db/exchange/internal/cell"
	"github.com/colorama/colorama/score"
)

// A setting is what the games of one sitting have in common.
type setting struct {
	date          score.Date
	league, title score.Name
}

// A part is a column of labels or of periods, and its text in the row being read.
type part struct {
	*column
	period bool
	// text is the label that written was read as. Most rows repeat the one before.
	text, written string
}

// A cursor says which game a row is about, filling its blanks from the rows above.
type cursor struct {
	setting
	// stated is the part of the setting that the row itself gives, or a
	// subheading above it. A game takes that of its first row.
	stated     setting
	subheading score.Date
	// dated is set if the row has a date, and redated if the one before had none.
	dated, redated bool
	parts          []part
	// heading labels the rows too, where each game has a column.
	heading, label, period string
	hand                   int32
}

// newCursor orders the parts by heading, so that a game's label, and with it
// its identity, is the same in whatever order the columns stand or are stated.
func (l *layout) newCursor() (at cursor) {
	for _, role := range []Role{Match, Period} {
		for _, c := range l.columnsIn(role) {
			at.parts = append(at.parts, part{column: c, period: role == Period})
		}
	}
	slices.SortFunc(at.parts, func(a, b part) int {
		return cmp.Or(cmp.Compare(score.Fold(a.heading), score.Fold(b.heading)), a.index-b.index)
	})
	return at
}

// advance moves the cursor to a row.
func (s *reader) advance(at *cursor, r row, kind rowKind) (err error) {
	if at.stated, err = s.stated(r, kind); err != nil {
		return err
	}
	dated := at.stated.date != 0
	if at.dated, at.redated = dated, dated && !at.dated; dated {
		at.subheading = 0
	}
	at.stated.date = cmp.Or(at.stated.date, at.subheading)
	newDay := at.stated.date != 0 && at.stated.date != at.date
	before := at.label
	at.label, at.period = at.heading, ""
	for i := range at.parts {
		p := &at.parts[i]
		if err := s.readPart(p, r, kind, newDay); err != nil {
			return s.fault(r, p.column, err)
		}
		if p.period {
			at.period = joined(at.period, "/", p.text)
		} else {
			at.label = joined(at.label, "/", p.text)
		}
	}
	sameGame := kind == totalRow || at.label != "" && at.label == before
	carry(&at.date, at.stated.date, sameGame, s.dates...)
	carry(&at.league, at.stated.league, sameGame, s.league)
	carry(&at.title, at.stated.title, sameGame, s.title)
	return nil
}

// carry takes what a row states. A blank stands for what is above it within a
// game, and in columns that never say a thing twice running.
func carry[T comparable](field *T, stated T, sameGame bool, columns ...*column) {
	var blank T
	sparse := columns == nil || slices.ContainsFunc(columns, func(c *column) bool { return c == nil || !c.dense })
	if stated != blank || !sameGame && !sparse {
		*field = stated
	}
}

func (s *reader) readPart(p *part, r row, kind rowKind, newDay bool) error {
	switch text := s.text(r, p.column); {
	case kind == totalRow && (text == "" || summaryOf(text) != noSummary):
	case text != "" && text == p.written:
	case text != "":
		p.text, p.written = cell.Label(exchange.Unescape(text)), text
		return s.working(text)
	case p.period:
	case p.dense && s.long:
		return score.Unclear("The cell is blank, so it is not clear which game the row is part of.").Try("Fill it in.")
	case newDay || !s.long && !s.adds():
		p.text, p.written = "", ""
	}
	return nil
}

// stated reads the setting that a row gives, leaving zero what it does not.
func (s *reader) stated(r row, kind rowKind) (set setting, err error) {
	for c, v := range s.cellsOf(r) {
		switch role := s.roles[c.index]; {
		case kind == totalRow && v.summary != noSummary:
		case role == Date:
			set.date, err = s.date(s.dateText(r))
		case role == League:
			set.league, err = s.name(s.leagues.Name, v.text)
		case role == Game:
			set.title, err = s.name(s.titles.Name, v.text)
		}
		if err != nil {
			return set, s.fault(r, c, err)
		}
	}
	return set, nil
}

// readHand reads the number of a row's hand. A long sheet may give it once for all the players.
func (g *gatherer) readHand(r row) error {
	text := g.text(r, g.hand)
	switch n, _, ok := cell.Counter(text); {
	case ok:
		g.at.hand = int32(n)
	case text != "":
		return g.fault(r, g.hand, misshapen("%.40q is not the number of a hand or a round.", text).Try("Number them from 1."))
	case !g.long || g.hand.dense || g.current == nil:
		return g.fault(r, g.hand, score.Unclear("The cell is blank.").Try("Number the row, or write Total there if it is one."))
	}
	return nil
}

// direction reads which way a row says that scores run.
func (s *reader) direction(r row) (score.Maybe[bool], error) {
	text := s.text(r, s.lowWins)
	if text == "" {
		return score.Maybe[bool]{}, nil
	}
	low, ok := cell.Flag(text)
	if !ok {
		return score.Maybe[bool]{}, s.fault(r, s.lowWins, score.Unclear("%.40q is neither a yes nor a no.", text).Try("Write true if the lowest score wins."))
	}
	return score.Some(low), nil
}
