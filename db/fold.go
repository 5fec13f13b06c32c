package db

import (
	"cmp"
	"database/sql"

	"github.com/colorama/colorama/score/league"
)

// Fold folds a filter's counted games from the first, and shows watch the table
// after each. watch must not use the transaction: fetching a game costs as much
// as folding it, so another goroutine fetches meanwhile.
func (tx *Tx) Fold(f Filter, watch func(*league.Game, *league.Table)) (*league.Table, error) {
	table, err := tx.newTable(f.League)
	if err != nil {
		return nil, err
	}
	f.Counted = true
	batches := make(chan [][]byte, 4)
	var fetchErr error
	go func() {
		defer close(batches)
		fetchErr = tx.fetchSummaries(f, batches)
	}()
	var u unpacker
	for batch := range batches {
		for _, summary := range batch {
			if g, fault := u.unpack(summary); fault != nil {
				err = fault
			} else if f.keeps(g) {
				table.Add(g)
				watch(g, table)
			}
		}
	}
	return table, cmp.Or(fetchErr, err)
}

// fetchSummaries sends those of the games that a filter's bounds select, many at a time.
func (tx *Tx) fetchSummaries(f Filter, batches chan<- [][]byte) error {
	const batchSize = 1024
	var (
		batch   [][]byte
		room    []byte // one allocation holds a whole batch
		summary sql.RawBytes
	)
	dest := []any{&summary}
	query, args := f.query("summary")
	err := tx.each(func(r row) error {
		if len(batch) == batchSize {
			batches <- batch
			batch, room = make([][]byte, 0, batchSize), make([]byte, 0, len(room))
		}
		err := r.Scan(dest...)
		room = append(room, summary...)
		batch = append(batch, room[len(room)-len(summary):])
		return err
	}, query, args...)
	batches <- batch
	return err
}
