package db

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/score"
)

type importID int64

// An Import is a file that has been read, and how to store it.
type Import struct {
	exchange.File
	// Name is the file's name without its folder, and Data its bytes.
	Name string
	Data []byte
	// League and Date are for the games that state none.
	League score.Name
	Date   score.Date
	// Replace takes the file's version of a game that differs from ours.
	Replace bool
	DryRun  bool
	// Progress, if set, is told how many games are done.
	Progress func(done, total int)
}

// A Receipt says what an import did.
type Receipt struct {
	// Added counts new games, and Updated those caught up or replaced.
	Added, Updated int
	// Present counts the games that were here already, just as in the file.
	Present int
	// Skipped are the other games left out, with the reasons.
	Skipped []exchange.Skip
	Players []score.Player
	Leagues []score.Name
	Notes   []string
}

// Why a game that is here already is left as it is.
const (
	whyDiffers = "differs from ours, which is kept (--replace takes the file's)"
	whyAhead   = "has gone further here, and ours is kept"
)

// An importer is an import under way.
type importer struct {
	*Tx
	Import
	receipt Receipt
	id      importID
	catalog score.Catalog
	// lastID is the highest id of a game.
	lastID score.GameID
}

// Import stores a file's games, all or none, and hands then the receipt before
// the commit.
func (s *Store) Import(in Import, then func(*Tx, Receipt) error) error {
	importing := func(in Import) func(*Tx) error {
		return func(tx *Tx) error {
			im := importer{Tx: tx, Import: in}
			if err := im.run(); err != nil {
				return err
			}
			return then(tx, im.receipt)
		}
	}
	if in.DryRun {
		return s.Rehearse(importing(in))
	}
	// Plays have been checked in reading, so a rehearsal need not store them all.
	rehearsal := in
	rehearsal.Plays, rehearsal.Progress = nil, nil
	return s.update(importing(rehearsal), importing(in))
}

func (im *importer) run() (err error) {
	im.receipt = Receipt{Skipped: im.Skipped, Notes: im.Notes}
	// A cache that holds the indexes keeps SQLite from writing pages twice.
	if err := im.exec("PRAGMA cache_size = -32000"); err != nil {
		return err
	}
	var namesBefore nameID
	if err := im.get(`SELECT (SELECT ifnull(max(id), 0) + 1 FROM imports), (SELECT ifnull(max(id), 0) FROM games),
		(SELECT max(id) FROM names)`).Scan(&im.id, &im.lastID, &namesBefore); err != nil {
		return err
	}
	if im.catalog, err = im.Catalog(); err != nil {
		return err
	}
	source, err := im.source()
	if err != nil {
		return err
	}
	if im.Archive != nil {
		err = im.archive()
	} else {
		err = im.plays(source)
	}
	im.receipt.Players = im.Newcomers
	if err != nil {
		return err
	}
	// An import that has changed nothing is not one to take back.
	digest := sha256.Sum256(im.Data)
	return im.exec(`INSERT INTO imports SELECT ?1, ?2, ?3, ?4, ?5, ?6, max(id) FROM names
		HAVING ?7 OR max(id) > ?6 OR ?1 IN (SELECT import FROM deck)`,
		im.id, im.Name, source, len(im.Data), digest[:], namesBefore, im.receipt.Added+im.receipt.Updated > 0)
}

// source is the name that stands in for the date of the file's undated games:
// its own, unless it is an earlier file under a new name, perhaps grown longer.
func (im *importer) source() (string, error) {
	source := im.Name
	if !slices.ContainsFunc(im.Plays, func(p exchange.Play) bool { return p.Date == 0 }) {
		return source, nil
	}
	err := im.each(func(r row) error {
		var (
			earlier string
			size    int
			digest  []byte
		)
		if err := r.Scan(&earlier, &size, &digest); err != nil {
			return err
		}
		if sum := sha256.Sum256(im.Data[:size]); bytes.Equal(sum[:], digest) {
			source = earlier
			return errStop
		}
		return nil
	}, "SELECT source, size, digest FROM imports WHERE size BETWEEN 1 AND ? ORDER BY size DESC", len(im.Data))
	return source, err
}

// leagueNamed finds a league by a present or former name, or makes it.
func (im *importer) leagueNamed(name score.Name) (*spelling, error) {
	s, err := im.lookUp(leagueName, name)
	if err != nil || s != nil {
		return s, err
	}
	im.receipt.Leagues = append(im.receipt.Leagues, name)
	return im.intern(leagueName, name)
}

// store replays a record, writes it over what was stored of it, if anything,
// and notes how to take that back.
func (im *importer) store(record score.Record, was *storedGame, where string) error {
	before := storedGame{}
	if was != nil {
		before, record.ID = *was, was.id
		im.receipt.Updated++
	} else {
		// A game keeps the number that it has elsewhere, if that is still to come here.
		if record.ID <= im.lastID || record.ID >= score.Billion {
			record.ID = im.lastID + 1
		}
		im.lastID = record.ID
		im.receipt.Added++
	}
	g, err := score.Replay(im.catalog, record)
	if err != nil {
		return score.Unclear("In %s, %s: %s", im.Name, where, score.AsRefusal(err).What).Try("Put the file right, and import it again.")
	}
	if err := im.put(g, was); err != nil {
		return err
	}
	return im.exec("INSERT OR IGNORE INTO imported VALUES (?, ?, ?, ?, ?)", int64(im.id), int64(g.ID), int(before.head), before.steps, len(g.Log))
}

func (im *importer) skip(where string, id score.GameID, why string) {
	im.receipt.Skipped = append(im.receipt.Skipped, exchange.Skip{What: fmt.Sprintf("%s (game %d here)", where, id), Why: why})
}

func (im *importer) progress(done, total int) {
	if im.Progress != nil {
		im.Progress(done, total)
	}
}
