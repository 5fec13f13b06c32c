package db

import (
	"encoding/json"
	"slices"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/seating"
)

// A Night is the seating of a league's latest club night.
type Night struct {
	Date score.Date
	// Game is a kind or a title. It, Rules and Note are for every table.
	Game  score.Name
	Rules score.HouseRules
	Note  string
	// Size is the most at one table.
	Size        int
	ByStandings bool
	// Entrants are numbered by their places here. The first Present are still there.
	Entrants []Entrant
	Present  int
	// Played are the rounds that have been started, and Games those of the last.
	Played, Planned []seating.Round
	Games           []score.GameID
}

// An Entrant is one player of a night, or partners.
type Entrant struct {
	Side      score.Side `json:"-"`
	HeadStart score.Points
}

// A storedNight has its players by id, which a rename or a merge leaves good.
type storedNight struct {
	Night
	Sides [][]score.PlayerID
}

// Night reads a league's. One that has never been seated has no rounds.
func (tx *Tx) Night(id score.LeagueID) (Night, error) {
	var (
		plan   []byte
		stored storedNight
	)
	ok, err := found(tx.get("SELECT plan FROM nights WHERE league = ?", id).Scan(&plan))
	if !ok {
		return Night{}, err
	}
	if json.Unmarshal(plan, &stored) != nil || !stored.sound() {
		return Night{}, damaged("the seating of the latest night cannot be read")
	}
	for i, ids := range stored.Sides {
		if stored.Entrants[i].Side, err = tx.side(ids); err != nil {
			return Night{}, err
		}
	}
	return stored.Night, nil
}

func (n storedNight) sound() bool {
	unknown := func(entrant int) bool { return entrant < 0 || entrant >= len(n.Entrants) }
	return len(n.Sides) == len(n.Entrants) && n.Size > 0 && !unknown(n.Present-1) &&
		!slices.ContainsFunc(slices.Concat(n.Played, n.Planned), func(round seating.Round) bool {
			return len(round) == 0 || slices.ContainsFunc(slices.Concat(round...), unknown)
		})
}

// SaveNight makes a night the league's latest.
func (tx *Tx) SaveNight(id score.LeagueID, night Night) error {
	stored := storedNight{Night: night}
	for _, entrant := range night.Entrants {
		stored.Sides = append(stored.Sides, idsOf(entrant.Side))
	}
	plan, err := json.Marshal(stored)
	if err != nil {
		return err
	}
	return tx.exec("REPLACE INTO nights VALUES (?, ?)", id, string(plan))
}

// Roster is some entrants, by their numbers.
func (n *Night) Roster(entrants []int) score.Roster {
	roster := make(score.Roster, len(entrants))
	for i, entrant := range entrants {
		roster[i] = n.Entrants[entrant].Side
	}
	return roster
}

// Attend makes some entrants those who are present, and numbers them in that order.
func (n *Night) Attend(present []int) {
	order := slices.Clone(present)
	for entrant := range n.Entrants {
		if !slices.Contains(present, entrant) {
			order = append(order, entrant)
		}
	}
	entrants := make([]Entrant, len(order))
	for now, was := range order {
		entrants[now] = n.Entrants[was]
	}
	seating.Renumber(slices.Concat(n.Played, n.Planned), order)
	n.Entrants, n.Present = entrants, len(present)
}
