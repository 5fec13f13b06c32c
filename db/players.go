package db

import (
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// A Member is a player who is in some game, or was added by name.
type Member struct {
	score.Player
	Retired, Guest bool
}

func (n *named) member() Member { return Member{n.player(), n.retired(), n.guest} }

func (n *named) player() score.Player {
	player := score.Player{ID: score.PlayerID(n.id), Name: n.name}
	for _, s := range n.former {
		player.Former = append(player.Former, s.name)
	}
	return player
}

// playerByID finds a player as they are today, after any rename or merge.
func (tx *Tx) playerByID(id score.PlayerID) (score.Player, error) {
	n, err := tx.byID(nameID(id))
	if err != nil {
		return score.Player{}, err
	}
	return n.player(), nil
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
		if side[i], err = tx.enrolPlayer(name); err != nil {
			return nil, err
		}
	}
	return side, nil
}

// enrolPlayer finds the player with just this name, or makes one.
func (tx *Tx) enrolPlayer(name score.Name) (score.Player, error) {
	s, err := tx.intern(playerName, name)
	if err != nil {
		return score.Player{}, err
	}
	return s.owner.player(), nil
}

// Knows reports whether there is a member with this name, or former name.
func (tx *Tx) Knows(name score.Name) (bool, error) {
	s, err := tx.lookUp(playerName, name)
	return s != nil && s.owner.isKnown(), err
}

// Player finds a player by a name or a former one.
func (tx *Tx) Player(name score.Name) (Member, error) {
	switch known, err := tx.Knows(name); {
	case err != nil:
		return Member{}, err
	case !known:
		return Member{}, tx.notFound(playerName, name)
	}
	return tx.names.byKey[nameKey{playerName, name.Key()}].owner.member(), nil
}

// Players lists every player, in order of name.
func (tx *Tx) Players() ([]Member, error) {
	all, err := tx.all(playerName)
	var members []Member
	for _, n := range all {
		if n.isKnown() {
			members = append(members, n.member())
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
	case s != nil && s.owner != n && !s.owner.isKnown():
		tx.absorb(n, s.owner) // a name that only hidden games knew is free
	case s != nil && s.owner != n:
		return tx.nameTaken(name, n, s.owner)
	}
	return tx.rename(n, name)
}

// nameTaken refuses to give n another's name, and offers a merge if they never met.
func (tx *Tx) nameTaken(name score.Name, n, other *named) error {
	refusal := score.Illegal("The name %s belongs to %s.", name, other.name)
	met := false
	if err := tx.Latest(Filter{Player: score.PlayerID(n.id)}, func(g *league.Game) bool {
		met = g.Seat(score.PlayerID(other.id)) != nil
		return !met
	}); err != nil {
		return err
	}
	if met {
		return refusal.Try("They have played together, so choose another.")
	}
	return refusal.Offer("If they are one person", score.Do("player merge", string(n.name), string(other.name)))
}

// AddPlayer makes a player, or finds the one who has the name now, and makes them
// a guest or a full member. A former name of someone else's is freed for them.
func (tx *Tx) AddPlayer(name score.Name, guest bool) error {
	s, err := tx.lookUp(playerName, name)
	if err == nil && s != nil && s != s.owner.spelling {
		err = tx.free(s)
	}
	if err == nil {
		s, err = tx.intern(playerName, name)
	}
	if err == nil {
		s.owner.nameState = nameState{games: s.owner.games, added: true, guest: guest}
	}
	return err
}

// Retire takes a player out of the standings until they play again.
func (tx *Tx) Retire(player score.Player) error {
	n, err := tx.byID(nameID(player.ID))
	if err == nil {
		n.retire(tx.Now)
	}
	return err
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

// Guest reports whether a player is left out of the standings as a guest.
func (n Names) Guest(id score.PlayerID) bool {
	s := n.byID[nameID(id)]
	return s != nil && s.owner.guest
}
