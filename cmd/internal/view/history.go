package view

import (
	"cmp"
	"math"
	"slices"

	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// A History is a list of games, newest first.
type History struct {
	Scope `json:"-"`
	Games []Past `json:"games"`
	// More is set when a limit has cut the list short.
	More bool `json:"more,omitempty"`
}

// A Past is a game in brief.
type Past struct {
	ID      score.GameID `json:"id"`
	Game    score.Name   `json:"game"`
	League  score.Name   `json:"league"`
	Date    score.Date   `json:"date"`
	Status  score.Status `json:"status"`
	Players []Placed     `json:"players"`
}

// NewHistory reads the latest games, or all of them with a limit of 0.
func NewHistory(tx *db.Tx, scope Scope, limit int) (History, error) {
	names, err := tx.Names()
	if err != nil {
		return History{}, err
	}
	v := History{Scope: scope, Games: []Past{}}
	err = tx.Latest(scope.Filter, func(g *league.Game) bool {
		if v.More = limit > 0 && len(v.Games) == limit; v.More {
			return false
		}
		past := Past{g.ID, names.Title(g.Title), names.League(g.League), g.Date, g.Status, make([]Placed, len(g.Seats))}
		for i, seat := range g.Seats {
			past.Players[i] = placed(names.Player(seat.Player), seat.Placing)
		}
		v.Games = append(v.Games, past)
		return true
	})
	return v, err
}

// Ranked is the players, best first, with those who left last.
func (p Past) Ranked() []Placed {
	ranked := slices.Clone(p.Players)
	slices.SortStableFunc(ranked, func(a, b Placed) int {
		return cmp.Compare(cmp.Or(a.Place.Value, math.MaxInt), cmp.Or(b.Place.Value, math.MaxInt))
	})
	return ranked
}
