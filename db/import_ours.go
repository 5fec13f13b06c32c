package db

import (
	"bytes"
	"crypto/sha256"
	"database/sql"
	"strings"
	"time"

	"github.com/colorama/colorama/db/internal/match"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// loadOurs reads how every game here came out, and how it did before any change.
func (im *importer) loadOurs() error {
	im.byUID = make(map[score.UID]*match.Ours, im.size())
	err := im.each(func(r row) error {
		var (
			uid     string
			summary sql.RawBytes
		)
		if err := r.Scan(&uid, &summary); err != nil {
			return err
		}
		g, err := unpack(summary)
		if err != nil {
			return err
		}
		o := &match.Ours{ID: g.ID, UID: score.UID(uid), Status: g.Status, Outcomes: []match.Outcome{im.outcomeOf(g)}}
		im.ours, im.byUID[o.UID] = append(im.ours, o), o
		return nil
	}, "SELECT uid, summary FROM games ORDER BY id")
	if err != nil {
		return err
	}
	return im.records(func(record score.Record, fault error) error {
		if o := im.byUID[record.UID]; fault == nil && o.Status != score.Hidden {
			o.Outcomes = append(o.Outcomes, im.pastOutcomes(record)...)
		}
		return nil
	}, "g.id IN (SELECT game FROM changes WHERE step > 1 AND league != 0)")
}

func (im *importer) outcomeOf(g *league.Game) match.Outcome {
	o := match.Outcome{League: g.League, Date: g.Date, LowWins: g.LowWins}
	if title := im.names.byID[nameID(g.Title)]; title != nil {
		o.Title = title.key
	}
	for _, seat := range g.Seats {
		o.Place(seat.Player, seat.Placing)
	}
	return o
}

func (im *importer) resultOutcome(setup *score.Setup, players score.Roster) match.Outcome {
	result := setup.Result
	o := match.Outcome{League: setup.League.ID, Date: setup.Date, Title: im.catalog.Title(result.Title).Key(), LowWins: result.LowWins}
	for seat, side := range players[:min(len(players), len(result.Placings))] {
		for _, player := range side {
			o.Place(player.ID, result.Placings[seat])
		}
	}
	return o
}

// pastOutcomes are those that a result has had at each change but its head.
func (im *importer) pastOutcomes(record score.Record) (outcomes []match.Outcome) {
	if _, err := record.Path(); err != nil {
		return nil
	}
	inForce := make([]bool, len(record.Log)+1)
	for step := record.Head; step > 0; step = record.Log[step-1].After {
		inForce[step] = true
	}
	rosters := make([]score.Roster, len(record.Log)+1)
	for i, change := range record.Log {
		step := score.Step(i + 1)
		if rosters[step] = change.Players; len(change.Players) == 0 {
			rosters[step] = rosters[change.After]
		}
		if change.Setup != nil && change.Setup.Result != nil && step != record.Head {
			outcome := im.resultOutcome(change.Setup, rosters[step])
			outcome.Undone = !inForce[step]
			outcomes = append(outcomes, outcome)
		}
	}
	return outcomes
}

// sourceOf names a file, and the sheet in it if one was chosen.
func sourceOf(file, sheet string) string { return strings.TrimSuffix(file+"/"+score.Fold(sheet), "/") }

// findSource knows an earlier file under a new name, perhaps grown longer. A file
// that was renamed once keeps its source, however it is edited afterwards.
func (im *importer) findSource() error {
	source := im.Name
	if _, err := found(im.get("SELECT source FROM imports WHERE file = ? ORDER BY id DESC", im.Name).Scan(&source)); err != nil {
		return err
	}
	hash, hashed := sha256.New(), 0
	err := im.each(func(r row) error {
		var (
			earlier string
			size    int
			digest  []byte
		)
		if err := r.Scan(&earlier, &size, &digest); err != nil {
			return err
		}
		hash.Write(im.Data[hashed:size])
		if hashed = size; bytes.Equal(hash.Sum(nil), digest) {
			source = earlier
		}
		return nil
	}, "SELECT source, size, digest FROM imports WHERE size BETWEEN 1 AND ? ORDER BY size", len(im.Data))
	file, _, _ := strings.Cut(source, "/")
	im.source = sourceOf(file, im.Sheet)
	return err
}

// isSource reports whether an earlier import was of this sheet. One that chose no
// sheet of a workbook may have read any.
func (im *importer) isSource(file, source string) bool {
	theirFile, theirSheet, _ := strings.Cut(source, "/")
	ourFile, ourSheet, _ := strings.Cut(im.source, "/")
	return (file == im.Name || theirFile == ourFile) && (theirSheet == ourSheet || theirSheet == "" || ourSheet == "")
}

// traceOurs marks our games with the sheets that they came from, and those that
// this sheet has held.
func (im *importer) traceOurs() error {
	err := im.each(func(r row) error {
		var (
			uid, file, source string
			started           int64
			dated             bool
		)
		if err := r.Scan(&uid, &started, &file, &source, &dated); err != nil {
			return err
		}
		if o := im.byUID[score.UID(uid)]; match.FromSheet(o.UID) {
			o.Source, o.InSheet = source, im.isSource(file, source)
			o.Undated = !dated && o.Outcomes[0].Date == score.DateOf(time.Unix(0, started).In(im.Now.Location()))
		}
		return nil
	}, `SELECT g.uid, g.started, i.file, i.source, i.dated
		FROM imports i JOIN imported d ON d.import = i.id JOIN games g ON g.id = d.game WHERE d.steps_before = 0`)
	if err != nil {
		return err
	}
	return im.each(func(r row) error {
		var (
			uid     score.UID
			dropped importID
		)
		err := r.Scan(&uid, &dropped)
		if o := im.byUID[uid]; o != nil {
			o.InSheet, o.Dropped = true, dropped != 0
		}
		return err
	}, "SELECT uid, dropped FROM sheet_games WHERE source = ?", sourceOf(im.Name, im.Sheet))
}

// remember notes that the sheet holds one of our games or, if an import is given,
// that it has dropped the game.
func (im *importer) remember(o *match.Ours, droppedBy importID) error {
	if o.InSheet && !o.Dropped && droppedBy == 0 && o.Source == sourceOf(im.Name, im.Sheet) {
		return nil // the import that brought it says as much
	}
	return im.exec("INSERT OR REPLACE INTO sheet_games VALUES (?, ?, ?)", sourceOf(im.Name, im.Sheet), o.UID, droppedBy)
}

// pairByUID takes a game for ours if they have one UID.
func (im *importer) pairByUID(t *match.Theirs) {
	if o := im.byUID[t.UID]; o != nil {
		t.Ours, o.Paired = o, true
	}
}
