package db

import (
	"cmp"
	"fmt"
	"slices"
	"time"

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
	kind   nameKind
	former []*spelling
	nameState
	// saved is the state that the table has.
	saved nameState
	// respelt is set when a spelling has been added or changed.
	respelt bool
}

type nameState struct {
	// games counts the games, not hidden, that it is in.
	games int
	// retiredAt is how many games a player was in on retiring, and retiredOn when
	// that was. One more game brings them back, and if that is undone they are retired still.
	retiredAt int
	retiredOn int64
	// added is set for a player who is known even with no games.
	added, guest bool
}

func (s nameState) isKnown() bool { return s.games > 0 || s.added }

func (s nameState) retired() bool { return s.games <= s.retiredAt && (s.games > 0 || s.retiredOn != 0) }

// ranked reports whether a player belongs in the standings.
func (s nameState) ranked() bool { return !s.retired() && !s.guest }

func (s *nameState) retire(when time.Time) { s.retiredAt, s.retiredOn = s.games, when.UnixNano() }

func (s *nameState) setGames(games int) {
	s.games, s.retiredAt = games, min(max(s.retiredAt, 0), games)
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
		if err := tx.fetchKin("id = ?", id); err != nil {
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
		if err := tx.fetchKin("kind = ? AND key = ?", kind, key.key); err != nil {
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
	case kind != leagueName && !s.owner.isKnown() && !s.owner.respelt:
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
	s.name = name
	return tx.trade(s, n.spelling)
}

// trade swaps the names in two rows of one owner.
func (tx *Tx) trade(a, b *spelling) error {
	a.name, b.name = b.name, a.name
	a.key, b.key = b.key, a.key
	a.origin, b.origin = b.origin, a.origin
	a.owner.respelt = true
	tx.names.add(a)
	tx.names.add(b)
	// Keys are unique, so the two rows can trade them only by way of a third.
	return tx.exec("UPDATE names SET key = char(0) || id WHERE id IN (?, ?)", a.id, b.id)
}

// free takes a former name from its owner. The row stays, with no name, since
// the games of a merged player refer to it.
func (tx *Tx) free(s *spelling) error {
	s.owner.former = slices.DeleteFunc(s.owner.former, func(other *spelling) bool { return other == s })
	delete(tx.names.byKey, nameKey{s.owner.kind, s.key})
	s.name, s.key = "", fmt.Sprint(" ", s.id) // no name's key begins with a space
	return tx.exec("UPDATE names SET name = '', key = ? WHERE id = ?", s.key, s.id)
}

// notFound refuses a name that nothing of a kind has, with the closest that is.
func (tx *Tx) notFound(kind nameKind, name score.Name) error {
	all, err := tx.all(kind)
	if err != nil {
		return err
	}
	var names []score.Name
	for _, n := range all {
		if n.isKnown() || kind == leagueName {
			names = append(names, n.name)
		}
	}
	switch kind {
	case playerName:
		return score.Unclear("There is no player called %q.", name).Try("%s", score.DidYouMeanName(string(name), names, "")).
			Offer("To see who is known", score.Do("player list"))
	case leagueName:
		return score.Unclear("There is no league called %q.", name).Try("%s", score.DidYouMean(string(name), names, "")).
			Offer("To make it", score.Do("league new", string(name)))
	}
	return score.Unclear("There is no game called %q.", name).Try("%s", score.DidYouMean(string(name), names, "")).
		Offer("To see what has been played", score.Do("history"))
}
