package db

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// A merge is what it takes to part two players again. The logs need nothing:
// they keep the id that each player had at the time.
type merge struct {
	id int64
	// player is the row that the merged player's games refer to.
	player *spelling
	// Keys are the merged player's names, beginning with the one then in use.
	Keys []string `json:"keys"`
	// From and Into are the state of the two.
	From, Into membership
}

// A membership is the part of a player's state that is not derived from games.
type membership struct {
	RetiredAt int
	RetiredOn int64
	Guest     bool
}

func (n *named) membership() membership { return membership{n.retiredAt, n.retiredOn, n.guest} }

// Merge makes from a former name of into, who takes over their games.
func (tx *Tx) Merge(from, into score.Player) error {
	if from.Is(into) {
		return score.Illegal("%s and %s are one player already.", from.Name, into.Name).Offer("To see who is known", score.Do("player list"))
	}
	if err := tx.handOver(from, into); err != nil {
		return err
	}
	old, oldErr := tx.byID(nameID(from.ID))
	heir, heirErr := tx.byID(nameID(into.ID))
	if err := cmp.Or(oldErr, heirErr); err != nil {
		return err
	}
	m := merge{Keys: []string{old.key}, From: old.membership(), Into: heir.membership()}
	for _, s := range tx.otherRows(old) {
		m.Keys = append(m.Keys, s.key)
	}
	before, err := json.Marshal(m)
	if err != nil {
		return err
	}
	tx.absorb(heir, old)
	return cmp.Or(tx.exec("INSERT INTO merges (player, before) VALUES (?, ?)", from.ID, string(before)), tx.rankAgain())
}

// handOver puts one player in another's place in every stored result.
func (tx *Tx) handOver(from, into score.Player) error {
	var moved []league.Game
	if err := tx.Scan(Filter{Player: from.ID}, func(g *league.Game) error {
		if g.Seat(into.ID) != nil {
			return score.Illegal("%s and %s both played in game %d, so they are two people.", from.Name, into.Name, g.ID).
				Offer("To see it", score.Do("show").On(g.ID))
		}
		moved = append(moved, g.Clone())
		return nil
	}); err != nil {
		return err
	}
	for _, g := range moved {
		g.Seat(from.ID).Player = into.ID
		if err := tx.exec("UPDATE games SET summary = ? WHERE id = ?", pack(&g), g.ID); err != nil {
			return err
		}
		tx.leagueChanged(g.League)
	}
	return tx.exec("UPDATE placings SET player = ? WHERE player = ?", into.ID, from.ID)
}

// otherRows lists n's former names, and its rows whose names have been freed.
func (tx *Tx) otherRows(n *named) (rows []*spelling) {
	for _, id := range slices.Sorted(maps.Keys(tx.names.byID)) {
		if s := tx.names.byID[id]; s.owner == n && s != n.spelling {
			rows = append(rows, s)
		}
	}
	return rows
}

// absorb makes every name of other a former name of n.
func (tx *Tx) absorb(n, other *named) {
	for _, s := range append(tx.otherRows(other), other.spelling) {
		s.moveTo(n)
	}
	both := nameState{games: n.games + other.games, added: n.added || other.added, guest: n.guest}
	if n.retired() && (other.retired() || other.games == 0) {
		both.retiredAt, both.retiredOn = both.games, max(n.retiredOn, other.retiredOn)
	}
	n.nameState, n.respelt = both, true
}
