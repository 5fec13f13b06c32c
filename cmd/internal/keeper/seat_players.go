package keeper

import (
	"slices"

	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/seating"
)

// present are the numbers of those who are still at the night.
func (n *clubNight) present() []int { return seating.InOrder(n.Present) }

// comeAndGo changes who is present. One who comes back is known to have met
// those that they did.
func (n *clubNight) comeAndGo(add, drop []string) error {
	present, before := n.present(), n.Roster(n.present())
	for _, name := range drop {
		seat, err := before.Find(name)
		if err != nil {
			return err
		}
		present = slices.DeleteFunc(present, func(entrant int) bool { return entrant == int(seat) })
	}
	for _, name := range add {
		side, err := gameOfTitle(n.Game).kind.Admit(name, n.tx.enrolDoubting)
		if err != nil {
			return err
		}
		entrant := slices.IndexFunc(n.Entrants, func(e db.Entrant) bool { return e.Side.Is(side) })
		if entrant < 0 {
			entrant, n.Entrants = len(n.Entrants), append(n.Entrants, db.Entrant{Side: side})
		}
		if slices.Contains(present, entrant) {
			n.tx.notes.Add("%s is in the night already.", side.Name())
		} else {
			present = append(present, entrant)
		}
	}
	if len(present) == 0 {
		return score.Illegal("That would leave nobody to seat.")
	}
	n.Attend(present)
	return nil
}

// checkAttendance refuses too many players, and one who is named twice.
func checkAttendance(sides score.Roster) error {
	everyone := sides.Everyone()
	if len(everyone) > seating.MaxPlayers {
		return score.Illegal("A night is for %d players at most, not %d.", seating.MaxPlayers, len(everyone))
	}
	for i, player := range everyone {
		if everyone[:i].Has(player) {
			return score.Unclear("%s is named twice.", player.Name).Try("Each player has one seat.")
		}
	}
	return nil
}
