package db

import (
	"bytes"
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

// Verify checks the file, replays every game, and compares every stored figure.
// With repair, it derives the stale ones again.
func (tx *Tx) Verify(repair bool) (Audit, error) {
	v := verifier{Tx: tx, repair: repair}
	for _, check := range []func() error{v.file, tx.fetchAllNames, v.games, v.counts, v.checkpoints} {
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

func (v *verifier) games() error {
	v.seen = map[nameID]int{}
	var wrong []*league.Game
	err := v.records(func(record score.Record, fault error) error {
		was, err := v.stored("id", int64(record.ID))
		if err != nil {
			return err
		}
		summary, err := v.derive(record, fault, was)
		if err != nil || summary == nil {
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
// failing that, the stored one, or else nil.
func (v *verifier) derive(record score.Record, fault error, was *storedGame) (*league.Game, error) {
	var g *score.Game
	if fault == nil {
		g, fault = v.replay(record)
	}
	if fault != nil {
		v.Broken = append(v.Broken, fmt.Sprintf("Game %d will not replay, and keeps its result. %s", record.ID, score.AsRefusal(fault).What))
		kept, _ := new(unpacker).unpack(was.summary) // nil if that is damaged too
		return kept, nil
	}
	summary, err := v.summarise(g, was)
	return &summary, err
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
				n.games = v.seen[n.id]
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
