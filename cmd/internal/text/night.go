package text

import (
	"fmt"
	"strings"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

// Night prints a night's games, and what each player took from them.
func (s *Screen) Night(v view.Night) {
	if s.emptyNight(v) {
		return
	}
	s.hang("", bold, nightHeading(v))
	short := s.shortFinishers(v.Games)
	eachNightGame(v, func(heading string) { s.hang("", dim, heading) }, func(label string, g view.Past) {
		s.flow("  "+label+"  ", s.finishers(g, short))
	})
	s.Gap()
	type row = view.Attendee
	s.columns(
		names("Player", v.Players, func(p row) score.Name { return p.Name }),
		right("Played", v.Players, func(p row) string { return number(p.Played) }).ifRoom(),
		right("Won", v.Players, func(p row) string { return number(p.Won) }).ifRoom(),
		right("Points", v.Players, func(p row) string { return s.paint(bold, view.Points(p.Points)) }),
		right("League", v.Players, func(p row) string {
			if p.Rank > 0 {
				return view.Ordinal(p.Rank)
			}
			return s.mark(p.Guest, dim, "guest")
		}),
		left("", v.Players, func(p row) string { return s.moved(p.Moved) }),
	)
	if len(v.Winners) > 0 {
		s.Say("Most points: %s, with %s.", some(v.Winners, 12), view.Points(v.Players[0].Points))
	}
	if up, _ := movers(v.Standings); up != nil {
		s.Say("Moved up: %s.", some(up, 8))
	}
	s.Offer("To paste into a message", score.Do("night", v.Date.Value.String()).With("chat", ""))
}

// Chat prints a night for a message, whose font has no columns and whose reader's
// screen does the wrapping.
func (s *Screen) Chat(v view.Night) {
	if s.emptyNight(v) {
		return
	}
	s.line(nightHeading(v))
	section := func(heading string) {
		s.Gap()
		s.line(heading)
	}
	list := func(heading string, lines []string) {
		if len(lines) > 0 {
			section(heading)
			s.line(strings.Join(lines, "\n"))
		}
	}
	list("Most points", each(v.Players[:len(v.Winners)], func(p view.Attendee) string {
		return fmt.Sprintf("%s %s, %s", star, p.Name, view.CountPoints(p.Points))
	}))
	eachNightGame(v, section, func(label string, g view.Past) {
		whole := map[score.Name]string{}
		for _, p := range g.Players {
			whole[p.Name] = string(p.Name)
		}
		s.line(label + ": " + strings.Join(new(Screen).finishers(g, whole), " "))
	})
	up, down := movers(v.Standings)
	list("Moved up", up)
	list("Moved down", down)
	list("The league", each(top(v.Standings), func(p view.Standing) string {
		return fmt.Sprintf("%s %s, %s", view.Ordinal(p.Rank), p.Name, view.CountPoints(p.Points))
	}))
}

func (s *Screen) emptyNight(v view.Night) bool {
	switch {
	case len(v.Games) > 0:
		return false
	case v.Date.Known:
		s.Say("%s has no games on %s.", v.League, v.Date.Value)
		s.Offer("For the latest night", score.Do("night"))
	default:
		s.Say("No game of %s has finished yet.", v.League)
	}
	return true
}

func nightHeading(v view.Night) string {
	return fmt.Sprintf("%s, %s: %s, %s", v.League, v.Date.Value, score.Count(len(v.Games), "game"), score.Count(len(v.Players), "player"))
}

// eachNightGame visits the games in order, with a heading wherever the round or the title changes.
func eachNightGame(v view.Night, head func(string), visit func(label string, g view.Past)) {
	last := ""
	for _, g := range v.Games {
		heading, label := string(g.Game), fmt.Sprintf("Game %d", g.ID)
		if g.Round != 0 {
			heading, label = fmt.Sprintf("Round %d, %s", g.Round, g.Game), fmt.Sprintf("Table %d", g.Table)
		}
		if heading != last {
			head(heading)
		}
		visit(label, g)
		last = heading
	}
}
