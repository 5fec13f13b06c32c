package db

import (
	"iter"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// account moves the names' counts and the standings from what a game was to
// what it is now. Either may be nil.
func (tx *Tx) account(was *storedGame, now *league.Game, at position) error {
	// Adding comes first, so that whoever is in both never seems new or gone.
	if now != nil {
		if err := tx.count(now, at, +1); err != nil {
			return err
		}
	}
	if was == nil {
		return nil
	}
	old, err := new(unpacker).unpack(was.summary)
	if err != nil {
		return err
	}
	return tx.count(old, was.at, -1)
}

// count adds a game to the figures of its league, title and players, or takes it off.
func (tx *Tx) count(g *league.Game, at position, change int) error {
	tx.unsettle(g, at)
	for id := range namesIn(g) {
		n, err := tx.byID(id)
		if err != nil {
			return err
		}
		if n.games == 0 && n.kind == playerName {
			tx.Newcomers = append(tx.Newcomers, n.player())
		}
		n.count(change)
	}
	return nil
}

func (c *nameCounts) count(change int) {
	c.games += change
	c.retiredAt = min(c.retiredAt, c.games)
}

// playOn brings back those who retired with a game under way, and have played on in it.
func (tx *Tx) playOn(g *score.Game) error {
	for _, seat := range league.Summarise(g, 0).Seats {
		n, err := tx.byID(nameID(seat.Player))
		if err != nil {
			return err
		}
		if seat.Place != 0 && n.retired() {
			n.retiredAt = 0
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
