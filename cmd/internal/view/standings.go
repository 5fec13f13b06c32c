package view

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// Standings are the league table.
type Standings struct {
	Scope
	Games   int        `json:"games"`
	Players []Standing `json:"players"`
	// Open are the games left open, which do not count yet.
	Open  []score.GameID `json:"open,omitempty"`
	Chart *Chart         `json:"chart,omitempty"`
	// Day is the date of the latest game.
	Day score.Date `json:"-"`
	// Titles are the keys of the players' totals, the most widely played first.
	Titles []score.Name `json:"-"`
}

// A Standing is one row of the league table.
type Standing struct {
	Rank int        `json:"rank"`
	Name score.Name `json:"name"`
	Figures
	Totals map[score.Name]score.Total `json:"totals"`
	// Moved is the places gained on the latest day of play.
	Moved int            `json:"moved"`
	ID    score.PlayerID `json:"-"`
}

// Figures are a player's record, rounded as it is shown.
type Figures struct {
	Played int           `json:"played"`
	Won    int           `json:"won"`
	Points float64       `json:"points"`
	Rating league.Rating `json:"rating"`
	// Average is the share of opponents beaten, from 0 to 1.
	Average float64 `json:"average"`
	// Streak is the number of games won since the last one lost.
	Streak int `json:"streak"`
}

func figures(l *league.Line) Figures {
	return Figures{l.Played, l.Won, l.Points, l.Rating.Rounded(), math.Round(l.Average()*1e4) / 1e4, l.Streak}
}

// A Ranking says who is in the standings, and in what order.
type Ranking struct {
	Order    league.Order
	MinGames int
}

func (r Ranking) rank(table *league.Table, names db.Names) []league.Standing {
	standings := table.Rank(r.Order, func(l *league.Line) bool { return l.Played >= r.MinGames && !names.Retired(l.Player) })
	slices.SortStableFunc(standings, func(a, b league.Standing) int {
		if a.Rank != b.Rank {
			return a.Rank - b.Rank
		}
		return cmp.Compare(names.Player(a.Player).Key(), names.Player(b.Player).Key())
	})
	return standings
}

// NewStandings reads the league table.
func NewStandings(tx *db.Tx, scope Scope, ranking Ranking) (Standings, error) {
	table, err := tx.Standings(scope.Filter)
	if err != nil {
		return Standings{}, err
	}
	names, err := tx.Names()
	if err != nil {
		return Standings{}, err
	}
	v := Standings{Scope: scope, Games: table.Games, Day: table.Day, Players: []Standing{}}
	players := map[score.Name]int{}
	for _, s := range ranking.rank(table, names) {
		row := Standing{Rank: s.Rank, Name: names.Player(s.Player), Figures: figures(s.Line), Totals: map[score.Name]score.Total{}, ID: s.Player}
		if s.Was != 0 {
			row.Moved = s.Was - s.Rank
		}
		for _, total := range s.Totals {
			row.Totals[names.Title(total.Title)] = total.Total.Rounded()
			players[names.Title(total.Title)]++
		}
		v.Players = append(v.Players, row)
	}
	v.Titles = slices.SortedFunc(maps.Keys(players), func(a, b score.Name) int { return cmp.Or(players[b]-players[a], cmp.Compare(a, b)) })
	v.Open, err = tx.OpenGames(scope.Filter.League)
	return v, err
}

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

// Shifts compares a league's tables before and after a change to a game.
func Shifts(g *score.Game, before, after *league.Table, names db.Names) []Shift {
	was := map[score.PlayerID]int{}
	for _, s := range (Ranking{}).rank(before, names) {
		was[s.Player] = s.Rank
	}
	var shifts []Shift
	changed := false
	for _, s := range (Ranking{}).rank(after, names) {
		if !slices.ContainsFunc(g.Finishes, func(f score.Finish) bool { return f.Side.Has(score.Player{ID: s.Player}) && f.Place != 0 }) {
			continue
		}
		old := league.Figures{Rating: league.FirstRating}
		if line := before.Line(s.Player); line != nil {
			old = line.Figures
		}
		changed = changed || old != s.Figures
		shifts = append(shifts, Shift{
			names.Player(s.Player), s.Rank, was[s.Player], s.Points, s.Points - old.Points,
			s.Rating.Rounded(), (s.Rating - old.Rating).Rounded() + 0,
		})
	}
	if !changed {
		return nil
	}
	return shifts
}
