package exchange

import (
	"cmp"

	"github.com/colorama/colorama/db/exchange/internal/cell"
	"github.com/colorama/colorama/score"
)

// A part is a column of labels or of periods, and its text in the row being read.
type part struct {
	*column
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
	label, period  string
	round          int32
}

// advance moves the cursor to a row.
func (s *sheet) advance(at *cursor, r row, kind rowKind) (err error) {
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
	at.label, at.period = "", ""
	for _, p := range s.parts {
		if err := s.readPart(p, r, kind, newDay); err != nil {
			return s.fault(r, p.column, err)
		}
		if p.role == period {
			at.period = joined(at.period, p.text)
		} else {
			at.label = joined(at.label, p.text)
		}
	}
	sameGame := kind == totalRow || at.label != "" && at.label == before
	carry(&at.date, at.stated.date, sameGame, s.in[dateRole])
	carry(&at.league, at.stated.league, sameGame, s.in[leagueRole])
	carry(&at.title, at.stated.title, sameGame, s.in[gameRole])
	return nil
}

// carry takes what a row states. A blank stands for what is above it within a
// game, and in a column that never says a thing twice running.
func carry[T comparable](field *T, stated T, sameGame bool, c *column) {
	var blank T
	if stated != blank || !sameGame && c != nil && c.dense {
		*field = stated
	}
}

func (s *sheet) readPart(p *part, r row, kind rowKind, newDay bool) error {
	switch text := s.text(r, p.column); {
	case kind == totalRow && (text == "" || summaryOf(text) != noSummary):
	case text != "" && text == p.written:
	case text != "":
		p.text, p.written = cell.Label(cell.Unescape(text)), text
		return s.working(text)
	case p.role == period:
	case p.dense && s.long:
		return score.Unclear("The cell is blank, so it is not clear which game the row is part of.").
			Try("Fill it in, or add --ignore %q.", p.String())
	case newDay || !s.long && s.in[roundRole] == nil:
		p.text, p.written = "", ""
	}
	return nil
}

func joined(a, b string) string {
	if a == "" || b == "" {
		return a + b
	}
	return a + "/" + b
}
