package text

import (
	"fmt"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

// Seating prints who sits where. The rounds to come are printed when they are
// new, and first, so that the round to be played is what stays on the screen.
func (s *Screen) Seating(v view.Seating) {
	if len(v.NewPlayers) > 0 {
		s.Say("New to the league: %s.", some(v.NewPlayers, 30))
		s.Gap()
	}
	last := v.Round + len(v.Plan) - 1
	for i := 1; i < len(v.Plan) && v.Replanned; i++ {
		s.hang("", dim, fmt.Sprintf("To come: round %d", v.Round+i))
		for table, players := range v.Plan[i] {
			s.flow(tableLabel(table+1, len(v.Plan[i])), commas(players))
		}
		s.Gap()
	}
	if !v.Started {
		s.Say("Round %d is still being played. From round %d there will be %d to seat.", v.Round, v.Round+1, v.Present)
	} else {
		s.hang("", bold, fmt.Sprintf("Round %d of %d: %s (%s, %s)", v.Round, last, v.Title, v.League, v.Date))
		for _, t := range v.Tables {
			s.flow(s.paint(bold, tableLabel(t.Table, len(v.Tables))), append(commas(t.Players), s.paint(dim, fmt.Sprintf("(game %d)", t.ID))))
		}
	}
	switch {
	case v.Repeats > 0:
		s.Say("Tonight has %s.", score.Count(v.Repeats, "repeated meeting"))
	case last > 1:
		s.Say("Nobody meets twice tonight.")
	}
	if v.DryRun {
		s.DryRun()
	} else {
		s.Tip("Give each table its score or its result, by its players' names. Once all have ended, seat starts the next round.")
	}
}

func tableLabel(table, tables int) string {
	return "  " + pad(fmt.Sprintf("Table %d", table), len("Table ")+len(number(tables))+gutter)
}
