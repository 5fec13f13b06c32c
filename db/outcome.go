package db

import (
	"fmt"
	"slices"
	"strings"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// An outcome is equal for games that placed the same players alike, in any seats.
type outcome string

// outcomeOf compares scores as our sheets write them.
func outcomeOf(seats []league.Seat) outcome {
	var placed []string
	for _, s := range seats {
		if s.Place != 0 {
			placed = append(placed, fmt.Sprint(s.Player, s.Place, s.Total.Known, s.Total.Value.Rounded()))
		}
	}
	slices.Sort(placed)
	return outcome(strings.Join(placed, ","))
}

func (im *importer) outcome(play *exchange.Play) outcome {
	seats := make([]league.Seat, len(play.Players))
	for i, name := range play.Players {
		seats[i].Placing = play.Result.Placings[i]
		if s := im.names.byKey[nameKey{playerName, name.Key()}]; s != nil {
			seats[i].Player = score.PlayerID(s.owner.id)
		}
	}
	return outcomeOf(seats)
}

// storedOutcome is that of our copy of a game, or empty if there is none.
func (im *importer) storedOutcome(uid score.UID) (outcome, error) {
	was, err := im.find(uid)
	if was == nil {
		return "", err
	}
	g, err := new(unpacker).unpack(was.summary)
	if err != nil {
		return "", err
	}
	return outcomeOf(g.Seats), nil
}
