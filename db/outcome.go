package db

import (
	"cmp"
	"slices"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// An outcome is equal for games that placed the same players alike, in any seats.
type outcome string

// outcomeOf compares scores as our sheets write them. It reorders the seats.
func outcomeOf(seats []league.Seat) outcome {
	slices.SortFunc(seats, func(a, b league.Seat) int { return cmp.Compare(a.Player, b.Player) })
	p := make(packer, 0, 16*len(seats))
	for _, s := range seats {
		if s.Place != 0 {
			p.put(int64(s.Player), int64(s.Place), flagIf(s.Total.Known, 1))
			p.putFloat(float64(s.Total.Value.Rounded()))
		}
	}
	return outcome(p)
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
