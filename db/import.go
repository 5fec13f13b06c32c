package db

import (
	"context"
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
	// lastID is the highest id of a game.
	lastID score.GameID
	// ids holds every game's, since most of a large file is new and need not be looked for.
	ids map[score.UID]score.GameID
	// trial is set when the games are only to be checked.
	trial bool
}

// Import stores a file's games, all or none, and hands then the receipt before
// the commit.
func (s *Store) Import(ctx context.Context, in Import, then func(*Tx, Receipt) error) error {
	importing := func(tx *Tx) error {
		im := importer{Tx: tx, Import: in}
		if err := im.run(); err != nil {
			return err
		}
		return then(tx, im.receipt)
	}
	if in.DryRun {
		return s.Rehearse(ctx, importing)
	}
	return s.update(ctx, func(tx *Tx) error {
		// A trial need only find what would be refused, and plays were checked in reading.
		im := importer{Tx: tx, Import: in, trial: true}
		im.Plays, im.Progress = nil, nil
		return im.run()
	}, importing)
}

func (im *importer) run() error {
	if err := im.begin(); err != nil {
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
	return im.exec(`INSERT INTO imports (id, file, source, size, digest) SELECT ?1, ?2, ?3, ?4, ?5 WHERE EXISTS (SELECT 1 FROM imported WHERE import = ?1)
		OR ?1 IN (SELECT import FROM names UNION ALL SELECT import FROM deck)`, im.id, im.Name, source, len(im.Data), digest[:])
}

func (im *importer) begin() (err error) {
	im.receipt = Receipt{Skipped: slices.Clip(im.Skipped), Notes: slices.Clip(im.Notes)}
	// A cache that holds the index of UIDs keeps SQLite from writing pages twice.
	if err := im.exec("PRAGMA cache_size = -16000"); err != nil {
		return err
	}
	if err := im.get("SELECT ifnull(max(id), 0) + 1 FROM imports").Scan(&im.id); err != nil {
		return err
	}
	if im.lastID, err = im.lastGame(); err != nil {
		return err
	}
	if _, err := im.Catalog(); err != nil {
		return err
	}
	if err := im.fetchAllNames(); err != nil {
		return err
	}
	im.ids = map[score.UID]score.GameID{}
	return im.each(func(r row) error {
		var (
			uid string
			id  int64
		)
		err := r.Scan(&uid, &id)
		im.ids[score.UID(uid)] = score.GameID(id)
		return err
	}, "SELECT uid, id FROM games")
}

// find reads our copy of a game, or returns nil.
func (im *importer) find(uid score.UID) (*storedGame, error) {
	if id, ok := im.ids[uid]; ok {
		return im.stored(id)
	}
	return nil, nil
}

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

// add stores a new game. It keeps the number that it has elsewhere, if that is
// still to come here.
func (im *importer) add(record score.Record, where string) error {
	if record.ID <= im.lastID || record.ID >= score.Billion {
		record.ID = im.lastID + 1
	}
	im.lastID, im.ids[record.UID] = record.ID, record.ID
	im.receipt.Added++
	return im.store(record, nil, where)
}

// store replays a record, writes it over what was stored of it, if anything,
// and notes how to take that back.
func (im *importer) store(record score.Record, was *storedGame, where string) error {
	g, err := score.Replay(im.catalog, record)
	if err != nil {
		return score.Unclear("In %s, %s: %s", im.Name, where, score.AsRefusal(err).What).Try("Put the file right, and import it again.")
	}
	if im.trial {
		return nil
	}
	if err := im.put(g, was); err != nil {
		return err
	}
	var before storedGame
	if was != nil {
		before = *was
	}
	return im.insert(intoImported, int64(im.id), int64(g.ID), before.at.started, int64(before.head), int64(before.steps), int64(len(g.Log)))
}

func (im *importer) skip(where string, id score.GameID, why string) {
	im.receipt.Skipped = append(im.receipt.Skipped, exchange.Skip{What: fmt.Sprintf("%s (game %d here)", where, id), Why: why})
}

func (im *importer) progress(done, total int) {
	if im.Progress != nil {
		im.Progress(done, total)
	}
}
