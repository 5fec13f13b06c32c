package view

import (
	"cmp"

	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// Leagues are all the leagues.
type Leagues struct {
	Leagues []League `json:"leagues"`
	// Done is what a command has just done to them.
	Done []score.Advice `json:"-"`
}

// A League is a league in brief.
type League struct {
	Name score.Name `json:"name"`
	// Games are those that count.
	Games   int  `json:"games"`
	Current bool `json:"current"`
	// Champions are set once the league has been closed.
	Champions []score.Name `json:"champions,omitempty"`
}

// NewLeagues lists the leagues. The current one is that named, or else the default.
func NewLeagues(tx *db.Tx, current score.Name) (v Leagues, err error) {
	inUse, err := tx.League("")
	if err != nil {
		return v, err
	}
	leagues, err := tx.Leagues()
	for _, l := range leagues {
		r, err := tx.Ranked(db.Filter{League: l.ID}, league.Ranking{}, nil)
		if err != nil {
			return v, err
		}
		v.Leagues = append(v.Leagues, League{l.Name, r.Games, l.Name.Key() == cmp.Or(current, inUse.Name).Key(), score.Side(r.Season.Champions).Names()})
	}
	return v, err
}
