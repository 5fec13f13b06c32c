package db

import (
	"cmp"
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"modernc.org/sqlite"
)

// settings are those of every connection. The rollback journal stays, rather
// than WAL: it is as fast for a process that writes once, racing first opens
// are safe, and the one file is always the whole league. Temporary files stay in
// memory, since SQLite writes one for every statement that inserts many rows.
const settings = "_txlock=immediate&_busy_timeout=10000&_foreign_keys=1&_synchronous=EXTRA&_dqs=0" +
	"&_pragma=fullfsync(1)&_pragma=temp_store(MEMORY)"

// A connection is one to a file, or to a database in memory.
type connection struct {
	*sql.Conn
	pool *sql.DB
	uri  string
	// dataVersion is SQLite's count of others' commits, as last read.
	dataVersion int64
}

func connect(ctx context.Context, uri string) (*connection, error) {
	pool, err := sql.Open("sqlite", uri)
	if err != nil {
		return nil, err
	}
	conn, err := pool.Conn(ctx)
	if err != nil {
		return nil, errors.Join(err, pool.Close())
	}
	return &connection{Conn: conn, pool: pool, uri: uri}, nil
}

func (c *connection) close() error { return errors.Join(c.Close(), c.pool.Close()) }

// connectFile connects to a file that exists.
func connectFile(ctx context.Context, path string) (*connection, error) {
	// SQLite would take a file of one byte for an empty one, and write over it.
	if info, err := os.Stat(path); err == nil && (info.Size() == 1 || !info.Mode().IsRegular()) {
		return nil, errNotSQLite
	}
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	// A URL keeps "?", "#" and "%" in the name from opening some other file.
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: "mode=rw&" + settings}
	return connect(ctx, uri.String())
}

// scratchCopy is a database in memory, filled from a file if there is a path.
// Until it is closed, other connections can reach it by its URI.
func scratchCopy(ctx context.Context, path string) (*connection, error) {
	conn, err := connect(ctx, "file:/"+rand.Text()+"?vfs=memdb&"+settings)
	if err != nil || path == "" {
		return conn, err
	}
	source, err := connectFile(ctx, path)
	if err == nil {
		_, err = source.ExecContext(ctx, "VACUUM INTO ?", conn.uri)
		err = cmp.Or(err, source.close())
	}
	if err != nil {
		return nil, errors.Join(err, conn.close())
	}
	return conn, nil
}

// fillFrom replaces the database with the one at a URI, in one transaction.
func (c *connection) fillFrom(ctx context.Context, uri string) error {
	const pagesAtOnce = 1024
	return c.Raw(func(driverConn any) error {
		copying, err := driverConn.(interface {
			NewRestore(string) (*sqlite.Backup, error)
		}).NewRestore(uri)
		if err != nil {
			return err
		}
		for more := true; more && err == nil; {
			if err = ctx.Err(); err == nil {
				more, err = copying.Step(pagesAtOnce)
			}
		}
		return cmp.Or(err, copying.Finish())
	})
}
