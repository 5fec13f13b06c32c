package view

import (
	"cmp"
	"slices"

	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// A Shift is how a change to one game moved one of its players in the standings.
type Shift struct {
	Name score.Name `json:"name"`
	Rank int        `json:"rank"`
	// Was is the rank before, or 0 for a player who had none.
	Was          int           `json:"was"`
	Points       float64       `json:"points"`
	PointsGained float64       `json:"pointsGained"`
	Rating       league.Rating `json:"rating"`
	RatingGained league.Rating `json:"ratingGained"`
}

// Shifts compares a league's tables before and after a change to a game. There
// are none if the change has made no difference.
func Shifts(tx *db.Tx, g *score.Game, before, after *league.Table) (shifts []Shift, err error) {
	whole := db.Filter{League: g.Setup.League.ID}
	were, errBefore := tx.Rank(before, whole, league.Ranking{})
	ranked, err := tx.Rank(after, whole, league.Ranking{})
	if err = cmp.Or(errBefore, err); err != nil {
		return nil, err
	}
	changed := false
	for _, now := range ranked.Rows {
		if !slices.ContainsFunc(g.Finishes, func(f score.Finish) bool { return f.Place != 0 && f.Side.Has(score.Player{ID: now.Player}) }) {
			continue
		}
		was := were.Of(now.Player)
		changed = changed || was.Figures != now.Figures
		shifts = append(shifts, Shift{
			ranked.Names.Player(now.Player), now.Rank, was.Rank, now.Points, float64(score.Total(now.Points - was.Points).Rounded()),
			now.Rating.Rounded(), (now.Rating - was.Rating).Rounded() + 0, // adding 0 turns -0 into 0
		})
	}
	if !changed {
		return nil, nil
	}
	return shifts, nil
}
