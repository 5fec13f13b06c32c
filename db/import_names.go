package db

import (
	"cmp"
	"slices"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/score"
)

// adopt finds or makes a player or league of the archive, and learns its other names.
func (im *importer) adopt(kind nameKind, known exchange.Known) (*named, error) {
	n, err := im.recognise(kind, known)
	if err != nil {
		return nil, err
	}
	if n == nil {
		n = &named{kind: kind}
	}
	for _, alias := range append([]exchange.Known{known}, known.Formerly...) {
		s, err := im.lookUp(kind, alias.Name)
		if err == nil && s == nil {
			_, err = im.bring(n, alias.Name, cmp.Or(alias.Origin, alias.Name.Key()))
		}
		if err != nil {
			return nil, err
		}
	}
	if im.lastID == 0 {
		// A store with no games has no names of its own to stand by.
		err = im.rename(n, known.Name)
	}
	return n, err
}

// recognise finds what a player or league of the archive is called here, or returns nil.
//
// A former name is not always proof. Every store begins with a league called
// home, and two Anns may each have been renamed to tell them apart. Those must
// also have a game in common.
func (im *importer) recognise(kind nameKind, known exchange.Known) (*named, error) {
	for i, alias := range append([]exchange.Known{known}, known.Formerly...) {
		s, err := im.lookUp(kind, alias.Name)
		if err != nil {
			return nil, err
		}
		if s == nil {
			continue
		}
		if i == 0 || s == s.owner.spelling && (kind == playerName || im.lastID == 0) {
			return s.owner, nil
		}
		if shared, err := im.sharesGame(s.owner, known.Name); shared || err != nil {
			return s.owner, err
		}
	}
	return nil, nil
}

// sharesGame reports whether a game that started with n here has name in n's
// place in the archive.
func (im *importer) sharesGame(n *named, name score.Name) (bool, error) {
	for _, theirs := range im.Archive.Games {
		id := im.ids[theirs.UID]
		if id == 0 || len(theirs.Log) == 0 {
			continue
		}
		start := theirs.Log[0]
		seat := slices.IndexFunc(start.Players, func(s score.Side) bool { return slices.Contains(s.Names(), name) })
		if n.kind == playerName && seat < 0 || n.kind == leagueName && (start.Setup == nil || start.Setup.League.Name != name) {
			continue
		}
		mine, err := im.record(id)
		if err != nil {
			return false, err
		}
		start = mine.Log[0]
		if n.kind == playerName && start.Players.Has(score.Seat(seat)) && start.Players[seat].Has(n.player()) ||
			n.kind == leagueName && start.Setup != nil && start.Setup.League == n.league() {
			return true, nil
		}
	}
	return false, nil
}
