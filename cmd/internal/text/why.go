package text

import (
	"fmt"
	"strings"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// Why prints how a player's points add up, and how far it is to the next rank.
func (s *Screen) Why(v view.Why) {
	head := fmt.Sprintf("%s (%s): %s", v.Name, v.Describe(), view.CountPoints(v.Points))
	if v.Rank > 0 {
		head += ", " + view.Ordinal(v.Rank)
	}
	s.hang("", bold, head)
	type row = league.Night
	s.columns(
		left("Night", v.Nights, func(n row) string { return n.Date.String() }),
		right("Played", v.Nights, func(n row) string { return number(n.Played) }).ifRoom(),
		right("Won", v.Nights, func(n row) string { return number(n.Won) }).ifRoom(),
		right("Points", v.Nights, func(n row) string { return view.Points(n.Points) }),
		left("", v.Nights, func(n row) string { return s.mark(n.Dropped, dim, "dropped") }),
	)
	s.adjustments(v.Adjustments)
	switch {
	case v.Unlisted != "":
		s.Say("%s %s, and so is not in the standings.", v.Name, v.Unlisted)
	case v.Above == nil:
		s.Say("Nobody is above %s.", v.Name)
	default:
		s.Say("%s, in %s, is %s.", v.Above.Name, view.Ordinal(v.Above.Rank), lead(*v.Above))
	}
	s.Tip("%s", strings.Join(v.Rules.Sentences(), " "))
}

// lead says how a player is ahead: "2 points ahead".
func lead(gap view.Gap) string {
	by := ""
	switch gap.By {
	case league.ByPoints:
		return view.CountPoints(gap.Points) + " ahead"
	case league.ByWins:
		by = score.Count(int(gap.Lead), "win") + " ahead"
	case league.ByAverage:
		by = fmt.Sprintf("%.1f%% ahead on opponents beaten", 100*gap.Lead)
	default:
		by = fmt.Sprintf("%s ahead on %s", gap.Lead, gap.By)
	}
	switch {
	case gap.Points > 0:
		return fmt.Sprintf("%s, with %s more", by, view.CountPoints(gap.Points))
	case gap.Points < 0:
		return fmt.Sprintf("%s, with %s fewer", by, view.CountPoints(-gap.Points))
	}
	return by + ", and level on points"
}
