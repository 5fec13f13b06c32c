package db

import (
	"slices"

	"github.com/colorama/colorama/score"
)

// add stores a new game. It keeps the number that it has elsewhere, if that is
// still to come here.
func (im *importer) add(record score.Record, where string) error {
	if record.ID <= im.lastID || record.ID >= score.Billion {
		record.ID = im.lastID + 1
	}
	im.lastID, im.byUID[record.UID] = record.ID, nil
	im.receipt.Added++
	return im.store(record, &storedGame{}, where)
}

// update stores a new version of one of our games.
func (im *importer) update(record score.Record, where string) error {
	was, err := im.stored(record.ID)
	if err != nil {
		return err
	}
	return im.store(record, was, where)
}

// store replays a record, writes it over what was stored of it, and notes how to
// take that back. A new game was the zero storedGame.
func (im *importer) store(record score.Record, was *storedGame, where string) error {
	g, err := im.replay(record, where)
	if err != nil || im.trial {
		return err
	}
	over := was
	if was.id == 0 {
		over = nil
	}
	if err := im.put(g, over); err != nil {
		return err
	}
	return im.insert(intoImported, int64(im.id), int64(g.ID), was.at.started, int64(was.head), int64(was.steps), int64(len(g.Log)))
}

func (im *importer) replay(record score.Record, where string) (*score.Game, error) {
	g, err := score.Replay(im.catalog, record)
	if err != nil {
		return nil, score.Unclear("In %s, %s: %s", im.Name, where, score.AsRefusal(err).What).Try("Put the file right, and import it again.")
	}
	return g, nil
}

// mergedHere reports whether a game cannot be, because two of the players whom
// it names are one player here.
func (im *importer) mergedHere(record score.Record, names []score.Name) bool {
	var merged []*spelling
	for _, name := range names {
		s := im.names.byKey[nameKey{playerName, name.Key()}]
		if s == nil || len(s.owner.former) == 0 {
			continue
		}
		if slices.ContainsFunc(merged, func(other *spelling) bool { return other != s && other.owner == s.owner }) {
			_, fault := score.Replay(im.catalog, record)
			return fault != nil
		}
		merged = append(merged, s)
	}
	return false
}
