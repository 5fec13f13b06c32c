package text

import (
	"cmp"
	"fmt"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// Standings prints the league table, and what has just changed in it.
func (s *Screen) Standings(v view.Standings) {
	s.hang("", bold, fmt.Sprintf("Standings (%s): %s", v.Describe(), score.Count(v.Games, "game")))
	type row = view.Standing
	names := left("Player", v.Players, func(p row) string { return clip(p.Name, nameRoom) })
	columns := []column{
		right("#", v.Players, func(p row) string { return number(p.Rank) }),
		names,
		right("Played", v.Players, func(p row) string { return number(p.Played) }),
		right("Won", v.Players, func(p row) string { return number(p.Won) }),
		right("Points", v.Players, func(p row) string { return s.paint(bold, decimal(p.Points)) }),
		right("Beaten", v.Players, func(p row) string { return percent(p.Average) }),
		right("Rating", v.Players, func(p row) string { return rating(p.Rating) }),
		left("", v.Players, func(p row) string { return s.moved(p.Moved) }).ifRoom(),
	}
	// The totals that do not fit go in tables of their own.
	for _, title := range v.Titles[:min(len(v.Titles), maxTitles)] {
		totals := right(clip(title, nameRoom), v.Players, func(p row) string {
			if total, played := p.Totals[title]; played {
				return total.String()
			}
			return blank
		})
		if room(columns...)+gutter+room(totals) > Width {
			s.table(columns...)
			s.Gap()
			columns = []column{names}
		}
		columns = append(columns, totals)
	}
	s.table(columns...)
	s.headlines(v)
	if v.Chart != nil {
		s.Gap()
		s.chart(*v.Chart)
	}
	s.standingsTips(v)
}

// maxTitles bounds the games whose totals are shown, for a league that has played hundreds.
const maxTitles = 8

func (s *Screen) headlines(v view.Standings) {
	var climbers, streaks []string
	for _, p := range v.Players {
		if p.Moved > 0 {
			climbers = append(climbers, fmt.Sprintf("%s to %s", p.Name, view.Ordinal(p.Rank)))
		}
		if p.Streak > 1 {
			streaks = append(streaks, fmt.Sprintf("%s (%d)", p.Name, p.Streak))
		}
	}
	if climbers != nil {
		s.Say("Moved up on %s: %s.", v.Day, some(climbers, 5))
	}
	if streaks != nil {
		s.Say("On a winning streak: %s.", some(streaks, 5))
	}
}

func (s *Screen) standingsTips(v view.Standings) {
	if len(v.Titles) > maxTitles {
		s.Tip("For the totals of %s, add --game and its name.", score.Count(len(v.Titles)-maxTitles, "other game"))
	}
	switch len(v.Open) {
	case 0:
	case 1:
		s.Say("Game %d is still open, so it does not count yet. To finish it: end --id %[1]d", v.Open[0])
	default:
		ids := left("", v.Open, number).cells
		s.Say("Games %s are still open, so they do not count yet. To finish one: end --id %s", some(ids, 6), ids[0])
	}
	switch {
	case len(v.Players) > 0:
		s.Tip("For one player's story: stats %s", v.Players[0].Name.Typed())
	case v.Games > 0:
		s.Say("Nobody is listed: the players have retired, or played too few games.")
	case len(v.Open) == 0:
		s.Tip("Nothing counts yet. Play with score, or bring in old results with import.")
	}
}

func (s *Screen) moved(places int) string {
	switch {
	case places > 0:
		return s.paint(green, "▲"+number(places))
	case places < 0:
		return s.paint(red, "▼"+number(-places))
	}
	return ""
}

// shifts prints how a game has moved its players in the standings.
func (s *Screen) shifts(shifts []view.Shift) {
	if len(shifts) == 0 {
		return
	}
	s.Gap()
	s.table(
		left("Standings", shifts, func(p view.Shift) string { return pad(view.Ordinal(p.Rank), 4) + " " + clip(p.Name, nameRoom) }),
		left("", shifts, func(p view.Shift) string { return s.moved(cmp.Or(p.Was, p.Rank) - p.Rank) }),
		right("Points", shifts, func(p view.Shift) string { return decimal(p.Points) }),
		left("", shifts, func(p view.Shift) string { return s.paint(dim, fmt.Sprintf("%+g", p.PointsGained)) }),
		right("Rating", shifts, func(p view.Shift) string { return rating(p.Rating) }),
		left("", shifts, func(p view.Shift) string { return s.paint(dim, fmt.Sprintf("%+.1f", p.RatingGained)) }),
	)
}

func decimal(n float64) string      { return score.Total(n).String() }
func percent(share float64) string  { return fmt.Sprintf("%.0f%%", 100*share) }
func rating(r league.Rating) string { return fmt.Sprintf("%.1f", r) }
