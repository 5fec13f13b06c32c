package exchange

import (
	"cmp"
	"slices"

	"github.com/colorama/colorama/db/exchange/internal/cell"
	"github.com/colorama/colorama/score"
)

// A loggedSeat is how a player or a team did. Its side has only those who are named.
type loggedSeat struct {
	Showing
	side Side
	team string
	// unread is set if its score is not a number.
	unread bool
}

func seatFor(p loggedPlayer) loggedSeat {
	s := loggedSeat{Showing: Showing{Placing: score.Placing{Place: p.rank}, Won: p.won}, team: p.team}
	if !cell.Blank(p.score) {
		total, err := cell.Sum(p.score)
		if s.unread = err != nil; !s.unread {
			s.Total = score.Some(total)
		}
	}
	return s
}

// inTeams gives each team one seat. If teammates did differently, or all are on
// one team, the teams are not sides, and everyone keeps their own seat.
func inTeams(seats []loggedSeat) (teams []loggedSeat) {
	for _, s := range seats {
		i := slices.IndexFunc(teams, func(t loggedSeat) bool { return t.team == s.team })
		if i < 0 || s.team == "" {
			teams = append(teams, s)
			continue
		}
		t := &teams[i]
		if t.Won != s.Won || clash(t.Total, s.Total) || clash(t.Place, s.Place) {
			return seats
		}
		t.side, t.unread = slices.Concat(t.side, s.side), t.unread || s.unread
		t.Total, t.Place = cmp.Or(t.Total, s.Total), cmp.Or(t.Place, s.Place)
	}
	if len(teams) < 2 {
		return seats
	}
	return teams
}

// clash reports whether two values are both given, and differ.
func clash[T comparable](a, b T) bool { return cmp.Or(a, b) != cmp.Or(b, a) }

// place gives a game its sides and their placings, or says why it has none.
func place(g *Game, seats []loggedSeat) (why string) {
	var (
		showings                    []Showing
		named, open, scored, unread int
	)
	for _, s := range seats {
		showings = append(showings, s.Showing)
		named += min(len(s.side), 1)
		if s.Won || s.Place != 0 {
			continue
		}
		if open++; s.unread {
			unread++
		} else if s.Total.Known {
			scored++
		}
	}
	places := Places(showings, g.Result.LowWins)
	switch {
	case named < 2:
		return WhyTooFew
	case open > 1 && unread > 0:
		return whyBadScore
	case open == len(seats) && scored < 2:
		return WhyNoResult
	case open == len(seats) && slices.Max(places) == 1:
		return WhyNobodyWon
	}
	// Anonymous players take their places, and then the rest close up.
	showings = showings[:0]
	for i, s := range seats {
		if len(s.side) > 0 {
			g.Sides, showings = append(g.Sides, s.side), append(showings, Showing{Placing: score.Placing{Total: s.Total, Place: places[i]}})
		}
	}
	if !slices.ContainsFunc(showings, func(s Showing) bool { return s.Place == 1 }) {
		return whyAnonymous
	}
	for i, place := range Places(showings, g.Result.LowWins) {
		g.Result.Placings = append(g.Result.Placings, score.Placing{Total: showings[i].Total, Place: place})
	}
	return ""
}
