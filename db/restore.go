package db

import (
	"context"
	"errors"
	"os"

	sqlite3 "modernc.org/sqlite/lib"

	"github.com/colorama/colorama/score"
)

// Restored says what a restore did.
type Restored struct {
	// Audit is what checking the backup found. Stale figures were derived again.
	Audit
	// SafetyCopy is the path of what was replaced, or empty if there was nothing.
	SafetyCopy string
}

// Restore checks a backup, and puts it in the database's place. It writes
// through SQLite, whose locks and journal keep other processes safe. The backup
// is only read.
func (s *Store) Restore(ctx context.Context, backup string) (restored Restored, err error) {
	checked, audit, err := s.check(ctx, backup)
	if err != nil {
		return restored, err
	}
	defer func() { _ = checked.close() }() // it is in memory
	restored.Audit = audit
	err = s.alone(ctx, func() (err error) {
		if restored.SafetyCopy, err = s.replace(ctx, checked); err == nil {
			makePrivate(s.path)
			s.wrote()
		}
		return err
	})
	return restored, err
}

// check reads a backup into memory, brings it up to date there, and verifies it.
func (s *Store) check(ctx context.Context, backup string) (checked *connection, audit Audit, err error) {
	info, err := os.Stat(backup)
	if err != nil {
		return nil, audit, score.Unclear("Cannot read %s: %v.", backup, errors.Unwrap(err)).Try("Name a backup, or a safety copy.")
	}
	if database, _ := os.Stat(s.path); os.SameFile(info, database) { // with none, nothing is the same file
		return nil, audit, score.Unclear("%s is the database itself.", backup).Try("Name a backup, or a safety copy.")
	}
	if checked, err = scratchCopy(ctx, backup); err != nil {
		return nil, audit, explainBackup(backup, err)
	}
	if audit, err = s.repair(ctx, checked); err != nil {
		return nil, audit, errors.Join(explainBackup(backup, err), checked.close())
	}
	return checked, audit, nil
}

func (s *Store) repair(ctx context.Context, conn *connection) (Audit, error) {
	tx := newTx(ctx, conn, s)
	defer tx.end()
	version, err := tx.begin(writing)
	if err == nil && version == 0 {
		err = errForeign
	}
	if err == nil {
		_, err = tx.migrate(s.migrations, version, writing)
	}
	if err != nil {
		return Audit{}, err
	}
	audit, err := tx.Verify(true)
	if err == nil {
		err = tx.commit()
	}
	return audit, err
}

// replace fills the file from another database, and returns the safety copy's path.
func (s *Store) replace(ctx context.Context, with *connection) (string, error) {
	info, err := locate(s.path)
	if err == nil && info == nil {
		err = makeEmpty(s.path)
	}
	if err := errors.Join(err, s.disconnect()); err != nil {
		return "", err
	}
	var safety safetyCopy
	defer safety.close()
	defer func() { _ = s.disconnect() }() // to give up the lock
	defer safety.discard()

	err = s.lock(ctx)
	unreadable := isDamage(err) && info != nil && info.Mode().IsRegular()
	if err != nil && !unreadable {
		return "", err
	}
	if info != nil && info.Size() > 0 {
		if err := safety.take(s.path); err != nil {
			return "", err
		}
	}
	fill := func() error { return s.conn.fillFrom(ctx, with.uri) }
	if !unreadable {
		return safety.keep(s.clock(), "restore", fill)
	}
	// SQLite will not write to such a file, so nobody else is writing to it. It
	// takes an empty one for new, and throws away any journal beside it.
	path, err := safety.keep(s.clock(), "restore", func() error { return os.Truncate(s.path, 0) })
	if err != nil {
		return "", err
	}
	if err := inTurn(func() error { return s.lock(ctx) }, fill); err != nil {
		return "", score.Failed(err, "The damaged database is now %s, but the backup could not be put in its place: %v.", path, err).
			Try("Put that right, and restore it again.")
	}
	return path, nil
}

// lock connects, rolls back what any journal holds, and keeps every other
// process out until the store disconnects.
func (s *Store) lock(ctx context.Context) (err error) {
	if err := s.disconnect(); err != nil {
		return err
	}
	if s.conn, err = connectFile(ctx, s.path); err != nil {
		return err
	}
	tx := newTx(ctx, s.conn, s)
	defer tx.end()
	// The mode is set only once the lock is held, or waiting would block the writer waited for.
	if _, err := s.conn.ExecContext(ctx, "BEGIN EXCLUSIVE; PRAGMA locking_mode = EXCLUSIVE"); err != nil {
		return err
	}
	version, err := tx.version()
	if err == nil && version > len(scripts(s.migrations)) {
		return errNewer
	}
	return err
}

func isDamage(err error) bool {
	return errors.Is(err, errNotSQLite) || codeOf(err) == sqlite3.SQLITE_NOTADB || codeOf(err) == sqlite3.SQLITE_CORRUPT
}

// explainBackup says why a file cannot be restored.
func explainBackup(path string, err error) error {
	why := "is damaged"
	switch code := codeOf(err); {
	case errors.Is(err, context.Canceled):
		return err
	case errors.Is(err, errForeign) || errors.Is(err, errNotSQLite) || code == sqlite3.SQLITE_NOTADB:
		why = "is not a colorama database"
	case errors.Is(err, errNewer):
		why = "is from a newer version of colorama"
	case code == sqlite3.SQLITE_CANTOPEN || code == sqlite3.SQLITE_BUSY || code == sqlite3.SQLITE_IOERR:
		why = "cannot be read"
	case code == sqlite3.SQLITE_FULL || code == sqlite3.SQLITE_NOMEM:
		why = "is too large to check in memory"
	}
	refusal := score.Unclear("%s %s, so nothing was restored.", path, why).Try("Name another backup, or a safety copy.")
	refusal.Cause = err
	return refusal
}
