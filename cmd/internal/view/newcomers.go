package view

import (
	"slices"

	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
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
	if err != nil {
		return nil, err
	}
	members = slices.DeleteFunc(members, func(m db.Member) bool { return isNew[m.ID] })
	known := make([]score.Name, len(members))
	for i, member := range members {
		known[i] = member.Name
	}
	type lookalike struct{ newcomer, known score.Player }
	var pairs []lookalike
	for _, player := range tx.Newcomers[:min(len(names), maxLookalikes)] {
		if near, ok := score.Lookalike(player.Name, known); ok {
			pairs = append(pairs, lookalike{player, members[slices.Index(known, near)].Player})
		}
	}
	// Two who have been in one game are two people.
	err = tx.Latest(db.Filter{}, func(g *league.Game) bool {
		pairs = slices.DeleteFunc(pairs, func(p lookalike) bool { return g.Seat(p.newcomer.ID) != nil && g.Seat(p.known.ID) != nil })
		return len(pairs) > 0
	})
	for _, p := range pairs {
		notes.Offer(score.Do("player merge", string(p.newcomer.Name), string(p.known.Name)),
			"%s is a new player, and close to %s. If they are one person", p.newcomer.Name, p.known.Name)
	}
	return names, err
}
