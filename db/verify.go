package db

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// An Audit is what Verify found.
type Audit struct {
	Games int
	// Stale describes stored figures that differ from a replay.
	Stale []string
	// Broken describes the games that will not replay. They keep their results.
	Broken []string
}

// Verify looks for damage, and for stored figures that a replay does not give.
// With repair, it derives the stale ones again.
func (tx *Tx) Verify(repair bool) (Audit, error) {
	v := verifier{Tx: tx, repair: repair}
	for _, check := range []func() error{v.file, v.basics, v.games, v.orphans, v.counts, v.checkpoints} {
		if err := check(); err != nil {
			return v.Audit, err
		}
	}
	return v.Audit, nil
}

type verifier struct {
	*Tx
	Audit
	repair bool
	// seen counts the games that each name is in.
	seen map[nameID]int
}

func (v *verifier) note(format string, args ...any) {
	v.Stale = append(v.Stale, fmt.Sprintf(format, args...))
}

func (v *verifier) file() error {
	faults, err := column[string](v.Tx, "PRAGMA integrity_check(3)")
	if err != nil || faults[0] == "ok" {
		return err
	}
	return score.Unclear("The database file is damaged: %s.", strings.Join(strings.Fields(strings.Join(faults, "; ")), " ")).
		Try("Keep a copy of it, and open a backup with --db.")
}

// basics reads what every command needs, so that damage to it is not blamed on a game.
func (v *verifier) basics() error {
	_, deckErr := v.Catalog()
	_, leagueErr := v.League("")
	return cmp.Or(deckErr, leagueErr, v.fetchAllNames())
}

func (v *verifier) games() error {
	v.seen = map[nameID]int{}
	var wrong []*league.Game
	err := v.records(func(record score.Record, fault error) error {
		was, err := v.stored(record.ID)
		if err != nil {
			return err
		}
		summary, err := v.derive(record, fault, was)
		if err != nil {
			return err
		}
		if summary.Status != score.Hidden {
			v.Games++
		}
		for id := range namesIn(summary) {
			v.seen[id]++
		}
		if !bytes.Equal(pack(summary), was.summary) || summary.League != was.league || summary.Date != was.at.date || summary.Status != was.status {
			v.note("The stored result of game %d differs from its entries.", record.ID)
			wrong = append(wrong, summary)
		}
		return nil
	}, "TRUE")
	if err != nil || !v.repair {
		return err
	}
	for _, g := range wrong {
		if err := v.exec("UPDATE games SET league = ?, date = ?, status = ?, summary = ? WHERE id = ?",
			g.League, g.Date, g.Status, pack(g), g.ID); err != nil {
			return err
		}
	}
	return nil
}

// derive is the summary that a record should have: that of its replay or,
// failing that, the stored one. With neither, the game cannot count.
func (v *verifier) derive(record score.Record, fault error, was *storedGame) (*league.Game, error) {
	var g *score.Game
	if fault == nil {
		g, fault = score.Replay(v.catalog, record)
	}
	if fault == nil {
		summary, err := v.summarise(g)
		return &summary, err
	}
	v.Broken = append(v.Broken, fmt.Sprintf("Game %d will not replay, and keeps its result. %s", record.ID, score.AsRefusal(fault).What))
	kept, _ := new(unpacker).unpack(was.summary)
	return cmp.Or(kept, &league.Game{ID: was.id, League: was.league, Date: was.at.date, Status: score.Void}), nil
}

func (v *verifier) orphans() error {
	lost, err := column[score.GameID](v.Tx, "SELECT DISTINCT game FROM changes WHERE game NOT IN (SELECT id FROM games)")
	for _, id := range lost {
		v.Broken = append(v.Broken, fmt.Sprintf("Game %d is missing, though its entries are there.", id))
	}
	return err
}

func (v *verifier) counts() error {
	for _, kind := range []nameKind{playerName, titleName} {
		all, err := v.all(kind)
		if err != nil {
			return err
		}
		for _, n := range all {
			if n.games != v.seen[n.id] {
				v.note("%s is stored as being in %d games, not %d.", n.name, n.games, v.seen[n.id])
				n.count(v.seen[n.id] - n.games)
			}
		}
	}
	return nil
}

func (v *verifier) checkpoints() error {
	leagues, err := v.Leagues()
	if err != nil {
		return err
	}
	for _, l := range leagues {
		sound, err := v.isSound(l.ID)
		if err != nil && !errors.Is(err, errDamaged) {
			return err
		}
		if !sound {
			v.note("The stored standings of %s differ from its games.", l.Name)
			if v.repair {
				v.stale[l.ID] = position{date: -1}
			}
		}
	}
	return nil
}

func (v *verifier) isSound(id score.LeagueID) (bool, error) {
	var from position
	if err := v.bundles(id, func(to position, stored []byte) error {
		fresh, err := v.packBundle(id, from, to)
		if from = to; err == nil && !bytes.Equal(fresh, stored) {
			err = damaged("a bundle differs from its games")
		}
		return err
	}); err != nil {
		return false, err
	}
	stored, err := v.checkpoint(id)
	if err != nil || stored.at == (position{}) && stored.table.Games == 0 {
		return err == nil, err
	}
	var fresh checkpoint
	if err := v.resume(&fresh, Filter{League: id, through: stored.at}); err != nil {
		return false, err
	}
	return stored.table.Agrees(&fresh.table), nil
}
