package db

import (
	"errors"
	"slices"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/score"
)

// exportedNight is a league's night as an archive has it, or nil. Damage to one
// is no reason to hold the games back.
func (tx *Tx) exportedNight(id score.LeagueID) (*exchange.Night, error) {
	n, err := tx.Night(id)
	if errors.Is(err, errDamaged) {
		return nil, nil
	}
	if err != nil || n.Played == nil {
		return nil, err
	}
	night := &exchange.Night{
		Date: n.Date, Game: n.Game, Rules: n.Rules, Note: n.Note, Size: n.Size, ByStandings: n.ByStandings,
		Present: n.Present, Played: n.Played, Planned: n.Planned,
	}
	for _, entrant := range n.Entrants {
		night.Entrants = append(night.Entrants, exchange.Entrant(entrant))
	}
	for _, game := range n.Games {
		uids, err := column[score.UID](tx, "SELECT uid FROM games WHERE id = ? AND head > 0", game)
		if err != nil {
			return nil, err
		}
		night.Games = append(night.Games, uids...)
	}
	return night, nil
}

// A nightUndo is a league's row of nights, before and after an import. Empty is no row.
type nightUndo struct {
	League score.LeagueID `json:"league"`
	Before string         `json:"before"`
	After  string         `json:"after"`
}

// takeNight takes a league's night if it is later than ours, or is ours gone further.
func (a *archiveImporter) takeNight(l score.League, theirs *exchange.Night) error {
	ours, err := a.exportedNight(l.ID)
	switch {
	case err != nil || theirs == nil || ours != nil && !a.follows(theirs, ours):
		return err
	case !theirs.Sound():
		a.note("The seating of %s's latest night is damaged in the file, and was left out.", l.Name)
		return nil
	}
	night := Night{
		Date: theirs.Date, Game: theirs.Game, Rules: theirs.Rules, Note: theirs.Note, Size: theirs.Size, ByStandings: theirs.ByStandings,
		Present: theirs.Present, Played: theirs.Played, Planned: theirs.Planned,
	}
	for _, entrant := range theirs.Entrants {
		if entrant.Side, err = a.enrol(entrant.Side); err != nil {
			return err
		}
		night.Entrants = append(night.Entrants, Entrant(entrant))
	}
	for _, uid := range theirs.Games {
		ids, err := column[score.GameID](a.Tx, "SELECT id FROM games WHERE uid = ?", uid)
		if err != nil {
			return err
		}
		night.Games = append(night.Games, ids...)
	}
	undo := nightUndo{League: l.ID}
	read := func(into *string) func() error {
		return func() error {
			_, err := found(a.get("SELECT plan FROM nights WHERE league = ?", l.ID).Scan(into))
			return err
		}
	}
	err = inTurn(read(&undo.Before), func() error { return a.SaveNight(l.ID, night) }, read(&undo.After))
	a.settings.Nights = append(a.settings.Nights, undo)
	return err
}

// follows reports whether one night comes after another. On one date it must have
// more rounds, and come with the other's games, or it may be another group's night.
func (a *archiveImporter) follows(theirs, ours *exchange.Night) bool {
	shared := func(g score.Record) bool { return slices.Contains(ours.Games, g.UID) }
	return theirs.Date > ours.Date ||
		theirs.Date == ours.Date && len(theirs.Played) > len(ours.Played) && slices.ContainsFunc(a.Archive.Games, shared)
}

// revertNight puts a night back, unless it has gone on here since.
func (u *importUndoer) revertNight(undo nightUndo) error {
	if undo.Before == "" {
		return u.exec("DELETE FROM nights WHERE league = ? AND plan = ?", undo.League, undo.After)
	}
	return u.exec("UPDATE nights SET plan = ? WHERE league = ? AND plan = ?", undo.Before, undo.League, undo.After)
}
