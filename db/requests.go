package db

import (
	"time"

	"github.com/colorama/colorama/score"
)

// requestsLast is how long a request is remembered: longer than a phone's
// scoring address lasts unused.
const requestsLast = 48 * time.Hour

// Answered finds the game that a request has changed already, or gives 0.
func (tx *Tx) Answered(key string) (id score.GameID, err error) {
	_, err = found(tx.get("SELECT game FROM requests WHERE key = ? AND game IN (SELECT id FROM games)", key).Scan(&id))
	return id, err
}

// Answer notes that a request has changed a game, and forgets the old ones.
func (tx *Tx) Answer(key string, id score.GameID) error {
	if err := tx.exec("DELETE FROM requests WHERE made < ?", tx.Now.Add(-requestsLast).UnixNano()); err != nil {
		return err
	}
	return tx.exec("REPLACE INTO requests VALUES (?, ?, ?)", key, id, tx.Now.UnixNano())
}
