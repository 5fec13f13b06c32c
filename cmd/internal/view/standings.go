package view

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// Standings are the league table.
type Standings struct {
	Scope
	Games   int        `json:"games"`
	Players []Standing `json:"players"`
	// Rules are those that the table follows, with any ranking that was asked for.
	Rules Rules `json:"rules,omitzero"`
	// Champions are set for the whole of a league that has been closed.
	Champions []score.Name `json:"champions,omitempty"`
	// Open are the games left open, which do not count yet.
	Open  []score.GameID `json:"open,omitempty"`
	Chart *Chart         `json:"chart,omitempty"`
	// Day is the date of the latest game.
	Day score.Date `json:"-"`
	// Titles are the keys of the players' totals, the most played first.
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
	Played int     `json:"played"`
	Won    int     `json:"won"`
	Points float64 `json:"points"`
	// Adjusted is the part of the points that adjustments gave.
	Adjusted float64       `json:"adjusted,omitempty"`
	Rating   league.Rating `json:"rating"`
	// Average is the share of opponents beaten, from 0 to 1. Beaten is the same as
	// a percentage, made before Average is rounded.
	Average float64 `json:"average"`
	Beaten  string  `json:"-"`
	// Total adds up the totals of every game. Those of a low-wins game count against.
	Total score.Total `json:"total"`
	// Streak is the number of games won since the last one lost.
	Streak int `json:"streak"`
}

func figures(s league.Standing) Figures {
	return Figures{
		Played: s.Played, Won: s.Won, Points: s.Points, Adjusted: s.Adjusted, Rating: s.Rating.Rounded(), Total: s.Total, Streak: s.Streak,
		Average: math.Round(s.Average()*1e4) / 1e4, Beaten: strconv.FormatFloat(100*s.Average(), 'f', 0, 64) + "%",
	}
}

// Points writes league points, which a shared place can make thirds.
func Points(points float64) string { return score.Total(math.Round(points*100) / 100).String() }

// CountPoints is [Points] with their noun: "1 point", "2.5 points".
func CountPoints(points float64) string {
	if text := Points(points); text != "1" {
		return text + " points"
	}
	return "1 point"
}

// NewStandings reads the league table.
func NewStandings(tx *db.Tx, scope Scope, ranking league.Ranking) (Standings, error) {
	ranked, err := tx.Ranked(scope.Filter, ranking, nil)
	if err != nil {
		return Standings{}, err
	}
	return standingsOf(tx, ranked, scope)
}

func standingsOf(tx *db.Tx, r db.Ranked, scope Scope) (v Standings, err error) {
	v = Standings{Scope: scope, Games: r.Games, Day: r.Day, Players: rowsOf(r), Rules: Rules{r.Season.Rules}}
	for _, id := range r.MostPlayed() {
		title := r.Names.Title(id)
		if slices.ContainsFunc(v.Players, func(p Standing) bool { return p.TotalIn(title, "") != "" }) {
			v.Titles = append(v.Titles, title)
		}
	}
	if !scope.Narrowed() {
		v.Champions = score.Side(r.Season.Champions).Names()
	}
	v.Open, err = tx.OpenAmong(scope.Filter)
	return v, err
}

func rowsOf(r db.Ranked) []Standing {
	rows := make([]Standing, len(r.Rows))
	for i, s := range r.Rows {
		rows[i] = Standing{s.Rank, r.Names.Player(s.Player), figures(s), map[score.Name]score.Total{}, s.Moved(), s.Player}
		for _, total := range s.Totals {
			rows[i].Totals[r.Names.Title(total.Title)] = total.Total.Rounded()
		}
	}
	return rows
}

// CSV is the table for a spreadsheet.
func (v Standings) CSV() []byte {
	sheet := []byte("rank,player,played,won,points,average,rating,total")
	for _, title := range v.Titles {
		sheet = fmt.Append(sheet, ",", exchange.CSVName(title))
	}
	for _, p := range v.Players {
		sheet = fmt.Appendf(sheet, "\n%d,%s,%d,%d,%v,%v,%.1f,%v",
			p.Rank, exchange.CSVName(p.Name), p.Played, p.Won, score.Total(p.Points), p.Average, p.Rating, p.Total)
		for _, title := range v.Titles {
			sheet = fmt.Append(sheet, ",", p.TotalIn(title, ""))
		}
	}
	return append(sheet, '\n')
}

// TotalIn writes the sum of the player's totals in one game, if they have any.
func (p Standing) TotalIn(title score.Name, otherwise string) string {
	if total, played := p.Totals[title]; played {
		return total.String()
	}
	return otherwise
}
