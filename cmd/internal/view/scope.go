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

// Describe names the games: "home, colorama, since 2027-01-01".
func (s Scope) Describe() string {
	text := "all leagues"
	if s.League.Known {
		text = string(s.League.Value)
	}
	if s.Game != "" {
		text += fmt.Sprintf(", %s", s.Game)
	}
	if s.Filter.Since != 0 {
		text += fmt.Sprintf(", since %s", s.Filter.Since)
	}
	if s.Filter.Until != 0 {
		text += fmt.Sprintf(", until %s", s.Filter.Until)
	}
	return text
}
