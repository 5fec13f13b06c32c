package view

import (
	"slices"

	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// A Why is how a player comes by their points and their rank.
type Why struct {
	Scope
	Name score.Name `json:"name"`
	// Rank is 0 for a player who is not in the standings, and Unlisted says why.
	Rank     int    `json:"rank"`
	Unlisted string `json:"unlisted,omitempty"`
	Figures
	Nights      []league.Night `json:"nights"`
	Adjustments []Adjustment   `json:"adjustments"`
	// Above is nil for a player in first place.
	Above *Gap  `json:"above"`
	Rules Rules `json:"rules"`
}

// A Gap is how far ahead the next player up is.
type Gap struct {
	Name   score.Name `json:"name"`
	Rank   int        `json:"rank"`
	Points float64    `json:"points"`
	// By is the first figure in the order of merit that parts the two, and Lead how much.
	By   league.Order `json:"by"`
	Lead score.Total  `json:"lead"`
}

// NewWhy explains one player's row of the standings.
func NewWhy(tx *db.Tx, scope Scope, ranking league.Ranking, player score.Player) (Why, error) {
	diary := league.Diary{Player: player.ID}
	ranked, err := tx.Ranked(scope.Filter, ranking, diary.Add)
	if err != nil {
		return Why{}, err
	}
	mine, rules, names := ranked.Of(player.ID), ranked.Season.Rules, ranked.Names
	v := Why{Scope: scope, Name: player.Name, Rank: mine.Rank, Figures: figures(mine), Nights: diary.Nights(rules), Rules: Rules{rules}}
	v.Adjustments = NewAdjustments(ranked.Season, func(id score.PlayerID) bool { return id == player.ID })
	switch {
	case mine.Rank > 1:
		above := ranked.Rows[mine.Rank-2]
		by := rules.Merit()[slices.IndexFunc(rules.Merit(), func(o league.Order) bool { return o.Of(&above.Figures) != o.Of(&mine.Figures) })]
		lead := func(o league.Order) score.Total {
			return score.Total(o.Of(&above.Figures) - o.Of(&mine.Figures)).Rounded()
		}
		v.Above = &Gap{names.Player(above.Player), above.Rank, float64(lead(league.ByPoints)), by, lead(by)}
	case mine.Rank == 1:
	case names.Guest(player.ID):
		v.Unlisted = "is a guest"
	case names.Retired(player.ID):
		v.Unlisted = "has retired"
	case mine.Played == 0:
		v.Unlisted = "has finished none of these games"
	default:
		v.Unlisted = "needs " + score.Count(rules.MinGames-mine.Played, "more game")
	}
	return v, nil
}
