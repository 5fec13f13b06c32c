// Package db keeps games and leagues in one SQLite file. All SQL is here.
//
// A command is one transaction: [Store.View] to read, [Store.Update] to write.
// The games' logs are the truth. Every other figure is derived from them by the
// transaction that changed them, and [Tx.Verify] proves it.
package db

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"sync/atomic"
	"time"
)

// A Store is a database file, which need not exist yet. It is safe for
// goroutines, which take turns as processes do.
type Store struct {
	// OnUpgrade is told when the file has been brought up to date. It must not use the store.
	OnUpgrade func(Upgrade)

	path       string
	clock      func() time.Time
	migrations fs.FS
	// lag is how many games a checkpoint stays behind its league. Tests shrink it.
	lag       int
	committed atomic.Pointer[chan struct{}]

	// busy is full while a goroutine is using the file, and guards the fields below.
	busy chan struct{}
	conn *connection
	// seen is the file as it was when last used, or nil before that.
	seen    fs.FileInfo
	version int64
}

// Open returns the store at a path, and touches nothing. Only a successful
// write makes the file.
func Open(path string, clock func() time.Time) *Store {
	s := &Store{OnUpgrade: func(Upgrade) {}, path: path, clock: clock, migrations: migrations, lag: 16, busy: make(chan struct{}, 1)}
	s.committed.Store(new(make(chan struct{})))
	return s
}

// Path is where the file is, or will be.
func (s *Store) Path() string { return s.path }

// Exists reports whether the file is there. One that cannot be reached counts,
// so that using it explains why.
func (s *Store) Exists() bool {
	info, err := locate(s.path)
	return info != nil || err != nil
}

// Close waits for any transaction to end, and lets go of the file.
func (s *Store) Close() error {
	return s.alone(context.Background(), func() error {
		s.seen = nil
		return s.disconnect()
	})
}

// alone runs fn while no other goroutine is using the file, and explains its error.
func (s *Store) alone(ctx context.Context, fn func() error) error {
	select {
	case s.busy <- struct{}{}:
		defer func() { <-s.busy }()
		return s.explain(fn())
	case <-ctx.Done():
		return ctx.Err()
	}
}

// A mode is what a transaction may do.
type mode int

const (
	reading mode = iota
	// rehearsing writes, and then rolls back.
	rehearsing
	writing
)

// A job is one transaction to be run.
type job struct {
	mode
	fn func(*Tx) error
	// trial is rehearsed before a write that would make the file, so that a refusal leaves none behind.
	trial func(*Tx) error
	// before asks for a safety copy, and says of what. safetyCopy is then its path.
	before, safetyCopy string
}

// View reads. A store with no file reads as an empty one.
func (s *Store) View(ctx context.Context, fn func(*Tx) error) error {
	return s.transact(ctx, &job{mode: reading, fn: fn})
}

// Rehearse does all that Update would, and keeps none of it.
func (s *Store) Rehearse(ctx context.Context, fn func(*Tx) error) error {
	return s.transact(ctx, &job{mode: rehearsing, fn: fn})
}

// Update writes, all or nothing. While there is no file, fn runs twice.
func (s *Store) Update(ctx context.Context, fn func(*Tx) error) error { return s.update(ctx, fn, fn) }

func (s *Store) update(ctx context.Context, trial, fn func(*Tx) error) error {
	return s.transact(ctx, &job{mode: writing, fn: fn, trial: trial})
}

// updateSafely is Update for what undo cannot take back. It keeps a copy of the
// file as it was before, and returns the copy's path, or "" if there was no file.
func (s *Store) updateSafely(ctx context.Context, before string, fn func(*Tx) error) (safetyCopy string, err error) {
	j := job{mode: writing, fn: fn, trial: fn, before: before}
	err = s.transact(ctx, &j)
	return j.safetyCopy, err
}

func (s *Store) transact(ctx context.Context, j *job) error {
	return s.alone(ctx, func() error {
		if err := s.follow(ctx); err != nil {
			return err
		}
		if s.conn == nil {
			if j.mode != writing {
				return s.inMemory(ctx, "", j.fn)
			}
			if err := s.inMemory(ctx, "", j.trial); err != nil {
				return err
			}
			if err := s.create(ctx); err != nil {
				return err
			}
		}
		err := s.run(ctx, s.conn, j)
		if errors.Is(err, errBlank) {
			return s.inMemory(ctx, "", j.fn)
		}
		if errors.Is(err, errOutdated) {
			return s.upgradeAndRead(ctx, j)
		}
		return err
	})
}

// inMemory rehearses fn on a copy of a file or, with no path, on an empty database.
func (s *Store) inMemory(ctx context.Context, path string, fn func(*Tx) error) error {
	conn, err := scratchCopy(ctx, path)
	if err != nil {
		return err
	}
	defer func() { _ = conn.close() }() // nothing in it is kept
	return s.run(ctx, conn, &job{mode: rehearsing, fn: fn})
}

func (s *Store) run(ctx context.Context, conn *connection, j *job) error {
	var safety safetyCopy
	defer safety.close()
	tx := newTx(ctx, conn, s)
	defer tx.end()
	defer safety.discard()
	version, err := tx.begin(j.mode)
	if err != nil {
		return err
	}
	outdated := version > 0 && version < len(scripts(s.migrations))
	if j.mode == writing && (outdated || version > 0 && j.before != "") {
		if err := safety.take(s.path); err != nil {
			return err
		}
	}
	upgrade, err := tx.migrate(s.migrations, version, j.mode)
	if err != nil {
		return err
	}
	if err := j.fn(tx); err != nil || j.mode != writing {
		return err
	}
	if err := tx.settle(); err != nil {
		return err
	}
	if j.safetyCopy, err = safety.keep(tx.Now, cmp.Or(j.before, "upgrade"), tx.commit); err != nil {
		return err
	}
	if outdated {
		makePrivate(s.path)
		upgrade.SafetyCopy = j.safetyCopy
		s.OnUpgrade(upgrade)
	}
	s.wrote()
	return nil
}
