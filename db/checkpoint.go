package db

import (
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// A checkpoint is a league's table up to and including the game at a position.
//
// It is kept some games behind the league. So whatever an evening does to its
// own games, finishing them out of order, undoing or amending, leaves it valid,
// and the standings cost a short fold however long the history is.
type checkpoint struct {
	at    position
	table league.Table
}

// checkpoint reads a league's. One that has none starts from nothing.
func (tx *Tx) checkpoint(id score.LeagueID) (*checkpoint, error) {
	var (
		point checkpoint
		fold  []byte
	)
	ok, err := found(tx.get("SELECT date, started, uid, fold FROM checkpoints WHERE league = ?", id).
		Scan(&point.at.date, &point.at.started, &point.at.uid, &fold))
	if ok {
		point.table, err = unpackTable(fold)
	}
	return &point, err
}

// packTable keeps every bit, so that a resumed fold equals an unbroken one.
func packTable(t *league.Table) []byte {
	var p packer
	p.put(int64(t.Games), int64(t.Day), int64(len(t.Lines)))
	for _, line := range t.Lines {
		p.put(int64(line.Player), int64(line.Day), int64(line.Streak), int64(len(line.Totals)))
		for _, total := range line.Totals {
			p.put(int64(total.Title))
			p.putFloat(float64(total.Total))
		}
		for _, f := range []league.Figures{line.Figures, line.Eve} {
			p.put(int64(f.Played), int64(f.Won), int64(f.Opponents))
			p.putFloat(f.Points)
			p.putFloat(float64(f.Rating))
		}
	}
	return p
}

func unpackTable(fold []byte) (league.Table, error) {
	r := reader{data: fold}
	t := league.Table{Games: int(r.next()), Day: score.Date(r.next())}
	for range r.length() {
		line := &league.Line{Player: score.PlayerID(r.next()), Day: score.Date(r.next()), Streak: int(r.next())}
		for range r.length() {
			line.Totals = append(line.Totals, league.TitleTotal{Title: league.TitleID(r.next()), Total: score.Total(r.float())})
		}
		for _, f := range []*league.Figures{&line.Figures, &line.Eve} {
			f.Played, f.Won, f.Opponents = int(r.next()), int(r.next()), int(r.next())
			f.Points, f.Rating = r.float(), league.Rating(r.float())
		}
		t.Lines = append(t.Lines, line)
	}
	if !r.done() {
		return t, damaged("the stored standings cannot be read")
	}
	return t, nil
}
