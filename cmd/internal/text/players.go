package text

import (
	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

// Roll says what was done to the players or, if nothing was, lists them with their names in full.
func (s *Screen) Roll(v view.Roll) {
	if v.Done.Text != "" {
		s.advise("", plain, v.Done)
		return
	}
	for _, p := range v.Players {
		line := string(p.Name)
		if len(p.Formerly) > 0 {
			line += " (also " + score.List(p.Formerly, "and") + ")"
		}
		if p.Guest {
			line += " (guest)"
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
