package view

import (
	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/score"
)

// A Roll is everyone who is known, and what a command has just done to it.
type Roll struct {
	Players []Person `json:"players"`
	// Done says what was done, and leads up to the way back if there is one.
	Done  score.Advice `json:"-"`
	Notes Notes        `json:"notes,omitempty"`
}

// Remarks gives the notes. A Roll is not [Noted], since its JSON leaves them out when there are none.
func (r Roll) Remarks() Notes { return r.Notes }

// A Person is a player, and the other names that find them.
type Person struct {
	Name     score.Name   `json:"name"`
	Formerly []score.Name `json:"formerly,omitempty"`
	Retired  bool         `json:"retired"`
	Guest    bool         `json:"guest"`
}

// NewRoll lists the players.
func NewRoll(tx *db.Tx) (Roll, error) {
	members, err := tx.Players()
	v := Roll{Players: make([]Person, len(members))}
	for i, member := range members {
		v.Players[i] = Person{member.Name, member.Former, member.Retired, member.Guest}
	}
	return v, err
}
