package db

import (
	"context"
	"os"
	"path/filepath"

	sqlite3 "modernc.org/sqlite/lib"

	"github.com/colorama/colorama/score"
)

// Backup writes a consistent copy to a file that is empty or not there.
func (s *Store) Backup(ctx context.Context, path string) error {
	if err := s.View(ctx, func(*Tx) error { return nil }); err != nil {
		return err
	}
	if !s.Exists() {
		return score.Unclear("There is nothing to back up: %s does not exist.", s.path).Try("It is made when you first score.")
	}
	if info, err := os.Stat(path); err == nil && (info.Size() > 0 || !info.Mode().IsRegular()) {
		return score.Unclear("%s exists already.", path).Try("Name another file.")
	}
	target, err := filepath.Abs(path) // so that it cannot be taken for a file: URL
	if err != nil {
		return err
	}
	return s.alone(ctx, func() error {
		if s.conn == nil {
			return errMoved
		}
		_, err := s.conn.ExecContext(ctx, "VACUUM INTO ?", target)
		if err != nil {
			_, _ = os.Remove(target), os.Remove(target+"-journal") // half a copy, if there is any, must not pass for a backup
		}
		switch codeOf(err) {
		case sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR:
			return score.Failed(err, "The backup cannot be written: %v.", err).Try("Name a file in a folder that you may write to, on a disk with room.")
		}
		return err
	})
}
