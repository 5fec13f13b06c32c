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
	g, err := im.replay(record, where)
	if err != nil || im.trial {
		return err
	}
	im.filled = append(im.filled, g.Setup.League)
	return im.put(g, nil)
}

// update stores a new version of one of our games, and notes how to take that back.
func (im *importer) update(record score.Record, where string) error {
	g, err := im.replay(record, where)
	if err != nil {
		return err
	}
	was, err := im.stored(record.ID)
	if err != nil {
		return err
	}
	im.filled = append(im.filled, g.Setup.League)
	if err := im.put(g, was); err != nil {
		return err
	}
	return im.exec("INSERT INTO imported VALUES (?, ?, ?, ?, ?, ?)", im.id, g.ID, was.at.started, was.head, was.steps, len(g.Log))
}

func (im *importer) replay(record score.Record, where string) (*score.Game, error) {
	g, err := score.Replay(im.catalog, record)
	if err != nil {
		return nil, score.Unclear("In %s, %s: %s", im.Name, where, score.AsRefusal(err).What).Try("Put the file right, and import it again.")
	}
	return g, nil
}

// join adds to a side the player with a name. In a file that is not ours, the
// name may be that of partners.
func (im *importer) join(side score.Side, name score.Name) (_ score.Side, err error) {
	players := im.sides[name]
	if players == nil {
		if im.Archive == nil && !im.Verbatim {
			players, err = im.Enrol(name)
		} else {
			players = make(score.Side, 1)
			players[0], err = im.enrolPlayer(name)
		}
		im.sides[name], im.metFormer = players, im.metFormer || players.Name().Key() != name.Key()
	}
	if side == nil {
		return players, err
	}
	return slices.Concat(side, players), err
}

// mergedHere reports whether a game cannot be, because two of the players whom
// it names are one player here.
func (im *importer) mergedHere(record score.Record, names func() []score.Name) bool {
	if !im.metFormer {
		return false
	}
	var merged []*spelling
	for _, name := range names() {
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
