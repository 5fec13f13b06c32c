package db

import (
	"cmp"
	"slices"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/score"
)

// leagueNamed finds a league by a present or former name, or makes it.
func (im *importer) leagueNamed(name score.Name) (*spelling, error) {
	s, err := im.lookUp(leagueName, name)
	if err != nil || s != nil {
		return s, err
	}
	return im.bring(&named{kind: leagueName}, name, name.Key())
}

// bring adds a spelling. A league or a former name is marked, to go if the
// import is taken back; a player with no games is out of sight anyway.
func (im *importer) bring(n *named, name score.Name, origin string) (*spelling, error) {
	s, err := im.addSpelling(n, name, origin)
	if err != nil || s == n.spelling && n.kind != leagueName {
		return s, err
	}
	if s == n.spelling {
		im.receipt.Leagues = append(im.receipt.Leagues, name)
	}
	return s, im.exec("UPDATE names SET import = ? WHERE id = ?", im.id, s.id)
}

// adoptNames finds or makes the archive's leagues and players. A store with no
// games also takes its league in use.
func (a *archiveImporter) adoptNames() error {
	for _, l := range a.Archive.Leagues {
		n, err := a.adopt(leagueName, l.Known)
		if err != nil {
			return err
		}
		a.leagues = append(a.leagues, n)
	}
	for _, player := range a.Archive.Players {
		n, err := a.adopt(playerName, player.Known)
		if err != nil {
			return err
		}
		a.players, a.strangers[n] = append(a.players, n), !n.isKnown()
	}
	if a.lastID != 0 || a.Archive.League == "" {
		return nil
	}
	s, err := a.leagueNamed(a.Archive.League)
	if err != nil {
		return err
	}
	return a.Use(s.owner.league())
}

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
		switch {
		case err == nil && s == nil:
			_, err = im.bring(n, alias.Name, cmp.Or(alias.Origin, alias.Name.Key()))
		case err == nil && kind == playerName && s.owner != n && s == s.owner.spelling && s.owner.isKnown():
			im.offer(score.Do("player merge", string(s.name), string(n.name)),
				"%s and %s are one player in the file, but two here. If they are one", s.name, n.name)
		}
		if err != nil {
			return nil, err
		}
	}
	if im.lastID == 0 {
		// A store with no games has no names of its own to stand by.
		err = im.rename(n, known.Name)
	}
	if n.key != known.Name.Key() {
		im.note("The file's %s %s is called %s here.", kind, known.Name, n.name)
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
		ours := im.byUID[theirs.UID]
		if ours == nil {
			continue
		}
		start := theirs.Log[0]
		seat := slices.IndexFunc(start.Players, func(s score.Side) bool { return slices.Contains(s.Names(), name) })
		if n.kind == playerName && seat < 0 || n.kind == leagueName && (start.Setup == nil || start.Setup.League.Name != name) {
			continue
		}
		mine, err := im.record(ours.ID)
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
