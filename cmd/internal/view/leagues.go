package view

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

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

// Rules are a league's way of counting. In JSON every one is spelt out.
type Rules struct{ league.Rules }

// IsZero reports whether they are the defaults.
func (r Rules) IsZero() bool { return r.Equal(league.Rules{}) }

// MarshalJSON implements json.Marshaler.
func (r Rules) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		Points     string         `json:"points"`
		Attendance float64        `json:"attendance"`
		Best       int            `json:"best"`
		MinGames   int            `json:"minGames"`
		Rank       []league.Order `json:"rank"`
	}{r.Scale(), r.Attendance, r.Best, r.MinGames, r.Merit()})
}

// Setting is the command that gives a league these rules.
func (r Rules) Setting() score.Action {
	return score.Do("league set").With("points", r.Scale()).With("attendance", score.Total(r.Attendance).String()).
		With("best", strconv.Itoa(r.Best)).With("min-games", strconv.Itoa(r.MinGames)).With("rank", strings.Join(score.Spelt(r.Merit()), ","))
}

// Scale is the rule for points, as it is typed.
func (r Rules) Scale() string {
	points := make([]string, len(r.Points))
	for i, p := range r.Points {
		points[i] = score.Total(p).String()
	}
	return cmp.Or(strings.Join(points, ","), league.Opponents)
}

// RanksBy reports whether a figure is in the order of merit.
func (r Rules) RanksBy(order league.Order) bool { return slices.Contains(r.Merit(), order) }

// Sentences explain the rules that apply.
func (r Rules) Sentences() []string {
	sentences := []string{"A game gives a point for each opponent placed below you, and a half for each level with you."}
	if len(r.Points) > 0 {
		sentences[0] = fmt.Sprintf("A game gives %s points by place, and level places share theirs.", strings.ReplaceAll(r.Scale(), ",", ", "))
	}
	if r.Attendance != 0 {
		sentences = append(sentences, fmt.Sprintf("Each night played adds %s.", Points(r.Attendance)))
	}
	switch {
	case r.Best == 1:
		sentences = append(sentences, "Only a player's best night counts.")
	case r.Best > 1:
		sentences = append(sentences, fmt.Sprintf("Only a player's best %d nights count.", r.Best))
	}
	if r.MinGames > 0 {
		sentences = append(sentences, fmt.Sprintf("It takes %s to be listed.", score.Count(r.MinGames, "game")))
	}
	var merit []string
	for _, order := range r.Merit() {
		merit = append(merit, figureName(order))
	}
	return append(sentences, fmt.Sprintf("Rank goes by %s.", strings.Join(merit, ", then ")))
}

// figureName is what a sentence calls the figure behind an order.
func figureName(order league.Order) string {
	switch order {
	case league.ByAverage:
		return "the share of opponents beaten"
	case league.ByTotal:
		return "total score"
	}
	return string(order)
}

// LeagueRules are one league's.
type LeagueRules struct {
	League score.Name `json:"league"`
	Rules  Rules      `json:"rules"`
	Noted
}

// Adjustments are a league's, and what a command has just done to them.
type Adjustments struct {
	League      score.Name   `json:"league"`
	Adjustments []Adjustment `json:"adjustments"`
	// Added or Deleted is the one that the command was about.
	Added   *Adjustment `json:"added,omitempty"`
	Deleted *Adjustment `json:"deleted,omitempty"`
	Noted
}

// An Adjustment is points given or taken outside any game.
type Adjustment struct {
	N      int        `json:"n"`
	Name   score.Name `json:"name"`
	Date   score.Date `json:"date"`
	Points float64    `json:"points"`
	Reason string     `json:"reason"`
}

// NewAdjustments lists those of a season that count, and are of some players.
func NewAdjustments(season league.Season, of func(score.PlayerID) bool) []Adjustment {
	all := []Adjustment{}
	for _, a := range season.Adjustments {
		if !a.Deleted && of(a.Player.ID) {
			all = append(all, NewAdjustment(a))
		}
	}
	return all
}

// NewAdjustment presents one.
func NewAdjustment(a league.Adjustment) Adjustment {
	return Adjustment{a.Number, a.Player.Name, a.Date, a.Points, a.Reason}
}

// Gain is the points, with their sign.
func (a Adjustment) Gain() string {
	return strings.Replace("+"+score.Total(a.Points).String(), "+-", "-", 1)
}

// Removal is the action that takes the adjustment back.
func (a Adjustment) Removal() score.Action {
	return score.Do("league adjust").With("delete", strconv.Itoa(a.N))
}

// A Closing is the end of a season.
type Closing struct {
	League    score.Name   `json:"league"`
	Champions []score.Name `json:"champions"`
	Standings Standings    `json:"-"`
	Noted
}

// Crown says who the champions are: "Ann is the champion".
func Crown(champions []score.Name) string {
	if len(champions) == 1 {
		return fmt.Sprintf("%s is the champion", champions[0])
	}
	return score.List(champions, "and") + " are joint champions"
}
