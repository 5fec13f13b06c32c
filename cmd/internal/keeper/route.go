package keeper

import (
	"context"
	"slices"

	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// Target finds the open game that an entry would go to, or nil.
func (c Client) Target(ctx context.Context, words []string) (*score.Game, error) {
	games, err := read(ctx, c, func(tx *leagueTx) ([]*score.Game, error) { return tx.candidates(words) })
	if i := slices.IndexFunc(games, isOpen); i >= 0 {
		return games[i], err
	}
	return nil, err
}

func isOpen(g *score.Game) bool { return g.Status() == score.Open }

// candidates lists the games that an entry may be for, in the order to try
// them. With none, no game is under way.
func (tx *leagueTx) candidates(words []string) ([]*score.Game, error) {
	current, err := tx.current()
	if err != nil || current == nil {
		return nil, err
	}
	if tx.client.Game != 0 {
		return []*score.Game{current}, nil
	}
	open := current.Status() == score.Open
	sittings, err := tx.UnderWay(tx.league)
	if err != nil {
		return nil, err
	}
	recent := slices.ContainsFunc(sittings, func(s db.Sitting) bool { return s.ID == current.ID })
	rival, err := tx.rival(current, sittings, words)
	switch {
	case err != nil:
		return nil, err
	case open && rival != nil:
		return []*score.Game{rival, current}, nil
	case open:
		if !recent && current.Setup.League == tx.league {
			tx.notes.Add("This went to game %d, left open on %s. If it was meant for a new game, type undo and then new.", current.ID, current.Setup.Date)
		}
		return []*score.Game{current}, nil
	}
	var games []*score.Game
	// A game just finished takes a correction, and asks for new otherwise.
	sitting, err := tx.Sitting(current.ID)
	if sitting.Status == score.Finished && sitting.Recent {
		games = append(games, current)
	}
	if rival != nil {
		games = append(games, rival)
	}
	return games, err
}

// rival is the game under way whose players some words name best, if that is
// better than they name the current game's. A tie goes to an open game.
func (tx *leagueTx) rival(current *score.Game, sittings []db.Sitting, words []string) (rival *score.Game, err error) {
	open := current.Status() == score.Open
	table := tx.prompt()
	sittings = slices.DeleteFunc(sittings, func(s db.Sitting) bool {
		return open && (seatsAll(current, s.Seats) || table.game == current.ID && !slices.Contains(table.former, s.ID))
	})
	if len(sittings) == 0 {
		return nil, nil
	}
	least := current.Affinity(words)
	// Words that name nobody are for another game only if no other could be meant.
	if open || least == 0 && (len(sittings) > 1 || table.game != 0) {
		least++
	}
	for _, s := range sittings {
		g, err := tx.Game(s.ID)
		if err != nil {
			return nil, err
		}
		if affinity := g.Affinity(words); affinity >= least {
			rival, least = g, affinity+1
		}
	}
	return rival, nil
}

// seatsAll reports whether a game has every one of some players.
func seatsAll(g *score.Game, seats []league.Seat) bool {
	return !slices.ContainsFunc(seats, func(seat league.Seat) bool {
		return !slices.ContainsFunc(slices.Concat(g.Players...), func(player score.Player) bool { return player.ID == seat.Player })
	})
}
