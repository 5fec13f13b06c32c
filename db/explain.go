package db

import (
	"database/sql"
	"errors"
	"fmt"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"github.com/colorama/colorama/score"
)

var (
	errForeign  = errors.New("not a colorama database")
	errNoFolder = errors.New("no folder for the database")
	errNewer    = errors.New("database from a newer version")
	// errDamaged wraps what is wrong with a row that SQLite itself can read.
	errDamaged = errors.New("damaged")
)

func damaged(format string, args ...any) error {
	return fmt.Errorf("%w: %s", errDamaged, fmt.Sprintf(format, args...))
}

// codeOf is SQLite's primary result code in an error, or 0.
func codeOf(err error) int {
	if e, ok := errors.AsType[*sqlite.Error](err); ok {
		return e.Code() & 0xff
	}
	return 0
}

// explain puts a failure of the file into words that say what to do about it.
func (s *Store) explain(err error) error {
	code := codeOf(err)
	var failure *score.Failure
	switch {
	case errors.Is(err, errForeign) || code == sqlite3.SQLITE_NOTADB:
		failure = score.Failed(err, "%s is not a colorama database, so it was left alone.", s.path).Try("Name another file with --db.")
	case errors.Is(err, errNewer):
		failure = score.Failed(err, "%s is from a newer version of colorama, so it was left alone.", s.path).Try("Upgrade colorama to open it.")
	case errors.Is(err, errDamaged):
		failure = score.Failed(err, "The database %s is %v.", s.path, err).Try("Run verify --repair, or open a backup with --db.")
	case code == sqlite3.SQLITE_CORRUPT:
		failure = score.Failed(err, "The database %s is damaged.", s.path).Try("Keep a copy of it, and open a backup with --db.")
	case code == sqlite3.SQLITE_FULL || code == sqlite3.SQLITE_IOERR:
		failure = score.Failed(err, "The disk is full or failing, so %s is as it was: %v.", s.path, err).Try("Free some space and try again.")
	case code == sqlite3.SQLITE_READONLY || code == sqlite3.SQLITE_PERM:
		failure = score.Failed(err, "The database %s is read-only.", s.path).Try("Make it and its folder writable, or name another with --db.")
	case code == sqlite3.SQLITE_BUSY || code == sqlite3.SQLITE_LOCKED:
		failure = score.Failed(err, "The database %s is locked by another program.", s.path).Try("Try again when that has finished.")
	case errors.Is(err, errNoFolder) || code == sqlite3.SQLITE_CANTOPEN:
		failure = score.Failed(err, "The database %s cannot be opened.", s.path).Try("Check that it is a file, in a folder that you may write to.")
	case code != 0 || errors.Is(err, sql.ErrNoRows):
		failure = score.Failed(err, "The database %s cannot be used: %v.", s.path, err).Try("Run verify, or open a backup with --db.")
	default:
		return err
	}
	return failure
}
