package db

import "strings"

// A bulkTable is one that an import fills with a row for each game.
type bulkTable int

// A game's row goes in before those that refer to it.
const (
	intoGames bulkTable = iota
	intoChanges
	intoImported
	bulkTables
)

// inserts starts each table's statement. A game that is twice in one file keeps
// its first note in imported, which is the way back.
var inserts = [bulkTables]string{
	"INSERT OR FAIL INTO games (id, uid, started, head, league, date, status, summary)",
	"INSERT OR FAIL INTO changes",
	"INSERT OR IGNORE INTO imported",
}

// batch is how many rows one statement inserts. That is three times as fast as
// one at a time, and more is no faster.
const batch = 50

// A queue holds the rows that have yet to be inserted, by table.
type queue [bulkTables]struct {
	rows   int
	values []any
}

// insert queues a row. The next statement of any other kind sees it.
func (tx *Tx) insert(table bulkTable, values ...any) error {
	q := &tx.queued[table]
	if q.rows == 10*batch {
		if err := tx.flush(); err != nil {
			return err
		}
	}
	q.rows, q.values = q.rows+1, append(q.values, values...)
	return nil
}

// flush inserts the rows in the queue.
func (tx *Tx) flush() error {
	for table := range tx.queued {
		q := &tx.queued[table]
		for values := q.values; q.rows > 0; {
			width, rows := len(values)/q.rows, 1
			if q.rows >= batch {
				rows = batch
			}
			row := ", (?" + strings.Repeat(", ?", width-1) + ")"
			statement, err := tx.compile(inserts[table] + " VALUES" + strings.Repeat(row, rows)[1:])
			if err == nil {
				_, err = statement.Exec(values[:rows*width]...)
			}
			if err != nil {
				return err
			}
			values, q.rows = values[rows*width:], q.rows-rows
		}
		q.values = q.values[:0]
	}
	return nil
}
