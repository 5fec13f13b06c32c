package view

import (
	"slices"

	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/score"
)

// maxLookalikes bounds the new players who are compared with every known one.
const maxLookalikes = 50

// Newcomers names the players that a transaction has brought in, and notes each
// who may be a known player misspelt.
func Newcomers(tx *db.Tx, notes *Notes) (names []score.Name, err error) {
	if len(tx.Newcomers) == 0 {
		return nil, nil
	}
	isNew := map[score.PlayerID]bool{}
	for _, player := range tx.Newcomers {
		names, isNew[player.ID] = append(names, player.Name), true
	}
	members, err := tx.Players()
	var known []score.Name
	for _, member := range members {
		if !isNew[member.ID] {
			known = append(known, member.Name)
		}
	}
	for _, name := range names[:min(len(names), maxLookalikes)] {
		if near, ok := score.Closest(string(name), known); ok {
			notes.Add("%s is a new player, and close to %s. If they are one person, take this back, or type: player merge %s %s",
				name, near, name.Typed(), near.Typed())
		}
	}
	return names, err
}

// A Receipt says what an import did.
type Receipt struct {
	// Imported counts the games added and updated, and Skipped all the others.
	Imported int `json:"imported"`
	Skipped  int `json:"skipped"`
	Updated  int `json:"updated"`
	// Present counts the games skipped for being here already, and Skips the rest.
	Present    int          `json:"present"`
	Skips      []Skip       `json:"skips"`
	NewPlayers []score.Name `json:"newPlayers"`
	NewLeagues []score.Name `json:"newLeagues"`
	DryRun     bool         `json:"dryRun,omitempty"`
	Notes      Notes        `json:"notes"`
}

// A Skip is the games that an import left out for one reason.
type Skip struct {
	Why   string   `json:"why"`
	Games []string `json:"games"`
}

// NewReceipt presents an import, in the transaction that made it.
func NewReceipt(tx *db.Tx, r db.Receipt) (Receipt, error) {
	v := Receipt{
		Imported: r.Added + r.Updated, Skipped: r.Present + len(r.Skipped), Updated: r.Updated, Present: r.Present,
		Skips: []Skip{}, NewLeagues: append([]score.Name{}, r.Leagues...),
	}
	v.Notes.Say(r.Notes...)
	for _, skip := range r.Skipped {
		i := slices.IndexFunc(v.Skips, func(s Skip) bool { return s.Why == skip.Why })
		if i < 0 {
			i, v.Skips = len(v.Skips), append(v.Skips, Skip{Why: skip.Why})
		}
		v.Skips[i].Games = append(v.Skips[i].Games, skip.What)
	}
	players, err := Newcomers(tx, &v.Notes)
	v.NewPlayers = append([]score.Name{}, players...)
	return v, err
}
