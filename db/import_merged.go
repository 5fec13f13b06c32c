package db

import (
	"slices"

	"github.com/google/uuid"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/score"
)

// maxRespellings bounds the search, in a game of many players who were each merged.
const maxRespellings = 64

// followMerges finds the plays that seem new only because a misspelt name has
// been put right in the sheet, and merged here.
func (id *identifier) followMerges() error {
	if len(id.ids) == 0 {
		return nil
	}
	taken := make(map[score.UID]bool, len(id.uids))
	for _, uid := range id.uids {
		taken[uid] = true
	}
	spare := map[uuid.UUID]map[outcome][]score.UID{}
	for i := range id.Plays {
		play := &id.Plays[i]
		if play.UID != "" || play.Label != "" || id.ids[id.uids[i]] != 0 {
			continue
		}
		for _, players := range id.respellings(play) {
			like := id.likeness(play, players)
			if spare[like] == nil {
				uids, here := id.series(like, 1)
				var err error
				if spare[like], err = id.unclaimed(uids[:here], taken); err != nil {
					return err
				}
			}
			if id.claim(i, spare[like], taken) {
				break
			}
		}
	}
	return nil
}

// respellings are the other origins that a play's players have had between them.
func (id *identifier) respellings(play *exchange.Play) [][]string {
	all := [][]string{id.origins(play)}
	for seat, name := range play.Players {
		s := id.names.byKey[nameKey{playerName, name.Key()}]
		if s == nil {
			return nil // a stranger has played no game here
		}
		sofar := all
		for _, other := range append([]*spelling{s.owner.spelling}, s.owner.former...) {
			for _, players := range sofar {
				if other.origin != s.origin && len(all) < maxRespellings {
					players = slices.Clone(players)
					players[seat] = other.origin
					all = append(all, players)
				}
			}
		}
	}
	return all[1:]
}
