package db

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"

	sqlite3 "modernc.org/sqlite/lib"

	"github.com/colorama/colorama/score"
)

// migrations are applied in order of name. The file's user_version counts those
// applied, so a released one is never edited: the next change is a new file.
//
//go:embed migrations/*.sql
var migrations embed.FS

func scripts(migrations fs.FS) []string {
	names, _ := fs.Glob(migrations, "migrations/*.sql") // only a bad pattern fails
	return names
}

// applicationID marks a file as ours. It spells "Colo".
const applicationID = 0x436f6c6f

var (
	errBlank    = errors.New("blank database")
	errOutdated = errors.New("database from an older version")
)

// An Upgrade says how a file from an older version was brought up to date.
type Upgrade struct {
	// SafetyCopy is the path of the file as it was.
	SafetyCopy string
	// Corrected are the games whose results came out differently under today's rules.
	Corrected []score.GameID
}

// migrate brings the file from a version to the latest, and derives every figure
// afresh. That is part of the caller's transaction, so it is whole or not at all.
func (tx *Tx) migrate(migrations fs.FS, from int, m mode) (upgrade Upgrade, err error) {
	names := scripts(migrations)
	switch {
	case from == len(names):
		return upgrade, nil
	case from > len(names):
		return upgrade, errNewer
	case m == reading && from == 0:
		return upgrade, errBlank
	case m == reading:
		return upgrade, errOutdated
	}
	script := fmt.Appendf(nil, "PRAGMA application_id = %d; PRAGMA user_version = %d;\n", applicationID, len(names))
	for _, name := range names[from:] {
		text, err := fs.ReadFile(migrations, name)
		if err != nil {
			return upgrade, err
		}
		script = append(append(script, text...), ";\n"...)
	}
	if _, err := tx.conn.ExecContext(tx.ctx, string(script)); err != nil {
		return upgrade, err
	}
	if from == 0 {
		return upgrade, tx.makeViews()
	}
	upgrade.Corrected, err = tx.deriveAfresh()
	return upgrade, err
}

// version is the file's, or 0 if it is blank.
func (tx *Tx) version() (int, error) {
	var id, version, tables int
	// A reader waits here for any writer, and only this call can be cancelled while it does.
	if err := tx.conn.QueryRowContext(tx.ctx, "PRAGMA application_id").Scan(&id); err != nil {
		return 0, err
	}
	if err := tx.get("PRAGMA user_version").Scan(&version); err != nil {
		return 0, err
	}
	if id == applicationID && version > 0 {
		return version, nil
	}
	if err := tx.get("SELECT count(*) FROM sqlite_schema").Scan(&tables); err != nil {
		return 0, err
	}
	if id != 0 || version != 0 || tables > 0 {
		return 0, errForeign
	}
	return 0, nil
}

// upgradeAndRead runs a job that only reads on a file from an older version. One
// that cannot be written to is brought up to date in memory instead.
func (s *Store) upgradeAndRead(ctx context.Context, j *job) error {
	err := s.run(ctx, s.conn, &job{mode: writing, fn: func(*Tx) error { return nil }})
	if code := codeOf(err); is[uncopied](err) || code == sqlite3.SQLITE_READONLY || code == sqlite3.SQLITE_FULL || code == sqlite3.SQLITE_IOERR {
		return s.inMemory(ctx, s.path, j.fn)
	}
	if err != nil {
		return err
	}
	return s.run(ctx, s.conn, j)
}
