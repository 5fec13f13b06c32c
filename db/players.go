package db

import (
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// A Member is a player that some game knows.
type Member struct {
	score.Player
	Retired bool
}

func (n *named) player() score.Player {
	player := score.Player{ID: score.PlayerID(n.id), Name: n.name}
	for _, s := range n.former {
		player.Former = append(player.Former, s.name)
	}
	return player
}

// Enrol finds or makes the players of a side. Ann+Cy is two of them, unless a
// known player has that very name. It is a [score.Directory].
func (tx *Tx) Enrol(name score.Name) (score.Side, error) {
	names := name.Partners()
	if len(names) > 1 {
		known, err := tx.Knows(name)
		if err != nil {
			return nil, err
		}
		if known {
			names = []score.Name{name}
		}
	}
	side := make(score.Side, len(names))
	for i, name := range names {
		var err error
		if side[i], err = tx.EnrolPlayer(name); err != nil {
			return nil, err
		}
	}
	return side, nil
}

// EnrolPlayer finds the player with just this name, or makes one.
func (tx *Tx) EnrolPlayer(name score.Name) (score.Player, error) {
	s, err := tx.intern(playerName, name)
	if err != nil {
		return score.Player{}, err
	}
	return s.owner.player(), nil
}

// Knows reports whether some game has a player with this name, or former name.
func (tx *Tx) Knows(name score.Name) (bool, error) {
	s, err := tx.lookUp(playerName, name)
	return s != nil && s.owner.games > 0, err
}

// Player finds a player by a name or a former one.
func (tx *Tx) Player(name score.Name) (Member, error) {
	switch known, err := tx.Knows(name); {
	case err != nil:
		return Member{}, err
	case !known:
		return Member{}, tx.unknown(playerName, name, "Type player list to see who is known.")
	}
	n := tx.names.byKey[nameKey{playerName, name.Key()}].owner
	return Member{n.player(), n.retired()}, nil
}

// Players lists every player, in order of name.
func (tx *Tx) Players() ([]Member, error) {
	all, err := tx.all(playerName)
	var members []Member
	for _, n := range all {
		if n.games > 0 {
			members = append(members, Member{n.player(), n.retired()})
		}
	}
	return members, err
}

// RenamePlayer gives a player a new name. The old one still finds them.
func (tx *Tx) RenamePlayer(player score.Player, name score.Name) error {
	n, err := tx.byID(nameID(player.ID))
	if err != nil {
		return err
	}
	switch s, err := tx.lookUp(playerName, name); {
	case err != nil:
		return err
	case s != nil && s.owner != n && s.owner.games == 0:
		n.absorb(s.owner) // a name that only hidden games knew is free
	case s != nil && s.owner != n:
		return score.Illegal("The name %s belongs to %s.", name, s.owner.name).
			Try("If they are one person: player merge %s %s", n.name.Typed(), s.owner.name.Typed())
	}
	return tx.rename(n, name)
}

// Retire takes a player out of the standings until they play again.
func (tx *Tx) Retire(player score.Player) error {
	n, err := tx.byID(nameID(player.ID))
	if err == nil {
		n.retiredAt = n.games
	}
	return err
}

// Merge makes from a former name of into, who takes over their games.
func (tx *Tx) Merge(from, into score.Player) error {
	if from.Is(into) {
		return score.Illegal("%s and %s are one player already.", from.Name, into.Name).Try("Type player list to see who is known.")
	}
	var moved []league.Game
	err := tx.Scan(Filter{Player: from.ID}, func(g *league.Game) error {
		if g.Seat(into.ID) != nil {
			return score.Illegal("%s and %s both played in game %d, so they are two people.", from.Name, into.Name, g.ID).
				Try("Type show --id %d to see it.", g.ID)
		}
		moved = append(moved, g.Clone())
		return nil
	})
	if err != nil {
		return err
	}
	for _, g := range moved {
		g.Seat(from.ID).Player = into.ID
		if err := tx.exec("UPDATE games SET summary = ? WHERE id = ?", pack(&g), g.ID); err != nil {
			return err
		}
		tx.stale[g.League] = position{}
	}
	old, err := tx.byID(nameID(from.ID))
	if err != nil {
		return err
	}
	heir, err := tx.byID(nameID(into.ID))
	if err != nil {
		return err
	}
	heir.absorb(old)
	return nil
}

// absorb makes every name of other a former name of n.
func (n *named) absorb(other *named) {
	for _, s := range append(other.former, other.spelling) {
		s.owner, n.former = n, append(n.former, s)
	}
	both := nameCounts{games: n.games + other.games}
	if n.retired() && (other.retired() || other.games == 0) {
		both.retiredAt = both.games
	}
	n.nameCounts, n.respelt = both, true
}

// Names gives the names behind the ids in the league's figures.
type Names struct{ byID map[nameID]*spelling }

// Names loads every name. The result may outlive the transaction.
func (tx *Tx) Names() (Names, error) { return Names{tx.names.byID}, tx.fetchAllNames() }

func (n Names) name(id nameID) score.Name {
	if s := n.byID[id]; s != nil {
		return s.owner.name
	}
	return "?" // only in a damaged file, which verify reports
}

// Player is a player's name.
func (n Names) Player(id score.PlayerID) score.Name { return n.name(nameID(id)) }

// Title is a game's name in the league.
func (n Names) Title(id league.TitleID) score.Name { return n.name(nameID(id)) }

// League is a league's name.
func (n Names) League(id score.LeagueID) score.Name { return n.name(nameID(id)) }

// Retired reports whether a player has left the standings.
func (n Names) Retired(id score.PlayerID) bool {
	s := n.byID[nameID(id)]
	return s != nil && s.owner.retired()
}
