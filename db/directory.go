package db

import "github.com/colorama/colorama/score"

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

// origin is the key that a name had before any rename. The directory must be whole.
func (d directory) origin(kind nameKind, name score.Name) string {
	key := name.Key()
	if s := d.byKey[nameKey{kind, key}]; s != nil {
		return s.origin
	}
	return key
}

// fetchNames caches the spellings that a condition selects, which must be all
// those of their owners.
func (tx *Tx) fetchNames(where string, args ...any) error {
	if tx.names.whole {
		return nil
	}
	type formerName struct {
		*spelling
		of nameID
	}
	var former []formerName
	err := tx.each(func(r row) error {
		var (
			s           = new(spelling)
			n           = &named{spelling: s}
			id, owner   int64
			kind, spelt string
		)
		// Plain types are scanned without reflection.
		if err := r.Scan(&id, &kind, &s.key, &spelt, &s.origin, &owner, &n.games, &n.retiredAt, &n.retiredOn, &n.added, &n.guest); err != nil {
			return err
		}
		s.id, s.name, n.kind, n.saved = nameID(id), score.Name(spelt), nameKind(kind), n.nameState
		switch {
		case tx.names.byID[s.id] != nil: // the cache may be newer than the table
		case id == owner:
			s.owner = n
			tx.names.add(s)
		default:
			former = append(former, formerName{s, nameID(owner)})
		}
		return nil
	}, "SELECT id, kind, key, name, origin, owner, games, retired, retired_on, added, guest FROM names WHERE "+where+" ORDER BY id", args...)
	if err != nil {
		return err
	}
	for _, s := range former {
		present := tx.names.byID[s.of]
		if present == nil {
			return damaged("the name %q belongs to nobody", s.name)
		}
		s.moveTo(present.owner)
		tx.names.add(s.spelling)
	}
	return nil
}

func (tx *Tx) fetchAllNames() error {
	err := tx.fetchNames("TRUE")
	tx.names.whole = err == nil
	return err
}

// fetchKin caches the name that a condition selects, with its owner's others.
func (tx *Tx) fetchKin(where string, args ...any) error {
	return tx.fetchNames("owner = (SELECT owner FROM names WHERE "+where+")", args...)
}

// moveTo makes a spelling a former name of n, or a nameless row of its if it was freed.
func (s *spelling) moveTo(n *named) {
	if s.owner = n; s.name != "" {
		n.former = append(n.former, s)
	}
}

// saveNames writes back the names that have changed.
func (tx *Tx) saveNames() error {
	rerank := false
	for _, s := range tx.names.byID {
		n := s.owner
		if !n.respelt && n.saved == n.nameState {
			continue
		}
		rerank = rerank || n.saved.ranked() != n.ranked()
		var state nameState
		if s == n.spelling {
			state = n.nameState
		}
		if err := tx.exec(`UPDATE names SET key = ?, name = ?, origin = ?, owner = ?,
			games = ?, retired = ?, retired_on = ?, added = ?, guest = ? WHERE id = ?`, s.key, s.name, s.origin, n.id,
			state.games, state.retiredAt, state.retiredOn, state.added, state.guest, s.id); err != nil {
			return err
		}
	}
	if rerank {
		return tx.rankAgain()
	}
	return nil
}
