package db

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/db/internal/match"
	"github.com/colorama/colorama/score"
)

type importID int64

// An Import is a file that has been read, and how to store it.
type Import struct {
	exchange.File
	// Name is the file's name without its folder, and Data its bytes. Sheet is
	// the sheet of a workbook, if the user chose one.
	Name, Sheet string
	Data        []byte
	// League and Date are for the games that state none. If they are zero, those
	// are the league in use and today.
	League score.Name
	Date   score.Date
	// LeagueNamed says that the user named League for this file, so that a like
	// game in another league is another game.
	LeagueNamed bool
	// Directed says that the user chose which way the file's scores run.
	Directed bool
	// Choice settles the games that differ from ours: all, or Only that one.
	Choice Choice
	Only   score.GameID
	DryRun bool
	// Progress, if set, is told how many games are done.
	Progress func(done, total int)
}

// A Choice is what to do with a file's game that differs from ours.
type Choice int

// The choices.
const (
	KeepOurs Choice = iota
	TakeTheirs
	// KeepBoth is for the games of a sheet that have no UID.
	KeepBoth
)

// A Receipt says what an import did.
type Receipt struct {
	// Added counts the new games, and Present those that were here just as in the file.
	Added, Present int
	// CaughtUp are the games that had gone further in the file, and Replaced those
	// whose version in the file was taken.
	CaughtUp, Replaced []score.GameID
	// Skipped are the file's games that could not be read as games.
	Skipped []exchange.Skip
	// Differences are those left out because of what is here.
	Differences []Difference
	// Leagues are those that were made. Elsewhere is one that got games, if the league in use got none.
	Leagues   []score.Name
	Elsewhere score.Name
	Notes     []score.Advice
}

// A Difference is a game of the file that is not as it is here.
type Difference struct {
	exchange.Skip
	// Game is ours, if there is one.
	Game score.GameID
}

// Why a file's game is left out. Only the first two are for the user to settle.
const (
	WhyDiffers   = "differs from ours, which is kept"
	WhyCorrected = "may correct a game that the file had before, which is kept"
	whyAhead     = "has gone further here, and ours is kept"
	whyVoid      = "is void here, and stays so"
	whyOpen      = "is still open here"
	whyHands     = "is only a result, and ours has the hands"
	whyMerged    = "two of its players are one player here"
	whyTwice     = "in the file twice"
)

// An importer is an import under way.
type importer struct {
	*Tx
	Import
	receipt Receipt
	id      importID
	// trial is set when the games are only to be checked.
	trial bool
	// lastID is the highest id of a game, and lastBefore what that was before the import.
	lastID, lastBefore score.GameID
	// ours holds the games that were here before, and byUID also those added, as nil.
	ours  []*match.Ours
	byUID map[score.UID]*match.Ours
	// sides saves looking a name up for every game that it is in. Once one of
	// them has turned out to be a former name, metFormer is set.
	sides     map[score.Name]score.Side
	metFormer bool
	// source is the name by which the file is known, and undated is set if one of
	// its games may have fallen back on today.
	source  string
	undated bool
	// filled has the league of each game that has been stored.
	filled []score.League
	// settings is the way back from the changes to anything but games.
	settings settingsUndo
}

// Import stores a file's games, all or none, and hands then the receipt before
// the commit. To replace games it first makes a safety copy, and returns its path.
func (s *Store) Import(ctx context.Context, in Import, then func(*Tx, Receipt) error) (safetyCopy string, err error) {
	importing := func(tx *Tx) error {
		im := importer{Tx: tx, Import: in}
		if err := im.run(); err != nil {
			return err
		}
		return then(tx, im.receipt)
	}
	switch {
	case in.DryRun:
		return "", s.Rehearse(ctx, importing)
	case in.Choice == TakeTheirs && s.Exists():
		return s.updateSafely(ctx, "import-replace", importing)
	}
	return "", s.update(ctx, func(tx *Tx) error {
		im := importer{Tx: tx, Import: in, trial: true}
		im.Progress = nil
		return im.run()
	}, importing)
}

