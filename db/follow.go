package db

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// OwnerOnly is the permissions of the database, its copies and its exports.
const OwnerOnly fs.FileMode = 0o600

// locate describes the file at a path, or returns nil if there is simply none.
func locate(path string) (fs.FileInfo, error) {
	info, err := os.Stat(path)
	if err == nil {
		return info, nil
	}
	if !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%w: %w", errUnreachable, err)
	}
	if target, err := os.Readlink(path); err == nil {
		return nil, brokenLink{path, target}
	}
	if folder := filepath.Dir(path); folder != path {
		_, err = locate(folder)
		return nil, err
	}
	return nil, nil
}

// JournalOf names the database whose journal would be at a path, or returns "".
// SQLite deletes whatever else it finds there.
func JournalOf(path string) string {
	for _, suffix := range []string{"-journal", "-wal"} {
		if database, ok := strings.CutSuffix(path, suffix); ok {
			return database
		}
	}
	return ""
}

// follow connects to whatever is at the store's path now, or to nothing if the
// file is still to be made. Any change by another program takes a new
// connection, since SQLite cannot always tell that a file was copied over.
func (s *Store) follow(ctx context.Context) error {
	info, err := locate(s.path)
	if s.conn != nil && os.SameFile(info, s.seen) && info.ModTime().Equal(s.seen.ModTime()) && info.Size() == s.seen.Size() {
		return nil
	}
	if err := errors.Join(err, s.disconnect()); err != nil {
		return err
	}
	if info == nil {
		if s.seen != nil {
			return errMoved // to begin another would split the league in two
		}
		return nil
	}
	if s.conn, err = connectFile(ctx, s.path); err == nil {
		s.seen = info
		s.version++
	}
	return err
}

func (s *Store) disconnect() error {
	conn := s.conn
	if s.conn = nil; conn == nil {
		return nil
	}
	return conn.close()
}

// create makes the file, and connects to it.
func (s *Store) create(ctx context.Context) error {
	if err := makeEmpty(s.path); err != nil {
		return err
	}
	return s.follow(ctx)
}

// makeEmpty makes a file and its folder, unless someone else just has. SQLite
// would let everyone read it.
func makeEmpty(path string) error {
	if owner, err := os.Stat(JournalOf(path)); err == nil && !owner.IsDir() {
		return errJournalName
	}
	var f *os.File
	err := os.MkdirAll(filepath.Dir(path), 0o700)
	if err == nil {
		f, err = os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, OwnerOnly)
	}
	switch {
	case err == nil:
		return f.Close()
	case errors.Is(err, fs.ErrExist):
		return nil
	}
	return fmt.Errorf("%w: %w", errUnreachable, err)
}

// wrote notes a commit of this store's own.
func (s *Store) wrote() {
	if info, err := os.Stat(s.path); err == nil && os.SameFile(info, s.seen) {
		s.seen = info
	}
	s.version++
	close(*s.committed.Swap(new(make(chan struct{}))))
}

// Committed is closed at this store's next commit.
func (s *Store) Committed() <-chan struct{} { return *s.committed.Load() }

// Version grows whenever anyone has written to the file, or replaced it. It is
// 0 while there is none.
func (s *Store) Version(ctx context.Context) (version int64, err error) {
	err = s.alone(ctx, func() error {
		if err := s.follow(ctx); err != nil || s.conn == nil {
			return err
		}
		// A file's time is too coarse to show every commit.
		last := s.conn.dataVersion
		// A context that can be cancelled would cost a goroutine, which is a tenth of a hint.
		err := s.conn.QueryRowContext(context.WithoutCancel(ctx), "PRAGMA data_version").Scan(&s.conn.dataVersion)
		if s.conn.dataVersion != last {
			s.version++
		}
		version = s.version
		return err
	})
	return version, err
}
