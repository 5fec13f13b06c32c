package view

import (
	"fmt"

	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/score"
)

// A Scope is the games that some figures are over.
type Scope struct {
	// League is absent for all leagues together.
	League score.Maybe[score.Name] `json:"league"`
	Game   score.Name              `json:"game,omitempty"`
	Filter db.Filter               `json:"-"`
}

// WholeLeague is every game of one league.
func WholeLeague(l score.League) Scope {
	return Scope{League: score.Some(l.Name), Filter: db.Filter{League: l.ID}}
}

// Narrowed reports whether the scope leaves out some of its league's games.
func (s Scope) Narrowed() bool { return s.Filter != db.Filter{League: s.Filter.League} }

// Describe names the games: "home, colorama, since 2027-01-01".
func (s Scope) Describe() string {
	text := "all leagues"
	if s.League.Known {
		text = string(s.League.Value)
	}
	if s.Game != "" {
		text += fmt.Sprintf(", %s", s.Game)
	}
	if period := s.Period(); period != "" {
		text += ", " + period
	}
	return text
}

// Period says which dates the games are from, unless they are from any.
func (s Scope) Period() string {
	switch since, until := s.Filter.Since, s.Filter.Until; {
	case since == 0 && until == 0:
		return ""
	case since == until:
		return fmt.Sprintf("on %s", since)
	case until == 0:
		return fmt.Sprintf("since %s", since)
	case since == 0:
		return fmt.Sprintf("until %s", until)
	default:
		return fmt.Sprintf("since %s, until %s", since, until)
	}
}
