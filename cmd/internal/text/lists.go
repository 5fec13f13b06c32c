package text

import (
	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

// Players lists the players, with their names in full.
func (s *Screen) Players(v view.Players) {
	for _, p := range v.Players {
		line := string(p.Name)
		if len(p.Formerly) > 0 {
			line += " (also " + score.List(p.Formerly, "and") + ")"
		}
		if p.Retired {
			line += " (retired)"
		}
		s.Say("%s", line)
	}
	if len(v.Players) == 0 {
		s.Tip("Nobody has played yet. Players are made by naming them in new or score.")
	}
}

// Leagues lists the leagues.
func (s *Screen) Leagues(v view.Leagues) {
	s.table(
		left("League", v.Leagues, func(l view.League) string { return clip(l.Name, score.MaxName) }),
		right("Games", v.Leagues, func(l view.League) string { return number(l.Games) }),
		left("", v.Leagues, func(l view.League) string {
			if l.Current {
				return s.paint(gold, star+" in use")
			}
			return ""
		}),
	)
	s.Tip("Change with league use NAME, or make another with league new NAME.")
}
