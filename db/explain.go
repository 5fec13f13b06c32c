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
	errNotSQLite   = errors.New("not an SQLite file")
	errForeign     = errors.New("another program's database")
	errNewer       = errors.New("database from a newer version")
	errUnreachable = errors.New("no way to the database")
	errMoved       = errors.New("database moved while in use")
	errJournalName = errors.New("the name of a journal")
	// errDamaged wraps what is wrong with a row that SQLite itself can read.
	errDamaged = errors.New("damaged")
)

// A brokenLink is the database, or a folder on the way to it.
type brokenLink struct{ link, target string }

func (b brokenLink) Error() string {
	return fmt.Sprintf("%s is a link to %s, which is not there", b.link, b.target)
}

// uncopied is the reason that no safety copy could be made.
type uncopied struct{ error }

func (u uncopied) Unwrap() error { return u.error }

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

const notOurs = "%s is not a colorama database, so it was left alone."

// putBack is the way out of damage that cannot be repaired.
const putBack = "Put a backup in its place with the restore command, which keeps a copy of this one."

// explain puts a failure of the file into words that say what to do about it.
func (s *Store) explain(err error) error {
	failed := func(what, fix string, args ...any) error {
		return score.Failed(err, what, append([]any{s.path}, args...)...).Try("%s", fix)
	}
	switch code := codeOf(err); {
	case score.IsRefusal(err) || is[*score.Failure](err):
		return err
	case is[brokenLink](err):
		return failed("The database %s cannot be opened: %v.", "Put that back, or plug in the drive that it is on.", err)
	case is[uncopied](err):
		return failed("No safety copy of %s could be made, so it is as it was: %v.", "Its folder must be writable, on a disk with room for the copy.", err)
	case errors.Is(err, errMoved):
		return failed("The database %s has been moved or deleted since it was opened.", "Put it back, or start again with --db and its new name.")
	case errors.Is(err, errJournalName):
		return failed("%s cannot be a database: SQLite keeps the journal of %s under that name.", "Name another file with --db.", JournalOf(s.path))
	case errors.Is(err, errForeign):
		return failed(notOurs, "Name another file with --db.")
	case errors.Is(err, errNotSQLite) || code == sqlite3.SQLITE_NOTADB: // damage to the header looks like this too
		return failed(notOurs, "Name another file with --db. If this was one, put a backup in its place with the restore command.")
	case errors.Is(err, errNewer):
		return failed("%s is from a newer version of colorama, so it was left alone.", "Upgrade colorama to open it.")
	case errors.Is(err, errDamaged):
		return score.Failed(err, "The database %s is %v.", s.path, err).Offer("To derive its figures again", score.Do("verify").With("repair", ""))
	case code == sqlite3.SQLITE_CORRUPT:
		return failed("The database %s is damaged.", putBack)
	case code == sqlite3.SQLITE_FULL || code == sqlite3.SQLITE_IOERR:
		return failed("The disk is full or failing, so %s is as it was: %v.", "Free some space and try again.", err)
	case code == sqlite3.SQLITE_READONLY || code == sqlite3.SQLITE_PERM:
		return failed("The database %s is read-only.", "Make it and its folder writable, or name another with --db.")
	case code == sqlite3.SQLITE_BUSY || code == sqlite3.SQLITE_LOCKED:
		return failed("The database %s is locked by another program.", "Try again when that has finished.")
	case errors.Is(err, errUnreachable) || code == sqlite3.SQLITE_CANTOPEN:
		return failed("The database %s cannot be opened.", "Check that it is a file, in a folder that you may write to.")
	case code != 0 || errors.Is(err, sql.ErrNoRows):
		return failed("The database %s cannot be used: %v.", putBack, err)
	}
	return err
}

func is[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}
