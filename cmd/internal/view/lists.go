package view

import (
	"cmp"

	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/score"
)

// Players are everyone that some game knows.
type Players struct {
	Players []Member `json:"players"`
}

// A Member is a player, and the other names that find them.
type Member struct {
	Name     score.Name   `json:"name"`
	Formerly []score.Name `json:"formerly,omitempty"`
	Retired  bool         `json:"retired"`
}

// NewPlayers lists the players.
func NewPlayers(tx *db.Tx) (Players, error) {
	members, err := tx.Players()
	v := Players{make([]Member, len(members))}
	for i, member := range members {
		v.Players[i] = Member{member.Name, member.Former, member.Retired}
	}
	return v, err
}

// Leagues are all the leagues.
type Leagues struct {
	Leagues []League `json:"leagues"`
}

// A League is a league in brief.
type League struct {
	Name score.Name `json:"name"`
	// Games are those that count.
	Games   int  `json:"games"`
	Current bool `json:"current"`
}

// NewLeagues lists the leagues. The current one is that named, or else the default.
func NewLeagues(tx *db.Tx, current score.Name) (v Leagues, err error) {
	inUse, err := tx.League("")
	if err != nil {
		return v, err
	}
	leagues, err := tx.Leagues()
	for _, l := range leagues {
		table, err := tx.Standings(db.Filter{League: l.ID})
		if err != nil {
			return v, err
		}
		v.Leagues = append(v.Leagues, League{l.Name, table.Games, l.Name.Key() == cmp.Or(current, inUse.Name).Key()})
	}
	return v, err
}
