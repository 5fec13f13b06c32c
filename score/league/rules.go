package league

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/colorama/colorama/score"
)

// Opponents is what the default points are called: one for each opponent placed
// below you, and a half for each level with you.
const Opponents = "opponents"

// Rules are a league's own way of counting. The zero Rules are the defaults.
// They decide points and rank, and never Played, Won, Beaten or Rating.
type Rules struct {
	// Points are what each place is worth, from the first. None means [Opponents].
	Points []float64 `json:"points,omitempty"`
	// Attendance is added to each night on which a player finishes a game.
	Attendance float64 `json:"attendance,omitempty"`
	// Best is the number of a player's nights that count for points, or 0 for all.
	Best int `json:"best,omitempty"`
	// MinGames is how many games it takes to be in the standings.
	MinGames int `json:"minGames,omitempty"`
	// Rank is the order of merit. None means points, and then wins.
	Rank []Order `json:"rank,omitempty"`
}

// Merit is the order of merit, spelt out.
func (r Rules) Merit() []Order {
	if len(r.Rank) == 0 {
		return []Order{ByPoints, ByWins}
	}
	return r.Rank
}

// Equal reports whether two sets of rules count alike.
func (r Rules) Equal(other Rules) bool {
	return slices.Equal(r.Points, other.Points) && r.Attendance == other.Attendance && r.Best == other.Best &&
		r.MinGames == other.MinGames && slices.Equal(r.Merit(), other.Merit())
}

// Check refuses rules that cannot be followed.
func (r Rules) Check() error {
	switch {
	case len(r.Points) > score.MaxResultPlayers:
		return score.Unclear("Points can be given for %d places at most.", score.MaxResultPlayers)
	case !inRange(r.Attendance) || slices.ContainsFunc(r.Points, func(points float64) bool { return !inRange(points) }):
		return score.Unclear("League points must stay below a billion.")
	case r.Attendance < 0 || r.Best < 0 || r.MinGames < 0:
		return score.Unclear("Attendance, best nights and the fewest games cannot be below 0.").Try("Use 0 for no such rule.")
	}
	for i, order := range r.Rank {
		if !slices.Contains(Orders(), order) {
			return score.Unclear("%.40q is not a way to rank.", order).Try("Choose from %s.", score.List(Orders(), "and"))
		}
		if slices.Contains(r.Rank[:i], order) {
			return score.Unclear("The order of merit has %s twice.", order).Try("Name each once, as in points,wins.")
		}
	}
	return nil
}

// inRange is false for what is not a number, too.
func inRange(points float64) bool { return math.Abs(points) < score.Billion }

// worth is what each of some level sides earns, with so many sides above them: the
// mean of the points for the places that they share.
func (r *Rules) worth(above, level int) (points float64) {
	for _, p := range r.Points[min(above, len(r.Points)):min(above+level, len(r.Points))] {
		points += p
	}
	return points / float64(level)
}

// ParsePoints reads a number of league points, such as 2, -1 or 0.5.
func ParsePoints(text string) (float64, error) {
	text = strings.TrimSpace(text)
	points, err := strconv.ParseFloat(text, 64)
	switch {
	case err != nil || strings.TrimLeft(text, "+-.0123456789") != "":
		return 0, score.Unclear("%.40q is not a number of points.", text).Try("Type one such as 2, -1 or 0.5.")
	case !inRange(points):
		return 0, score.Unclear("%.40s is too large.", text).Try("Numbers must stay below a billion.")
	}
	return rounded(points), nil
}

// rounded takes off the error that sums of thirds gather, so that equal points are equal.
func rounded(points float64) float64 { return float64(score.Total(points).Rounded()) }
