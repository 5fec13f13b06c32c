package db

import (
	"encoding/json"
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/colorama/colorama/score"
)

// A changeRow is a change in the form that the changes table holds.
type changeRow struct {
	after   score.Step
	op      score.Op
	players string
	league  nameID
	entry   int
	body    string
}

func encodeChange(c score.Change) (changeRow, error) {
	var ids []byte
	for _, side := range c.Players {
		gap := " "
		for _, player := range side {
			ids, gap = strconv.AppendInt(append(ids, gap...), int64(player.ID), 10), score.Plus
		}
	}
	r := changeRow{after: c.After, op: c.Op, players: strings.TrimSpace(string(ids)), entry: c.Entry, body: string(c.Move)}
	if c.Setup == nil {
		return r, nil
	}
	setup := *c.Setup
	setup.League = score.League{} // it has a column, so that a rename rewrites nothing
	body, err := json.Marshal(&setup)
	r.league, r.body = nameID(c.Setup.League.ID), string(body)
	return r, err
}

func (tx *Tx) decodeChange(r changeRow) (score.Change, error) {
	c := score.Change{Op: r.op, After: r.after, Entry: r.entry}
	for field := range strings.FieldsSeq(r.players) {
		var side score.Side
		for number := range strings.SplitSeq(field, score.Plus) {
			id, _ := strconv.ParseInt(number, 10, 32) // 0 is nobody's id
			player, err := tx.playerByID(score.PlayerID(id))
			if err != nil {
				return c, err
			}
			side = append(side, player)
		}
		c.Players = append(c.Players, side)
	}
	if r.league == 0 {
		if r.body != "" {
			c.Move = score.Move(r.body)
		}
		return c, nil
	}
	c.Setup = new(score.Setup)
	if json.Unmarshal([]byte(r.body), c.Setup) != nil {
		return c, damaged("a game's set-up cannot be read")
	}
	n, err := tx.byID(r.league)
	if err == nil {
		c.Setup.League = n.league()
	}
	return c, err
}

// appendChanges stores a record's log from a step on.
func (tx *Tx) appendChanges(record *score.Record, stored int) error {
	if stored < 0 || stored > len(record.Log) {
		return damaged("the changes of game %d are misnumbered", record.ID)
	}
	for i, change := range record.Log[stored:] {
		r, err := encodeChange(change)
		if err != nil {
			return err
		}
		if err := tx.insert(intoChanges,
			int64(record.ID), int64(stored+i+1), int64(r.after), string(r.op), r.players, int64(r.league), int64(r.entry), r.body); err != nil {
			return err
		}
	}
	return nil
}

// records visits the games that a condition on g selects, in order of id. A
// record that cannot be read comes with the reason, and with at least its id.
func (tx *Tx) records(visit func(score.Record, error) error, where string, args ...any) error {
	var (
		record score.Record
		fault  error
	)
	err := tx.each(func(r row) error {
		var (
			next    score.Record
			started int64
			version int64
			change  changeRow
		)
		if err := r.Scan(&next.ID, &next.UID, &started, &next.Head, &version,
			&change.after, &change.op, &change.players, &change.league, &change.entry, &change.body); err != nil {
			return err
		}
		if next.ID != record.ID {
			done, why := record, fault
			record, fault = next, nil
			record.Started, record.Version = time.Unix(0, started).UTC(), versionOf(record.UID, version)
			if done.ID != 0 {
				if err := visit(done, why); err != nil {
					record.ID = 0
					return err
				}
			}
		}
		decoded, err := tx.decodeChange(change)
		if record.Log = append(record.Log, decoded); err != nil {
			fault = err
		}
		return nil
	}, `SELECT g.id, g.uid, g.started, g.head, g.version, ifnull(c.after, 0), ifnull(c.op, ''), ifnull(c.players, ''),
			ifnull(c.league, 0), ifnull(c.entry, 0), ifnull(c.body, '')
		FROM games g LEFT JOIN changes c ON c.game = g.id WHERE `+where+` ORDER BY g.id, c.step`, args...)
	if err != nil || record.ID == 0 {
		return err
	}
	if err := visit(record, fault); !errors.Is(err, errStop) {
		return err
	}
	return nil
}

// record reads one game's record.
func (tx *Tx) record(id score.GameID) (record score.Record, err error) {
	err = tx.records(func(r score.Record, fault error) error {
		record = r
		return fault
	}, "g.id = ?", id)
	return record, err
}
