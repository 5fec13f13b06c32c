package db

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// Unmerged says what taking a merge back did.
type Unmerged struct {
	From, Into score.Player
	// Games counts those that went back.
	Games int
}

// Unmerge takes back the merge that made a name a former one. Games recorded
// since then stay with the player that it was merged into.
func (tx *Tx) Unmerge(name score.Name) (Unmerged, error) {
	into, err := tx.Player(name)
	if err != nil {
		return Unmerged{}, err
	}
	heir := tx.names.byID[nameID(into.ID)].owner
	m, err := tx.mergeOf(heir, name)
	if err != nil {
		return Unmerged{}, err
	}
	n, err := tx.part(heir, m)
	if err != nil {
		return Unmerged{}, err
	}
	if err := tx.handBack(heir, n); err != nil {
		return Unmerged{}, err
	}
	n.retiredAt, n.retiredOn, n.guest, n.added = min(m.From.RetiredAt, n.games), m.From.RetiredOn, m.From.Guest, n.games == 0
	if heir.added = heir.added || heir.games == 0; !heir.retired() {
		heir.retiredAt, heir.retiredOn = min(m.Into.RetiredAt, heir.games), m.Into.RetiredOn
	}
	return Unmerged{n.player(), heir.player(), n.games}, cmp.Or(tx.exec("DELETE FROM merges WHERE id = ?", m.id), tx.rankAgain())
}

// mergeOf finds the merge that brought a player one of their names.
func (tx *Tx) mergeOf(heir *named, name score.Name) (*merge, error) {
	var merges []*merge
	if err := tx.each(func(r row) error {
		var (
			m      merge
			player nameID
			before []byte
		)
		if err := r.Scan(&m.id, &player, &before); err != nil {
			return err
		}
		if m.player = tx.names.byID[player]; json.Unmarshal(before, &m) != nil || len(m.Keys) == 0 {
			return damaged("the record of a merge cannot be read")
		}
		// One whose name has since been given to a new player can no longer be taken back.
		if s := tx.names.byKey[nameKey{playerName, m.Keys[0]}]; s != nil && s.owner == heir && m.player != nil && m.player != heir.spelling {
			merges = append(merges, &m)
		}
		return nil
	}, "SELECT m.id, player, before FROM merges m JOIN names n ON n.id = player WHERE owner = ? ORDER BY m.id", heir.id); err != nil {
		return nil, err
	}
	// If there was a chain of merges, the earliest is the name's own.
	if i := slices.IndexFunc(merges, func(m *merge) bool { return slices.Contains(m.Keys, name.Key()) }); i >= 0 {
		return merges[i], nil
	}
	refusal := score.Illegal("%s was not merged into another player.", name)
	for _, m := range merges {
		merged := string(tx.names.byKey[nameKey{playerName, m.Keys[0]}].name)
		refusal = refusal.Offer("To take back the merge of "+merged+" into "+string(heir.name), score.Do("player unmerge", merged))
	}
	if len(merges) == 0 && name.Key() != heir.key {
		refusal = refusal.Offer("It is a former name of "+string(heir.name)+". To give it to a new player", score.Do("player add", string(name)))
	}
	return nil, refusal
}

// part takes a merged player's names from the heir, and makes them a player again.
func (tx *Tx) part(heir *named, m *merge) (*named, error) {
	// A rename since the merge may have moved the name to another row.
	if err := tx.trade(m.player, tx.names.byKey[nameKey{playerName, m.Keys[0]}]); err != nil {
		return nil, err
	}
	n := &named{spelling: m.player, kind: playerName, respelt: true}
	for _, s := range tx.otherRows(heir) {
		if s == m.player {
			s.owner = n
		} else if slices.Contains(m.Keys, s.key) {
			s.moveTo(n)
		}
	}
	heir.former = slices.DeleteFunc(heir.former, func(s *spelling) bool { return s.owner == n })
	// If an import brought the name, taking that back must not remove a player.
	return n, tx.exec("UPDATE names SET import = 0 WHERE id = ?", n.id)
}

// handBack derives again those of the heir's games whose logs now name another player.
func (tx *Tx) handBack(heir, n *named) error {
	var ids []score.GameID
	if err := tx.Scan(Filter{Player: score.PlayerID(heir.id)}, func(g *league.Game) error {
		ids = append(ids, g.ID)
		return nil
	}); err != nil {
		return err
	}
	for _, id := range ids {
		g, err := tx.Game(id)
		if score.IsRefusal(err) {
			continue // it will not replay, and keeps its stored result
		}
		if err != nil {
			return err
		}
		if !slices.ContainsFunc(slices.Concat(g.Players...), n.player().Is) {
			continue
		}
		was, err := tx.stored(id)
		if err == nil {
			err = tx.put(g, was)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
