package text

import (
	"fmt"
	"strings"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

// Leagues says what was done to the leagues or, if nothing was, lists them.
func (s *Screen) Leagues(v view.Leagues) {
	for _, done := range v.Done {
		s.advise("", plain, done)
	}
	if len(v.Done) > 0 {
		return
	}
	type row = view.League
	s.columns(
		names("League", v.Leagues, func(l row) score.Name { return l.Name }),
		right("Games", v.Leagues, func(l row) string { return number(l.Games) }),
		left("", v.Leagues, func(l row) string { return s.mark(l.Current, gold, star+" in use") }),
	)
	for _, l := range v.Leagues {
		if len(l.Champions) > 0 {
			s.Say("%s: %s.", l.Name, view.Crown(l.Champions))
		}
	}
	for _, l := range v.Leagues {
		if !l.Current {
			s.Offer("To change league", score.Do("league use", string(l.Name)))
			break
		}
	}
}

// LeagueRules prints a league's rules, as they are typed and in words.
func (s *Screen) LeagueRules(v view.LeagueRules) {
	s.hang("", bold, fmt.Sprintf("Rules (%s)", v.League))
	for _, rule := range [][2]string{
		{"points", v.Rules.Scale()}, {"attendance", view.Points(v.Rules.Attendance)}, {"best", number(v.Rules.Best)},
		{"min-games", number(v.Rules.MinGames)}, {"rank", strings.Join(score.Spelt(v.Rules.Merit()), ",")},
	} {
		s.hang(s.paint(dim, pad(rule[0], len("attendance")+gutter)), plain, rule[1])
	}
	s.Say("%s", strings.Join(v.Rules.Sentences(), " "))
}

// Adjustments says what was done to a league's adjustments or, if nothing was, lists them.
func (s *Screen) Adjustments(v view.Adjustments) {
	switch {
	case v.Added != nil:
		s.adjustments([]view.Adjustment{*v.Added})
		s.Offer("To take it back", v.Added.Removal())
	case v.Deleted != nil:
		s.Say("Removed adjustment %d, which gave %s %s.", v.Deleted.N, v.Deleted.Name, view.CountPoints(v.Deleted.Points))
	case len(v.Adjustments) == 0:
		s.Say("%s has no adjustments.", v.League)
	default:
		s.adjustments(v.Adjustments)
	}
}

func (s *Screen) adjustments(all []view.Adjustment) {
	for _, a := range all {
		s.hang(fmt.Sprintf("Adjustment %d: ", a.N), plain, fmt.Sprintf("%s %s on %s (%s)", a.Name, a.Gain(), a.Date, a.Reason))
	}
}

// podium is how much of the standings is shown beside other news.
const podium = 5

// Closing names a league's champions, over the top of its table.
func (s *Screen) Closing(v view.Closing) {
	s.hang("", gold, fmt.Sprintf("%s %s of %s!", star, view.Crown(v.Champions), v.League))
	s.columns(s.standingColumns(top(v.Standings.Players), v.Standings.Rules)...)
	s.Offer("For the roll of honour", score.Do("league list"))
}

// top is the first few rows of the standings, and any that are level with them.
func top(rows []view.Standing) []view.Standing {
	for i, p := range rows {
		if p.Rank > podium {
			return rows[:i]
		}
	}
	return rows
}
