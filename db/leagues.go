package db

import (
	"slices"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

func (n *named) league() score.League { return score.League{ID: score.LeagueID(n.id), Name: n.name} }

// League finds a league by its name. With no name, it is the one in use.
func (tx *Tx) League(name score.Name) (score.League, error) {
	if name == "" {
		var id nameID
		if err := tx.get("SELECT league FROM settings").Scan(&id); err != nil {
			return score.League{}, err
		}
		n, err := tx.byID(id)
		if err != nil {
			return score.League{}, err
		}
		return n.league(), nil
	}
	switch s, err := tx.lookUp(leagueName, name); {
	case err != nil:
		return score.League{}, err
	case s == nil:
		return score.League{}, tx.notFound(leagueName, name)
	case s != s.owner.spelling:
		return score.League{}, score.Unclear("The league %s has been renamed.", name).Try("Did you mean %s?", s.owner.name)
	default:
		return s.owner.league(), nil
	}
}

// Leagues lists every league, in order of name.
func (tx *Tx) Leagues() ([]score.League, error) {
	all, err := tx.all(leagueName)
	leagues := make([]score.League, len(all))
	for i, n := range all {
		leagues[i] = n.league()
	}
	return leagues, err
}

// NewLeague makes a league.
func (tx *Tx) NewLeague(name score.Name) (score.League, error) {
	if err := tx.freeLeagueName(name, 0); err != nil {
		return score.League{}, err
	}
	s, err := tx.intern(leagueName, name)
	if err != nil {
		return score.League{}, err
	}
	return s.owner.league(), nil
}

// RenameLeague gives a league a new name.
func (tx *Tx) RenameLeague(l score.League, name score.Name) error {
	n, err := tx.byID(nameID(l.ID))
	if err != nil {
		return err
	}
	if err := tx.freeLeagueName(name, n.id); err != nil {
		return err
	}
	return tx.rename(n, name)
}

// freeLeagueName makes a name available to a league. Former names serve only to
// recognise old files, so another league's gives way.
func (tx *Tx) freeLeagueName(name score.Name, claimant nameID) error {
	s, err := tx.lookUp(leagueName, name)
	switch {
	case err != nil || s == nil || s.owner.id == claimant:
		return err
	case s == s.owner.spelling:
		return score.Illegal("There is a league called %s already.", s.name).
			Try("Choose another name.").Offer("To play in that one", score.Do("league use", string(s.name)))
	}
	s.owner.former = slices.DeleteFunc(s.owner.former, func(other *spelling) bool { return other == s })
	delete(tx.names.byID, s.id)
	delete(tx.names.byKey, nameKey{leagueName, s.key})
	return tx.exec("DELETE FROM names WHERE id = ?", s.id)
}

// Use makes a league the default.
func (tx *Tx) Use(l score.League) error { return tx.exec("UPDATE settings SET league = ?", l.ID) }

// Title finds a game's name in the league. One of ours that nobody has played
// yet is no error, and matches no game.
func (tx *Tx) Title(name score.Name) (league.TitleID, score.Name, error) {
	catalog, err := tx.Catalog()
	if err != nil {
		return 0, "", err
	}
	s, err := tx.lookUp(titleName, catalog.Title(name))
	if err != nil {
		return 0, "", err
	}
	if s != nil {
		return league.TitleID(s.id), s.name, nil
	}
	if kind, ours := catalog.Find(name); ours {
		return -1, kind.Name, nil
	}
	return 0, "", tx.notFound(titleName, name)
}

// Titles lists the games that have been played, in order of name.
func (tx *Tx) Titles() ([]score.Name, error) {
	all, err := tx.all(titleName)
	var titles []score.Name
	for _, n := range all {
		if n.games > 0 {
			titles = append(titles, n.name)
		}
	}
	return titles, err
}
