package db

import (
	"fmt"
	"strings"
)

// A bulkTable is one that is filled with many rows at a time.
type bulkTable int

// A game's row goes in before those that refer to it.
const (
	intoGames bulkTable = iota
	intoChanges
	intoPlacings
	intoRanks
	bulkTables
)

// insertInto is each table's statement.
var insertInto = [bulkTables]string{
	"INSERT INTO games (id, uid, started, head, league, date, status, summary) VALUES %s",
	"INSERT INTO changes VALUES %s",
	"INSERT INTO placings VALUES %s",
	"INSERT INTO ranks VALUES %s",
}

// batch is how many rows one statement inserts. That is three times as fast as
// one at a time, and more is no faster.
const batch = 50

// A queue holds the rows that have yet to be inserted, by table.
type queue [bulkTables]struct {
	rows   int
	values []any
}

// An inserter lets SQLite work on one queue while the next is being filled.
type inserter struct {
	queue
	// busy delivers the outcome of the queue being inserted, if there is one.
	busy chan error
}

// insert queues a row. The next statement of any other kind sees it.
func (tx *Tx) insert(table bulkTable, values ...any) error {
	in := &tx.inserts
	if in.queue[table].rows == 20*batch {
		if err := in.wait(); err != nil {
			return err
		}
		full, busy := in.queue, make(chan error, 1)
		in.busy = busy
		for table := range in.queue {
			in.queue[table].rows, in.queue[table].values = 0, make([]any, 0, len(full[table].values))
		}
		go func() { busy <- tx.drain(&full) }()
	}
	q := &in.queue[table]
	q.rows, q.values = q.rows+1, append(q.values, values...)
	return nil
}

func (in *inserter) wait() (err error) {
	if in.busy != nil {
		err, in.busy = <-in.busy, nil
	}
	return err
}

// flush returns when every row queued has been inserted.
func (tx *Tx) flush() error {
	if err := tx.inserts.wait(); err != nil {
		return err
	}
	return tx.drain(&tx.inserts.queue)
}

func (tx *Tx) drain(queued *queue) error {
	for table := range queued {
		for q := &queued[table]; q.rows > 0; {
			width, rows := len(q.values)/q.rows, 1
			if q.rows >= batch {
				rows = batch
			}
			row := ", (?" + strings.Repeat(", ?", width-1) + ")"
			statement, err := tx.compile(fmt.Sprintf(insertInto[table], strings.Repeat(row, rows)[1:]))
			if err == nil {
				_, err = statement.Exec(q.values[:rows*width]...)
			}
			if err != nil {
				return err
			}
			q.values, q.rows = q.values[rows*width:], q.rows-rows
		}
	}
	return nil
}
