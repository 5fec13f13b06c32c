package view

import (
	"cmp"
	"fmt"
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
	Players []Finisher   `json:"players"`
	// Round and Table are set on a club night.
	Round int `json:"round,omitempty"`
	Table int `json:"table,omitempty"`
}

// A Finisher is how one seat came out of a game.
type Finisher struct {
	Placed
	// Members are set for partners, whose Name joins theirs.
	Members []score.Name `json:"members,omitempty"`
}

// NewHistory reads the latest games, or all of them with a limit of 0.
func NewHistory(tx *db.Tx, scope Scope, limit int) (History, error) {
	names, err := tx.Names()
	if err != nil {
		return History{}, err
	}
	v := History{Scope: scope, Games: []Past{}}
	err = tx.Latest(scope.Filter, func(g *league.Game) bool {
		if v.More = limit > 0 && len(v.Games) == limit; !v.More {
			v.Games = append(v.Games, newPast(g, names))
		}
		return !v.More
	})
	return v, err
}

func newPast(g *league.Game, names db.Names) Past {
	past := Past{g.ID, names.Title(g.Title), names.League(g.League), g.Date, g.Status, make([]Finisher, 0, len(g.Seats)), g.Round, g.Table}
	for i, seat := range g.Seats {
		name := names.Player(seat.Player)
		if i == 0 || seat.Side != g.Seats[i-1].Side {
			past.Players = append(past.Players, Finisher{Placed: placed(name, seat.Placing)})
			continue
		}
		side := &past.Players[len(past.Players)-1]
		if side.Members == nil {
			side.Members = []score.Name{side.Name}
		}
		side.Name, side.Members = side.Name+score.Plus+name, append(side.Members, name)
	}
	return past
}

// Ranked is the players, best first, and last those who have no place.
func (p Past) Ranked() []Finisher {
	ranked := slices.Clone(p.Players)
	slices.SortStableFunc(ranked, func(a, b Finisher) int {
		return cmp.Compare(cmp.Or(a.Place.Value, math.MaxInt), cmp.Or(b.Place.Value, math.MaxInt))
	})
	return ranked
}

// Where says which round and table the game had, if it was seated.
func (p Past) Where() string {
	if p.Round == 0 {
		return ""
	}
	return fmt.Sprintf("round %d, table %d", p.Round, p.Table)
}
