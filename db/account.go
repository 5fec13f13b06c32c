package db

import (
	"iter"
	"time"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// account moves every derived figure from what a game was to what it is now.
// Either may be nil.
func (tx *Tx) account(was *storedGame, now *league.Game, at position) error {
	// Adding comes first, so that whoever is in both never seems new or gone.
	if now != nil {
		if err := tx.count(now, at, +1); err != nil {
			return err
		}
	}
	if was != nil {
		old, err := tx.uncount(was)
		if err == nil && old.Status == score.Finished {
			err = tx.exec("DELETE FROM placings WHERE game = ?", old.ID)
		}
		if err != nil {
			return err
		}
	}
	if now == nil {
		return nil
	}
	return tx.addPlacings(now)
}

// count adds a game to the figures of its league, title and players, or takes it off.
func (tx *Tx) count(g *league.Game, at position, change int) error {
	tx.gameChanged(g, at)
	for id := range namesIn(g) {
		n, err := tx.byID(id)
		if err != nil {
			return err
		}
		if !n.isKnown() && n.kind == playerName {
			tx.Newcomers = append(tx.Newcomers, n.player())
		}
		if n.retiredOn != 0 && at.before(time.Unix(0, n.retiredOn).In(tx.Now.Location())) {
			n.retiredAt += change // an old result brings nobody back
		}
		n.setGames(n.games + change)
	}
	return nil
}

// uncount takes a stored game off the figures, and returns it.
func (tx *Tx) uncount(was *storedGame) (*league.Game, error) {
	g, err := unpack(was.summary)
	if err != nil {
		return nil, err
	}
	return g, tx.count(g, was.at, -1)
}

// drop deletes the games whose ids a subquery selects, with all that is derived
// from them, and says how many there were.
func (tx *Tx) drop(ids string, args ...any) (dropped int, err error) {
	err = tx.each(func(r row) error {
		var was storedGame
		if err := r.Scan(&was.at.date, &was.at.started, &was.at.uid, &was.summary); err != nil {
			return err
		}
		dropped++
		_, err := tx.uncount(&was)
		return err
	}, "SELECT date, started, uid, summary FROM games WHERE id IN ("+ids+")", args...)
	for _, rows := range []string{"placings WHERE game", "changes WHERE game", "games WHERE id"} {
		if err == nil {
			err = tx.exec("DELETE FROM "+rows+" IN ("+ids+")", args...)
		}
	}
	return dropped, err
}

// playOn brings back those who retired with a game under way, and have played on in it.
func (tx *Tx) playOn(g *score.Game) error {
	for _, seat := range league.Summarise(g, 0).Seats {
		n, err := tx.byID(nameID(seat.Player))
		if err != nil {
			return err
		}
		if seat.Place != 0 && n.retired() {
			n.retiredAt, n.retiredOn = 0, 0
		}
	}
	return nil
}

func namesIn(g *league.Game) iter.Seq[nameID] {
	return func(yield func(nameID) bool) {
		if len(g.Seats) == 0 || !yield(nameID(g.Title)) {
			return
		}
		for _, seat := range g.Seats {
			if !yield(nameID(seat.Player)) {
				return
			}
		}
	}
}
