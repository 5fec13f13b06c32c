package db

import (
	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/db/internal/match"
	"github.com/colorama/colorama/score"
)

// settle deals with the nth game of the file, which has been taken for one of ours.
func (r *resultImporter) settle(g *exchange.Game, t *match.Theirs, n int) error {
	ours, relation := t.Ours, t.Relation(r.Directed || g.UID != "")
	if g.UID == "" {
		if relation == score.Apart && r.chosen(KeepBoth, ours.ID) {
			if err := r.remember(ours, r.id); err != nil {
				return err
			}
			return r.addNew(g, n)
		}
		if err := r.remember(ours, 0); err != nil {
			return err
		}
	}
	why := whyAhead
	switch {
	case relation == score.Apart:
		return r.replace(g, t)
	case ours.Status == score.Void:
		why = whyVoid
	case ours.Status == score.Open:
		why = whyOpen
	case relation == score.Level:
		r.receipt.Present++
		return nil
	}
	r.differs(g.Where, ours.ID, why)
	return nil
}

// replace amends our game to the file's result, if that is chosen and loses nothing.
func (r *resultImporter) replace(g *exchange.Game, t *match.Theirs) error {
	id := t.Ours.ID
	if !r.chosen(TakeTheirs, id) && g.UID == "" {
		r.differs(g.Where, id, WhyCorrected)
		return nil
	}
	ours, err := r.Game(id)
	if err != nil {
		return err
	}
	if why := r.objection(ours, &score.Setup{Result: &g.Result}); why != "" {
		r.differs(g.Where, id, why)
		return nil
	}
	record, was := ours.Record, t.Ours.Outcomes[0]
	in, err := r.byID(nameID(was.League))
	if err != nil {
		return err
	}
	setup := score.Setup{League: in.league(), Date: was.Date, Note: ours.Setup.Note, Round: ours.Setup.Round, Table: ours.Setup.Table}
	if t.Dating == match.ByUser && g.UID == "" {
		setup.Date = r.Date
	}
	if ok, err := r.give(&record, g, setup); !ok {
		return err
	}
	r.receipt.Replaced = append(r.receipt.Replaced, id)
	return r.update(record, g.Where)
}

// objection says why our game is not replaced by a version with another set-up,
// or is empty if it is to be.
func (im *importer) objection(ours *score.Game, theirs *score.Setup) (why string) {
	switch {
	case ours.Setup.Void && !theirs.Void:
		return whyVoid
	case ours.Setup.Result == nil && len(ours.Entries) > 0 && theirs.Result != nil:
		return whyHands
	case !im.chosen(TakeTheirs, ours.ID):
		return WhyDiffers
	}
	return ""
}
