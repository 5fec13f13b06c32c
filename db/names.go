package db

import (
	"cmp"
	"slices"

	"github.com/colorama/colorama/score"
)

// A nameID is a row of the names table. Player, league and title ids are these.
type nameID int32

// A nameKind is what a name is the name of.
type nameKind string

const (
	playerName nameKind = "player"
	leagueName nameKind = "league"
	titleName  nameKind = "title"
)

// A spelling is one name, present or former, of something.
type spelling struct {
	id          nameID
	name        score.Name
	key, origin string
	owner       *named
}

// A named is a player, a league or a title.
type named struct {
	*spelling
	kind    nameKind
	former  []*spelling
	retired bool
	// games counts the games, not hidden, that it is in.
	games int
	// saved is what the table has for retired and games.
	saved nameCounts
	// respelt is set when a spelling has been added or changed.
	respelt bool
}

type nameCounts struct {
	retired bool
	games   int
}

// A directory caches the names that a transaction has met.
type directory struct {
	byID  map[nameID]*spelling
	byKey map[nameKey]*spelling
	// whole is set once every name is here.
	whole bool
}

type nameKey struct {
	kind nameKind
	key  string
}

func newDirectory() directory {
	return directory{byID: map[nameID]*spelling{}, byKey: map[nameKey]*spelling{}}
}

func (d directory) add(s *spelling) {
	d.byID[s.id], d.byKey[nameKey{s.owner.kind, s.key}] = s, s
}

// fetchNames caches the owners that a query selects, with all their spellings.
func (tx *Tx) fetchNames(owners string, args ...any) error {
	if tx.names.whole {
		return nil
	}
	return tx.each(func(r row) error {
		s, n, owner := new(spelling), new(named), nameID(0)
		if err := r.Scan(&s.id, &n.kind, &s.key, &s.name, &s.origin, &owner, &n.retired, &n.games); err != nil {
			return err
		}
		switch present := tx.names.byID[owner]; {
		case tx.names.byID[s.id] != nil:
			return nil
		case owner == s.id:
			n.spelling, s.owner, n.saved = s, n, nameCounts{n.retired, n.games}
		case present == nil:
			return damaged("the name %q belongs to nobody", s.name)
		default:
			s.owner, present.owner.former = present.owner, append(present.owner.former, s)
		}
		tx.names.add(s)
		return nil
	}, `SELECT id, kind, key, name, origin, owner, retired, games FROM names
		WHERE owner IN (`+owners+`) ORDER BY owner, id != owner, id`, args...)
}

func (tx *Tx) fetchAllNames() error {
	err := tx.fetchNames("SELECT owner FROM names")
	tx.names.whole = err == nil
	return err
}

// all lists everything of a kind, in order of name.
func (tx *Tx) all(kind nameKind) ([]*named, error) {
	err := tx.fetchAllNames()
	var all []*named
	for _, s := range tx.names.byID {
		if s.owner.spelling == s && s.owner.kind == kind {
			all = append(all, s.owner)
		}
	}
	slices.SortFunc(all, func(a, b *named) int { return cmp.Compare(a.key, b.key) })
	return all, err
}

// byID finds what an id stands for now, after any merge.
func (tx *Tx) byID(id nameID) (*named, error) {
	if tx.names.byID[id] == nil {
		if err := tx.fetchNames("SELECT owner FROM names WHERE id = ?", id); err != nil {
			return nil, err
		}
	}
	if s := tx.names.byID[id]; s != nil {
		return s.owner, nil
	}
	return nil, damaged("name %d is missing", id)
}

// lookUp finds a spelling, present or former, or returns nil.
func (tx *Tx) lookUp(kind nameKind, name score.Name) (*spelling, error) {
	key := nameKey{kind, name.Key()}
	if tx.names.byKey[key] == nil {
		if err := tx.fetchNames("SELECT owner FROM names WHERE kind = ? AND key = ?", kind, key.key); err != nil {
			return nil, err
		}
	}
	return tx.names.byKey[key], nil
}

// intern finds a spelling, or makes it the name of something new. A player or
// title that only hidden games knew is as good as new, and takes this spelling.
func (tx *Tx) intern(kind nameKind, name score.Name) (*spelling, error) {
	s, err := tx.lookUp(kind, name)
	switch {
	case err != nil:
		return nil, err
	case s == nil:
		return tx.addSpelling(&named{kind: kind}, name, name.Key())
	case kind != leagueName && s.owner.games == 0 && !s.owner.respelt:
		s.name, s.owner.respelt = name, true
	}
	return s, nil
}

// addSpelling gives n a former name or, if it has none yet, its name.
func (tx *Tx) addSpelling(n *named, name score.Name, origin string) (*spelling, error) {
	s := &spelling{name: name, key: name.Key(), origin: origin, owner: n}
	if n.spelling == nil {
		n.spelling = s
	} else {
		n.former = append(n.former, s)
	}
	err := tx.get("INSERT INTO names (kind, key, name, origin, owner) VALUES (?, ?, ?, ?, 0) RETURNING id",
		n.kind, s.key, s.name, s.origin).Scan(&s.id)
	tx.names.add(s)
	n.respelt = true
	return s, err
}

// rename makes name the present one of n, and keeps the old as a former name.
// The id stays, so nothing that refers to n changes.
func (tx *Tx) rename(n *named, name score.Name) error {
	s, err := tx.lookUp(n.kind, name)
	if err == nil && s == nil {
		s, err = tx.addSpelling(n, name, n.origin)
	}
	if err != nil {
		return err
	}
	if s.owner != n {
		return score.Illegal("The name %s is taken by the %s %s.", name, n.kind, s.owner.name).Try("Choose another.")
	}
	s.name, n.respelt = name, true
	s.name, n.name = n.name, s.name
	s.key, n.key = n.key, s.key
	s.origin, n.origin = n.origin, s.origin
	tx.names.add(s)
	tx.names.add(n.spelling)
	// Keys are unique, so the two rows can trade them only by way of a third.
	return tx.exec("UPDATE names SET key = char(0) || id WHERE id IN (?, ?)", s.id, n.id)
}

// saveNames writes back the names that have changed.
func (tx *Tx) saveNames() error {
	for _, s := range tx.names.byID {
		n := s.owner
		if !n.respelt && n.saved == (nameCounts{n.retired, n.games}) {
			continue
		}
		var counts nameCounts
		if s == n.spelling {
			counts = nameCounts{n.retired, n.games}
		}
		if err := tx.exec("UPDATE names SET key = ?, name = ?, origin = ?, owner = ?, retired = ?, games = ? WHERE id = ?",
			s.key, s.name, s.origin, n.id, counts.retired, counts.games, s.id); err != nil {
			return err
		}
	}
	return nil
}

// unknown refuses a name that nothing of a kind has, with the closest that is.
func (tx *Tx) unknown(kind nameKind, name score.Name, otherwise string) error {
	all, err := tx.all(kind)
	if err != nil {
		return err
	}
	var names []score.Name
	for _, n := range all {
		if n.games > 0 || kind == leagueName {
			names = append(names, n.name)
		}
	}
	noun := string(kind)
	if kind == titleName {
		noun = "game"
	}
	return score.Unclear("There is no %s called %q.", noun, name).Try("%s", score.DidYouMean(string(name), names, otherwise))
}
