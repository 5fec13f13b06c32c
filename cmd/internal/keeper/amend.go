package keeper

import (
	"context"
	"slices"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

// Amend rewrites the entry numbered n.
func (c Client) Amend(ctx context.Context, n string, words []string) (view.Update, error) {
	return c.AmendWinner(ctx, n, words, "")
}

// AmendWinner is Amend for a result, which may also be given a stated winner.
func (c Client) AmendWinner(ctx context.Context, n string, words []string, winner string) (view.Update, error) {
	return c.change(ctx, onEntry(n, func(ch *change, g *score.Game, i int) (err error) {
		ch.did("Before, %s", quote(g.Entries[i]))
		switch {
		case g.Kind == nil:
			err = ch.amendResult(g, words, winner)
		case winner != "":
			err = score.Unclear("Game %d is won by its totals.", g.ID).Try("--winner is for a result.")
		default:
			err = g.Amend(i, words, ch.enrol)
		}
		if err == nil {
			ch.did("After, %s", quote(g.Entries[i]))
			ch.reportEntry(g, i)
		}
		return err
	}))
}

// Insert adds an entry before the one numbered n.
func (c Client) Insert(ctx context.Context, n string, words []string) (view.Update, error) {
	return c.change(ctx, onEntry(n, func(ch *change, g *score.Game, i int) error {
		if err := g.Insert(i, words, ch.enrol); err != nil {
			return err
		}
		ch.did("Inserted %s", quote(g.Entries[i]))
		ch.reportEntry(g, i)
		return nil
	}))
}

// Delete removes the entry numbered n.
func (c Client) Delete(ctx context.Context, n string) (view.Update, error) {
	return c.change(ctx, onEntry(n, func(ch *change, g *score.Game, i int) error {
		ch.did("Deleted %s", quote(g.Entries[i]))
		return g.Delete(i)
	}))
}

// onEntry makes a step of a change to one entry, whose index it finds.
func onEntry(n string, do func(ch *change, g *score.Game, index int) error) step {
	return on(func(ch *change, g *score.Game) error {
		i, err := g.Find(n)
		if err != nil {
			return err
		}
		return do(ch, g, i)
	})
}

// amendResult changes the scores of those who are named, and keeps the others.
// With a new name, or with no scores, the words are the whole result again.
func (ch *change) amendResult(g *score.Game, words []string, winner string) error {
	told, err := readOutcome(Names(words))
	if err != nil {
		return err
	}
	if err := told.checkAmendment(); err != nil {
		return err
	}
	seats, err := ch.seatsOf(told, g.Players)
	if err != nil {
		return err
	}
	was := g.Setup.Result
	result, players := was.Clone(), g.Players
	newName, order := len(seats) < len(told.parts), len(seats) > 0 && !told.scored()
	switch {
	case newName && len(told.parts) == 1:
		return score.Illegal("%s is not in this result.", told.parts[0].name).Try("Name one of its players or, with a new name, give the whole result again.")
	case newName:
		if players, err = ch.enrolOutcome(told); err == nil {
			err = told.place(result)
		}
	case order && len(seats) < len(players):
		return score.Unclear("With no scores this is a finishing order, and it leaves somebody out.").Try("Name everyone, or give a score, as in Ann=205.")
	case order:
		players = nil
		for _, seat := range seats {
			players = append(players, g.Players[seat])
		}
		err = told.place(result)
	default:
		for i, seat := range seats {
			result.Placings[seat].Total = told.parts[i].total
		}
		if !was.Overruled() || len(seats) == len(players) {
			result.Rerank(was)
		} else if len(seats) > 0 && winner == "" {
			ch.notes.Add("The places were stated, so they are kept. To rank by the scores, give them all.")
		}
	}
	if err != nil {
		return err
	}
	if err := ch.crown(result, players, winner); err != nil {
		return err
	}
	return g.Conclude(result, players, "")
}

// seatsOf finds the seats of those who are named, and leaves out a new name. A
// prefix will do, unless it is the name of another player.
func (tx *leagueTx) seatsOf(told outcome, players score.Roster) (seats []score.Seat, err error) {
	for _, part := range told.parts {
		known, err := tx.Knows(part.name)
		if err != nil {
			return nil, err
		}
		fits := players.Fitting(string(part.name))
		switch {
		case len(fits) == 0 || known && !players[fits[0]].Answers(part.name.Key()):
		case len(fits) > 1:
			_, err = players.Find(string(part.name))
			return nil, pointAt(err, told.words, part.at)
		case slices.Contains(seats, fits[0]):
			return nil, score.Echo(score.Unclear("%s is named twice.", players.Name(fits[0])).Try("Name each player once."), told.words, part.at)
		default:
			seats = append(seats, fits[0])
		}
	}
	return seats, nil
}
