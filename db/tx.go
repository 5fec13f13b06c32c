package db

import (
	"cmp"
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"time"

	"github.com/colorama/colorama/score"
)

// A Tx is one transaction. It must not outlive the function that was given it.
type Tx struct {
	// Now is the time at which the transaction began.
	Now time.Time
	// Newcomers are the players that the transaction has brought into a game for the first time.
	Newcomers []score.Player

	// ctx is looked at between statements and rows. Handing it to the driver would
	// cost a goroutine for each.
	ctx        context.Context
	conn       *connection
	open       driver.Tx
	statements map[string]*sql.Stmt
	inserts    inserter
	lag        int
	catalog    score.Catalog
	names      directory
	// stale holds each league's earliest result that has changed.
	stale map[score.LeagueID]position
	// unranked holds the leagues whose rows in standings are out of date.
	unranked map[score.LeagueID]bool
}

func newTx(ctx context.Context, conn *connection, s *Store) *Tx {
	return &Tx{
		Now: s.clock(), ctx: ctx, conn: conn, lag: s.lag, statements: map[string]*sql.Stmt{}, names: newDirectory(),
		stale: map[score.LeagueID]position{}, unranked: map[score.LeagueID]bool{},
	}
}

// begin starts the transaction, checks that the file is ours, and returns its
// version. It goes straight to the driver: database/sql rolls a cancelled
// transaction back in the background, and the process could end first.
func (tx *Tx) begin(m mode) (version int, err error) {
	if err := tx.conn.Raw(func(conn any) (err error) {
		tx.open, err = conn.(driver.ConnBeginTx).BeginTx(tx.ctx, driver.TxOptions{ReadOnly: m == reading})
		return err
	}); err != nil {
		return 0, err
	}
	return tx.version()
}

func (tx *Tx) commit() error {
	if err := tx.ctx.Err(); err != nil {
		return err
	}
	return tx.conn.Raw(func(any) error { return tx.open.Commit() })
}

// end rolls back whatever has not been committed, and returns once the journal is gone.
func (tx *Tx) end() {
	// These fail only if there is nothing to roll back, or on a disk that has failed already.
	_ = tx.inserts.wait()
	for _, statement := range tx.statements {
		_ = statement.Close()
	}
	_, _ = tx.conn.ExecContext(context.Background(), "ROLLBACK")
}

// settle brings the derived figures up to date with what has been saved.
func (tx *Tx) settle() error { return inTurn(tx.saveNames, tx.moveCheckpoints, tx.saveRanks, tx.flush) }

// inTurn takes some steps, until one fails.
func inTurn(steps ...func() error) error {
	for _, step := range steps {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

// prepare readies a statement, which must see every row inserted so far.
func (tx *Tx) prepare(query string) (*sql.Stmt, error) {
	if err := tx.flush(); err != nil {
		return nil, err
	}
	return tx.compile(query)
}

// compile parses each statement once in a transaction.
func (tx *Tx) compile(query string) (*sql.Stmt, error) {
	if err := tx.ctx.Err(); err != nil {
		return nil, err
	}
	if statement, ok := tx.statements[query]; ok {
		return statement, nil
	}
	statement, err := tx.conn.PrepareContext(context.Background(), query)
	if err == nil {
		tx.statements[query] = statement
	}
	return statement, err
}

func (tx *Tx) exec(query string, args ...any) error {
	statement, err := tx.prepare(query)
	if err == nil {
		_, err = statement.Exec(args...)
	}
	return err
}

// A row is the current row of a query.
type row interface{ Scan(dest ...any) error }

type failedRow struct{ err error }

func (r failedRow) Scan(...any) error { return r.err }

// get runs a query for one row.
func (tx *Tx) get(query string, args ...any) row {
	statement, err := tx.prepare(query)
	if err != nil {
		return failedRow{err}
	}
	return statement.QueryRow(args...)
}

// errStop ends a scan early, and is not an error of it.
var errStop = errors.New("stop")

// more ends a scan whose reader has had enough.
func more(wanted bool) error {
	if wanted {
		return nil
	}
	return errStop
}

// each runs a query and visits its rows.
func (tx *Tx) each(visit func(row) error, query string, args ...any) error {
	statement, err := tx.prepare(query)
	if err != nil {
		return err
	}
	rows, err := statement.Query(args...)
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }() // rows.Err has any failure
	for rows.Next() {
		if err := cmp.Or(visit(rows), tx.ctx.Err()); err != nil {
			if errors.Is(err, errStop) {
				return nil
			}
			return err
		}
	}
	return rows.Err()
}

// column collects the only column of a query.
func column[T any](tx *Tx, query string, args ...any) (values []T, err error) {
	err = tx.each(func(r row) error {
		values = append(values, *new(T))
		return r.Scan(&values[len(values)-1])
	}, query, args...)
	return values, err
}

// found turns the error of a Scan into whether there was a row.
func found(err error) (bool, error) {
	if errors.Is(err, sql.ErrNoRows) {
		return false, nil
	}
	return err == nil, err
}
