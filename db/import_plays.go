package db

import (
	"cmp"
	"time"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/score"
)

// plays stores the results from a spreadsheet or another app.
func (im *importer) plays(source string) error {
	home, err := im.Tx.League(im.Import.League)
	if err != nil {
		return err
	}
	uids, err := im.identify(home.Name, source)
	if err != nil {
		return err
	}
	for i, play := range im.Plays {
		im.progress(i, len(im.Plays))
		play.UID, play.League = uids[i], cmp.Or(play.League, home.Name)
		// A nanosecond apiece keeps the games of one day in the file's order.
		if err := im.play(&play, im.Now.Add(time.Duration(i))); err != nil {
			return err
		}
	}
	return nil
}

// play stores one result, unless its game is here already.
func (im *importer) play(play *exchange.Play, started time.Time) error {
	was, err := im.find(play.UID)
	if err != nil {
		return err
	}
	if was == nil {
		record := score.Record{UID: play.UID, Started: started}
		if err := im.restart(&record, play, im.Date); err != nil {
			return err
		}
		return im.add(record, play.Where)
	}
	summary, err := new(unpacker).unpack(was.summary)
	switch {
	case err != nil:
		return err
	case outcomeOf(summary.Seats) == im.outcome(play) && (play.Date == 0 || play.Date == summary.Date):
		im.receipt.Present++
		return nil
	case !im.Replace:
		im.skip(play.Where, was.id, whyDiffers)
		return nil
	}
	record, err := im.record(was.id)
	if err == nil {
		err = im.restart(&record, play, summary.Date)
	}
	if err != nil {
		return err
	}
	im.receipt.Updated++
	return im.store(record, was, play.Where)
}

// restart makes a play the whole of a game. What the record held stays, as undone.
func (im *importer) restart(record *score.Record, play *exchange.Play, undated score.Date) error {
	in, err := im.leagueNamed(play.League)
	if err != nil {
		return err
	}
	players := make(score.Roster, len(play.Players))
	for seat, name := range play.Players {
		if players[seat], err = im.Enrol(name); err != nil {
			return err
		}
	}
	setup := score.Setup{League: in.owner.league(), Date: cmp.Or(play.Date, undated), Result: &play.Result}
	record.Head = 0
	record.Append(score.Change{Op: score.OpStart, Setup: &setup, Players: players})
	return nil
}
