package view

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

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

// LeagueRules are a league's name and its rules.
type LeagueRules struct {
	League score.Name `json:"league"`
	Rules  Rules      `json:"rules"`
	Noted
}
