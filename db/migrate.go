package db

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
)

// migrations are applied in order of name. The file's user_version counts those
// applied, so a released one is never edited: the next change is a new file.
//
//go:embed migrations/*.sql
var migrations embed.FS

// applicationID marks a file as ours. It spells "Colo".
const applicationID = 0x436f6c6f

var (
	errBlank    = errors.New("blank database")
	errOutdated = errors.New("database from an older version")
)

// migrate checks that the file is ours and, if it may, brings it up to date.
// That is part of the caller's transaction, so it is whole or not at all.
func (tx *Tx) migrate(migrations fs.FS, mayWrite bool) error {
	files, err := fs.Glob(migrations, "migrations/*.sql")
	if err != nil {
		return err
	}
	version, err := tx.version()
	switch {
	case err != nil || version == len(files):
		return err
	case version > len(files):
		return errNewer
	case !mayWrite && version == 0:
		return errBlank
	case !mayWrite:
		return errOutdated
	}
	for _, file := range files[version:] {
		script, err := fs.ReadFile(migrations, file)
		if err != nil {
			return err
		}
		if _, err := tx.sql.Exec(string(script)); err != nil {
			return err
		}
	}
	_, err = tx.sql.Exec(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, len(files)))
	return err
}

// version is the file's, or 0 if it is blank.
func (tx *Tx) version() (int, error) {
	var id, version, tables int
	if err := tx.get("PRAGMA application_id").Scan(&id); err != nil {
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
