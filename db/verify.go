package db

import (
	"bytes"
	"cmp"
	"fmt"
	"hash/maphash"
	"slices"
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
	v := newVerifier(tx)
	err := inTurn(v.file, v.basics, v.games, v.orphans, v.counts, v.relations)
	if err == nil && repair && len(v.Stale) > 0 {
		err = v.repair()
	}
	return v.Audit, err
}

// deriveAfresh replaces every stored figure with that of a replay, and returns
// the games whose results that has changed.
func (tx *Tx) deriveAfresh() (changed []score.GameID, err error) {
	v := newVerifier(tx)
	err = inTurn(v.basics, v.games, v.counts, v.repair)
	return v.corrected, err
}

type verifier struct {
	*Tx
	Audit
	// wrong are the summaries to replace, and corrected the games among them that now place someone differently.
	wrong     []*league.Game
	corrected []score.GameID
	// seen counts the games that each name is in.
	seen    map[nameID]int
	balance balance
}

func newVerifier(tx *Tx) *verifier {
	return &verifier{Tx: tx, seen: map[nameID]int{}, balance: balance{maphash.MakeSeed(), map[score.GameID]uint64{}}}
}

func (v *verifier) note(format string, args ...any) {
	v.Stale = append(v.Stale, fmt.Sprintf(format, args...))
}

func (v *verifier) file() error {
	faults, err := column[string](v.Tx, "PRAGMA integrity_check(3)")
	if err != nil || faults[0] == "ok" {
		return err
	}
	return score.Failed(errDamaged, "The database file is damaged: %s.", strings.Join(strings.Fields(strings.Join(faults, "; ")), " ")).Try(putBack)
}

// basics reads what every command needs, so that damage to it is not blamed on a game.
func (v *verifier) basics() error {
	_, deckErr := v.Catalog()
	_, leagueErr := v.League("")
	return cmp.Or(deckErr, leagueErr, v.fetchAllNames())
}

func (v *verifier) games() error {
	return v.records(func(record score.Record, fault error) error {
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
		v.balance.expect(summary, Names{v.names.byID})
		if !bytes.Equal(pack(summary), was.summary) || summary.League != was.league || summary.Date != was.at.date || summary.Status != was.status {
			v.note("The stored result of game %d differs from its entries.", record.ID)
			v.wrong = append(v.wrong, summary)
			if old, err := unpack(was.summary); err == nil && summary.Status == score.Finished && !samePlaces(old, summary) {
				v.corrected = append(v.corrected, record.ID)
			}
		}
		return nil
	}, "TRUE")
}

func samePlaces(a, b *league.Game) bool {
	return a.Status == b.Status && slices.EqualFunc(a.Seats, b.Seats, func(a, b league.Seat) bool { return a.Player == b.Player && a.Place == b.Place })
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
	if kept, err := unpack(was.summary); err == nil && kept.ID == was.id {
		return kept, nil
	}
	return &league.Game{ID: was.id, League: was.league, Date: was.at.date, Status: score.Void}, nil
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
				n.setGames(v.seen[n.id])
			}
		}
	}
	return nil
}

// repair stores the summaries that were wrong, and derives all the rest from them again.
func (v *verifier) repair() error {
	for _, g := range v.wrong {
		if err := v.exec("UPDATE games SET league = ?, date = ?, status = ?, summary = ? WHERE id = ?",
			g.League, g.Date, g.Status, pack(g), g.ID); err != nil {
			return err
		}
	}
	leagues, err := v.Leagues()
	if err != nil {
		return err
	}
	for _, l := range leagues {
		v.leagueChanged(l.ID)
	}
	if err := v.exec("DELETE FROM placings; DELETE FROM ranks"); err != nil {
		return err
	}
	return inTurn(v.makeViews, func() error { return v.Scan(Filter{}, v.addPlacings) }, v.settle)
}
