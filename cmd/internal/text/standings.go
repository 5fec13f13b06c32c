package text

import (
	"fmt"
	"strings"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// maxTitles bounds the games whose totals are shown, for a league that has played hundreds.
const maxTitles = 8

// Standings prints the league table, and what has just changed in it.
func (s *Screen) Standings(v view.Standings) {
	s.hang("", bold, fmt.Sprintf("Standings (%s): %s", v.Describe(), score.Count(v.Games, "game")))
	columns := s.standingColumns(v.Players, v.Rules)
	titles := v.Titles[:min(len(v.Titles), maxTitles)]
	heads := view.ShortNames(titles, nameRoom)
	for _, title := range titles {
		columns = append(columns, s.ifWide(right(heads[title], v.Players, func(p view.Standing) string { return p.TotalIn(title, blank) })))
	}
	s.columns(columns...)
	if !v.Rules.IsZero() {
		s.Tip("%s", strings.Join(v.Rules.Sentences(), " "))
	}
	s.headlines(v)
	if v.Chart != nil {
		s.Gap()
		s.chart(*v.Chart)
	}
	s.standingsTips(v)
}

// ifWide marks a column that a narrow screen leaves out, rather than print the standings in many blocks.
func (s *Screen) ifWide(c column) column {
	const narrow = 60
	if s.Width < narrow {
		return c.ifRoom()
	}
	return c
}

func (s *Screen) standingColumns(rows []view.Standing, rules view.Rules) []column {
	type row = view.Standing
	figure := func(order league.Order, head string, cell func(row) string) column {
		switch {
		case order == rules.Merit()[0]:
			return right(head, rows, func(p row) string { return s.paint(bold, cell(p)) })
		case order == league.ByPoints:
			return right(head, rows, cell)
		}
		return s.ifWide(right(head, rows, cell))
	}
	columns := []column{
		right("#", rows, func(p row) string { return number(p.Rank) }),
		names("Player", rows, func(p row) score.Name { return p.Name }),
		s.ifWide(right("Played", rows, func(p row) string { return number(p.Played) })),
		figure(league.ByWins, "Won", func(p row) string { return number(p.Won) }),
		figure(league.ByPoints, "Points", func(p row) string { return view.Points(p.Points) }),
		figure(league.ByAverage, "Beaten", func(p row) string { return p.Beaten }),
		figure(league.ByRating, "Rating", func(p row) string { return rating(p.Rating) }),
	}
	if rules.RanksBy(league.ByTotal) {
		columns = append(columns, figure(league.ByTotal, "Total", func(p row) string { return p.Total.String() }))
	}
	return append(columns, left("", rows, func(p row) string { return s.moved(p.Moved) }))
}

func (s *Screen) headlines(v view.Standings) {
	if len(v.Champions) > 0 {
		s.hang("", gold, fmt.Sprintf("%s The league is closed, and %s.", star, view.Crown(v.Champions)))
	}
	var streaks []string
	for _, p := range v.Players {
		if p.Streak > 1 {
			streaks = append(streaks, fmt.Sprintf("%s (%d)", p.Name, p.Streak))
		}
	}
	if up, _ := movers(v.Players); up != nil {
		s.Say("Moved up on %s: %s.", v.Day, some(up, 5))
	}
	if streaks != nil {
		s.Say("On a winning streak: %s.", some(streaks, 5))
	}
}

// movers are those who moved, and where to: "Ann to 2nd".
func movers(rows []view.Standing) (up, down []string) {
	for _, p := range rows {
		switch move := fmt.Sprintf("%s to %s", p.Name, view.Ordinal(p.Rank)); {
		case p.Moved > 0:
			up = append(up, move)
		case p.Moved < 0:
			down = append(down, move)
		}
	}
	return up, down
}

func (s *Screen) standingsTips(v view.Standings) {
	if len(v.Titles) > maxTitles {
		s.Offer(fmt.Sprintf("For the totals of %s, one at a time", score.Count(len(v.Titles)-maxTitles, "other game")),
			score.Again.With("game", string(v.Titles[maxTitles])))
	}
	if len(v.Open) > 0 {
		text := fmt.Sprintf("Game %d is still open, so it does not count yet. To see it", v.Open[0])
		if len(v.Open) > 1 {
			text = fmt.Sprintf("Games %s are still open, so they do not count yet. To see one", some(each(v.Open, number), 6))
		}
		s.advise("", plain, score.Advice{Text: text, Action: score.Do("show").On(v.Open[0])})
	}
	switch {
	case len(v.Players) > 0:
		s.Offer("For one player's story", score.Do("stats", string(v.Players[0].Name)))
	case v.Games > 0:
		s.Say("Nobody is listed: the players have retired, are guests, or have played too few games.")
	case len(v.Open) == 0:
		s.noGames(v.Scope, "Nothing counts yet.")
	}
}

// noGames explains a list that is empty.
func (s *Screen) noGames(scope view.Scope, yet string) {
	if scope.Narrowed() {
		s.Tip("No game fits these filters.")
	} else {
		s.Tip("%s Play with score, or bring in old results with import.", yet)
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

func rating(r league.Rating) string { return fmt.Sprintf("%.1f", r) }