func (im *importer) run() error {
	im.receipt.Skipped = slices.Clip(im.Skipped)
	for _, note := range im.Notes {
		im.note("%s", note)
	}
	bring := im.results
	if im.Archive != nil {
		bring = im.archive
	}
	return inTurn(im.begin, im.loadOurs, bring, im.checkOnly, im.findElsewhere, im.finish)
}

func (im *importer) begin() (err error) {
	im.source, im.sides = im.Name, map[score.Name]score.Side{}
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
	im.lastBefore = im.lastID
	if _, err := im.Catalog(); err != nil {
		return err
	}
	return im.fetchAllNames()
}

// size is the number of games in the file.
func (im *importer) size() int {
	if im.Archive != nil {
		return len(im.Archive.Games)
	}
	return len(im.Games)
}

// checkOnly refuses to settle one game that the file does not have.
func (im *importer) checkOnly() error {
	if im.Only == 0 || slices.ContainsFunc(im.ours, func(o *match.Ours) bool { return o.ID == im.Only && o.Paired }) {
		return nil
	}
	return score.Unclear("%s has no version of game %d.", im.Name, im.Only).Try("An import with neither --replace nor --add lists the games that differ.")
}

func (im *importer) findElsewhere() error {
	inUse, err := im.Tx.League(im.Import.League)
	if im.filled != nil && !slices.Contains(im.filled, inUse) {
		im.receipt.Elsewhere = im.filled[0].Name
	}
	return err
}

// finish notes the import, unless it has changed nothing and so is not one to take back.
func (im *importer) finish() error {
	// One statement is much quicker than a row as each game is added.
	if err := im.exec(`INSERT INTO imported SELECT ?1, game, 0, 0, 0, max(step) FROM changes WHERE game > ?2 GROUP BY game`,
		im.id, im.lastBefore); err != nil {
		return err
	}
	var changed bool
	err := im.get(`SELECT EXISTS (SELECT 1 FROM imported WHERE import = ?1)
		OR ?1 IN (SELECT import FROM names UNION ALL SELECT import FROM deck)`, im.id).Scan(&changed)
	if err != nil || !changed && im.settings.isZero() {
		return err
	}
	settings, err := json.Marshal(im.settings)
	if err != nil {
		return err
	}
	digest := sha256.Sum256(im.Data)
	if err := im.exec("INSERT INTO imports (id, file, source, size, digest, dated, settings) VALUES (?, ?, ?, ?, ?, ?, ?)",
		im.id, im.Name, im.source, len(im.Data), digest[:], !im.undated, string(settings)); err != nil {
		return err
	}
	return im.Did(Deed{What: "the import of " + im.Name, Inverse: score.Do("import").With("undo", "")})
}

// chosen reports whether the user has made a choice for one of our games.
func (im *importer) chosen(choice Choice, id score.GameID) bool {
	return im.Choice == choice && (im.Only == 0 || im.Only == id)
}

func (im *importer) differs(where string, id score.GameID, why string) {
	if id != 0 {
		where = fmt.Sprintf("%s (game %d here)", where, id)
	}
	im.receipt.Differences = append(im.receipt.Differences, Difference{exchange.Skip{What: where, Why: why}, id})
}

func (im *importer) note(format string, args ...any) { im.offer(score.Action{}, format, args...) }

// offer adds a note that leads up to an action.
func (im *importer) offer(action score.Action, format string, args ...any) {
	im.receipt.Notes = append(im.receipt.Notes, score.Advice{Text: fmt.Sprintf(format, args...), Action: action})
}

// progress is called before each game, and is where Ctrl-C stops a trial.
func (im *importer) progress(done, total int) error {
	if im.Progress != nil {
		im.Progress(done, total)
	}
	return im.ctx.Err()
}
