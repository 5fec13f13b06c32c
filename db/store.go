// Package db keeps games and leagues in one SQLite file. All SQL is here.
//
// A command is one transaction: [Store.View] to read, [Store.Update] to write.
// The games' logs are the truth. Every other figure is derived from them by the
// transaction that changed them, and [Tx.Verify] proves it.
package db

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// settings are those of every connection. The rollback journal stays, rather
// than WAL: it is as fast for a process that writes once, racing first opens
// are safe, and the one file is always the whole league. Temporary files stay in
// memory, since SQLite writes one for every statement that inserts many rows.
const settings = "_txlock=immediate&_busy_timeout=10000&_foreign_keys=1&_synchronous=EXTRA&_dqs=0" +
	"&_pragma=fullfsync(1)&_pragma=temp_store(MEMORY)"

// A spacing is counted in games. Tests shrink it.
type spacing struct {
	// lag is how far a checkpoint stays behind its league, and bundle the size of one.
	lag, bundle int
}

// A Store is a database file, which need not exist yet. It is safe for goroutines.
type Store struct {
	path       string
	clock      func() time.Time
	migrations fs.FS
	spacing
	// db has one connection, so goroutines take turns as processes do. mu guards the pointer.
	mu sync.Mutex
	db *sql.DB
	// writes counts those tried here, which SQLite's data_version leaves out.
	writes atomic.Int64
}

// Open returns the store at a path, and touches nothing. Only a successful
// write makes the file.
func Open(path string, clock func() time.Time) *Store {
	return &Store{path: path, clock: clock, migrations: migrations, spacing: spacing{lag: 16, bundle: 1000}}
}

// Path is where the file is, or will be.
func (s *Store) Path() string { return s.path }

// Close lets go of the file. Using the store again opens whatever is then at its path.
func (s *Store) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.db == nil {
		return nil
	}
	db := s.db
	s.db = nil
	return db.Close()
}

// A mode is what a transaction may do.
type mode int

const (
	reading mode = iota
	// rehearsing writes, and then rolls back.
	rehearsing
	writing
)

// View reads. A store with no file reads as an empty one.
func (s *Store) View(ctx context.Context, fn func(*Tx) error) error {
	return s.transact(ctx, reading, fn)
}

// Rehearse does all that Update would, and keeps none of it.
func (s *Store) Rehearse(ctx context.Context, fn func(*Tx) error) error {
	return s.transact(ctx, rehearsing, fn)
}

// Update writes, all or nothing. While there is no file, fn is first rehearsed,
// so that a refusal leaves none behind.
func (s *Store) Update(ctx context.Context, fn func(*Tx) error) error { return s.update(ctx, fn, fn) }

func (s *Store) update(ctx context.Context, rehearsal, fn func(*Tx) error) error {
	if !s.Exists() {
		if err := s.Rehearse(ctx, rehearsal); err != nil {
			return err
		}
	}
	s.writes.Add(1)
	return s.transact(ctx, writing, fn)
}

// Exists reports whether the file is there. One that is there but cannot be
// reached counts, so that using it explains why.
func (s *Store) Exists() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.db != nil {
		return true
	}
	_, err := os.Stat(s.path)
	return !errors.Is(err, fs.ErrNotExist)
}

func (s *Store) transact(ctx context.Context, m mode, fn func(*Tx) error) error {
	if m != writing && !s.Exists() {
		return s.explain(s.inMemory(ctx, fn))
	}
	db, err := s.connect()
	if err != nil {
		return s.explain(err)
	}
	err = s.run(ctx, db, m, fn)
	switch {
	case errors.Is(err, errBlank):
		err = s.inMemory(ctx, fn)
	case errors.Is(err, errOutdated):
		if err = s.run(ctx, db, writing, func(*Tx) error { return nil }); err == nil {
			err = s.run(ctx, db, m, fn)
		}
	}
	return s.explain(err)
}

// inMemory runs fn on an empty database that is then thrown away.
func (s *Store) inMemory(ctx context.Context, fn func(*Tx) error) error {
	db, err := sql.Open("sqlite", ":memory:?"+settings)
	if err != nil {
		return err
	}
	return cmp.Or(s.run(ctx, db, rehearsing, fn), db.Close())
}

func (s *Store) connect() (*sql.DB, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.db != nil {
		return s.db, nil
	}
	path, err := filepath.Abs(s.path)
	if err != nil {
		return nil, err
	}
	// SQLite would take a file of one byte for an empty one, and write over it.
	if info, err := os.Stat(path); err == nil && (info.Size() == 1 || !info.Mode().IsRegular()) {
		return nil, errForeign
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, fmt.Errorf("%w: %w", errNoFolder, err)
	}
	// A URL keeps "?", "#" and "%" in the name from opening some other file.
	dsn := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: settings}
	if s.db, err = sql.Open("sqlite", dsn.String()); err != nil {
		return nil, err
	}
	s.db.SetMaxOpenConns(1)
	return s.db, nil
}

func (s *Store) run(ctx context.Context, db *sql.DB, m mode, fn func(*Tx) error) error {
	sqlTx, err := db.BeginTx(ctx, &sql.TxOptions{ReadOnly: m == reading})
	if err != nil {
		return err
	}
	defer func() { _ = sqlTx.Rollback() }() // does nothing after a commit
	tx := newTx(sqlTx, s)
	defer func() { _ = tx.inserts.wait() }() // rows still going in are about to be rolled back
	if err := tx.migrate(s.migrations, m != reading); err != nil {
		return err
	}
	if err := fn(tx); err != nil || m != writing {
		return err
	}
	if err := tx.settle(); err != nil {
		return err
	}
	return sqlTx.Commit()
}

// Version changes whenever anyone has written. It is 0 with no file.
func (s *Store) Version(ctx context.Context) (version int64, err error) {
	if !s.Exists() {
		return 0, nil
	}
	db, err := s.connect()
	if err == nil {
		err = db.QueryRowContext(ctx, "PRAGMA data_version").Scan(&version)
	}
	return version + s.writes.Load(), s.explain(err)
}
