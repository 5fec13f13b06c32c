package keeper

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// outcomeWords say how a game came out. Typed among names, they are not new players.
var outcomeWords = strings.Fields(`beat beats beaten defeats defeated loses lost lose to by with over
	draw draws drawn ties tied wins winner loser vs vs. v. versus against + &`)

// enrol is the keeper's [score.Directory].
func (tx *leagueTx) enrol(name score.Name) (score.Side, error) {
	if known, err := tx.Knows(name); err != nil {
		return nil, err
	} else if known {
		return tx.Enrol(name)
	}
	for _, partner := range name.Partners() {
		sum := partner != name && score.IsNumber(string(partner)) // as in Kim+5
		if !sum && !slices.Contains(outcomeWords, partner.Key()) {
			continue
		}
		if known, err := tx.Knows(partner); err != nil || !known {
			return nil, cmp.Or(err, notAName(partner))
		}
	}
	return tx.Enrol(name)
}

func notAName(word score.Name) error {
	return score.Unclear("%q does not look like a player's name.", word).
		Try("Give only the players: partners as Ann+Cy, and a result in finishing order or by its scores, equal for a draw.").
		Offer("If it is a name", score.Do("player add", string(word)))
}

// enrolDoubting is enrol for the players of a new game, who may be a slip for others.
func (tx *leagueTx) enrolDoubting(name score.Name) (score.Side, error) {
	side, err := tx.enrol(name)
	if err != nil {
		return nil, err
	}
	typed := name.Partners()
	if len(side) == 1 {
		typed = []score.Name{name}
	}
	for i, player := range side {
		if err := tx.doubtName(typed[i], player); err != nil {
			return nil, err
		}
	}
	return side, nil
}

// doubtName doubts a former name, and a new one that is the start of a known one.
func (tx *leagueTx) doubtName(typed score.Name, player score.Player) error {
	if typed.Key() != player.Name.Key() {
		tx.doubt(slip{
			reason: fmt.Sprintf("%s is a former name of %s.", typed, player.Name), question: fmt.Sprintf("Is this %s?", player.Name),
			instead: score.Advice{Text: "For somebody new of that name, first type", Action: score.Do("player add", string(typed))},
		})
		return nil
	}
	if known, err := tx.Knows(typed); known || err != nil {
		return err
	}
	members, err := tx.Players()
	var longer []score.Name
	for _, member := range members {
		if strings.HasPrefix(member.Name.Key(), typed.Key()) && len(longer) < 5 {
			longer = append(longer, member.Name)
		}
	}
	if longer != nil {
		tx.doubt(slip{
			reason:   fmt.Sprintf("%s is a new name, and the start of %s.", typed, score.List(longer, "and")),
			question: fmt.Sprintf("Is %s a new player?", typed),
			instead:  score.Advice{Text: "Type the names in full."},
		})
	}
	return err
}

// doubtBusy doubts those of a new game's players who are playing at another
// table. A whole table may move on to another game, but its result would leave
// its own game open.
func (tx *leagueTx) doubtBusy(players score.Roster, setup score.Setup) error {
	open, err := tx.UnderWay(tx.league)
	if err != nil {
		return err
	}
	everyone := players.Everyone()
	for _, s := range open {
		busy := slices.DeleteFunc(slices.Clone(everyone), func(p score.Player) bool { return s.Seat(p.ID) == nil })
		movesOn := len(busy) == len(s.Seats) && setup.Result == nil
		if len(busy) == 0 || movesOn || setup.Date != tx.today() && setup.Date != s.Date {
			continue
		}
		if busy, err = tx.stillAt(s, busy); err != nil {
			return err
		}
		if len(busy) > 0 {
			tx.doubt(slip{
				reason:   fmt.Sprintf("Game %d is still being played by %s.", s.ID, score.List(busy.Names(), "and")),
				question: "Go ahead all the same?",
			})
		}
	}
	return nil
}

// stillAt keeps the players who have neither left a game nor sat down elsewhere since.
func (tx *leagueTx) stillAt(s db.Sitting, players score.Side) (score.Side, error) {
	later, err := tx.TouchedSince(tx.league, s)
	if err != nil {
		return nil, err
	}
	g, err := tx.Game(s.ID)
	if score.IsRefusal(err) {
		return nil, nil // it will not replay, so nobody can be playing it
	} else if err != nil {
		return nil, err
	}
	playing := inPlay(g)
	return slices.DeleteFunc(players, func(p score.Player) bool {
		return !playing.Has(p) || slices.ContainsFunc(later, func(other db.Sitting) bool { return other.Seat(p.ID) != nil })
	}), nil
}

// inPlay is everyone who has not left a game that we referee.
func inPlay(g *score.Game) (everyone score.Side) {
	for _, seat := range g.Sheet.Playing() {
		everyone = append(everyone, g.Players[seat]...)
	}
	return everyone
}

// seatsAll reports whether some players include everyone in some seats.
func seatsAll(players score.Roster, seats []league.Seat) bool {
	everyone := players.Everyone()
	return !slices.ContainsFunc(seats, func(seat league.Seat) bool { return !everyone.Has(score.Player{ID: seat.Player}) })
}
