package text

import (
	"math"
	"slices"
	"strings"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

const (
	barRoom = 20
	star    = "★"
	blank   = "·"
	// otherRows is the most rows of an answer that are not a player's.
	otherRows = 10
)

// sheet prints a row for each seat in order, what lies on the table, and who is
// next. The hands that do not fit are left out or, if whole is set, printed above.
func (s *Screen) sheet(g view.Game, whole bool) {
	l := s.layout(g)
	who := names("", g.Players, func(p view.Player) score.Name { return p.Name }).dressed(func(row int, name string) string {
		if g.Leads(g.Players[row]) {
			return s.paint(gold, star+" "+name)
		}
		return margin + name
	})
	totals := right(l.total, g.Players, func(p view.Player) string { return s.paint(bold, known(p.Total, score.Total.String, "")) })
	places := left("", g.Players, func(p view.Player) string { return place(g, p) })
	hands := g.Hands()
	if l.byTurns {
		hands = 0
	}
	columns := []column{who, totals, places}
	if hands > 0 && room(who.within(s.leastNames()), s.hand(g, hands), totals, places) <= s.Width {
		columns, hands = slices.Insert(columns, 1, s.hand(g, hands)), hands-1
	}
	addHands := func() {
		for ; hands > 0 && room(columns...)+gutter+room(s.hand(g, hands)) <= s.Width; hands-- {
			columns = slices.Insert(columns, 1, s.hand(g, hands))
		}
	}
	if whole { // the hands come before the bars, which could push some into a second block
		addHands()
	}
	columns = s.fit(append(columns, l.beside(s.Width-room(columns...)-gutter)...))
	addHands()
	if whole && hands > 0 {
		earlier := []column{who}
		for n := range hands {
			earlier = append(earlier, s.hand(g, n+1))
		}
		s.columns(earlier...)
		s.Gap()
	}
	if !whole && len(g.Players) > s.Height-otherRows {
		columns = s.halves(who, totals)
	}
	if s.block(columns); l.below != nil && (whole || g.Status == score.Open) {
		l.below()
	}
	s.verdict(g)
}

// halves puts the totals of many players in two lists, side by side.
func (s *Screen) halves(who, totals column) []column {
	who = who.within((s.Width-gutter)/2 - gutter - room(totals))
	columns, half := []column{who, totals, who, totals}, (len(who.cells)+1)/2
	for i := range 2 {
		columns[i].cells, columns[i+2].cells = columns[i].cells[:half], append(slices.Clone(columns[i].cells[half:]), "")[:half]
	}
	return columns
}

func place(g view.Game, p view.Player) string {
	switch {
	case p.Gone && !p.Place.Known:
		return "left"
	case p.Gone && g.Status == score.Open: // so that nobody types a word for their seat
		return view.Ordinal(p.Place.Value) + " left"
	case !slices.ContainsFunc(g.Players, g.Leads): // everyone is level
		return ""
	}
	return known(p.Place, view.Ordinal, "")
}

// hand is the column of one hand, counted from 1.
func (s *Screen) hand(g view.Game, n int) column {
	return right(number(n), g.Players, func(p view.Player) string {
		points := p.Scores[n-1]
		if points.Value < 0 {
			return s.paint(red, number(points.Value))
		}
		return known(points, number, blank)
	})
}

// bars draws the race to the goal.
func (s *Screen) bars(g view.Game, length int) column {
	length = min(length, barRoom)
	return left("", g.Players, func(p view.Player) string {
		if !p.Total.Known || !p.Place.Known || g.Goal == 0 && (g.LowWins || g.Hands() == 0 && g.Status == score.Open) {
			return ""
		}
		st := cyan
		if g.Leads(p) {
			st = yellow
		}
		full := int(math.Ceil(g.Progress(p) * float64(length-1)))
		if g.Progress(p) == 1 {
			full = length
		}
		bar := s.paint(st, strings.Repeat("█", full))
		if g.Goal > 0 {
			bar += s.paint(dim, strings.Repeat(blank, length-full))
		}
		return bar
	}).ifRoom()
}

func (s *Screen) verdict(g view.Game) {
	switch {
	case g.Status == score.Finished:
		s.hang("", gold, g.Verdict())
	case s.layout(g).midHand:
		s.Say("%s dealt, and the %s is under way.", g.Next.Value, g.Hand)
	default:
		s.Say("%s", g.Verdict())
	}
}
