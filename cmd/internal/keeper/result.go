package keeper

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// Result logs a game that was played without us. A winner, if one is named,
// comes first whatever the scores say.
func (c Client) Result(ctx context.Context, n NewGame, winner string) (view.Update, error) {
	return c.change(ctx, func(ch *change) (*score.Game, error) {
		game, words, err := ch.gameOf(n)
		if err != nil {
			return nil, err
		}
		told, err := readOutcome(words)
		if err != nil {
			return nil, err
		}
		players, err := ch.enrolOutcome(told)
		if err != nil {
			return nil, err
		}
		table, err := ch.unscoredTable(players, n.Date)
		if err != nil {
			return nil, err
		}
		if game.kind == nil && table == nil && !told.scored() && !told.ordered && winner == "" {
			return nil, score.Unclear("With no scores, it is not clear that this is a finishing order.").
				Try("Give everyone a score, as in Ann=205, or put the game's name before the players.")
		}
		result, err := ch.resultRules(game, table, n.Rules)
		if err != nil {
			return nil, err
		}
		if err := cmp.Or(told.place(result), ch.crown(result, players, winner)); err != nil {
			return nil, err
		}
		ch.makeCurrent = true
		if table != nil {
			ch.did("Logged the result of table %d.", table.Setup.Table)
			return table, table.Conclude(result, players, n.Note)
		}
		ch.did("Logged the result.")
		g, err := score.Start(Kinds(), score.Setup{League: ch.league, Date: ch.date(n.Date), Result: result, Note: n.Note}, players)
		if err != nil {
			return nil, err
		}
		return g, cmp.Or(ch.doubtBusy(players, g.Setup), ch.doubtClosed(), ch.doubtLogged(g))
	})
}

// resultRules makes a result with no placings yet. At a club's table it is of
// that table's game, unless another is named.
func (tx *leagueTx) resultRules(game namedGame, table *score.Game, flags score.HouseRules) (*score.Result, error) {
	titles, err := tx.titles()
	if err != nil {
		return nil, err
	}
	result := &score.Result{Title: game.name(), LowWins: titles.LowWins(game.name())}
	if table != nil && (game.kind == nil || game.name().Key() == table.Title.Key()) {
		result.Title, result.LowWins = table.Title, table.Sheet.LowWins
	}
	if result, err = result.Under(flags); err != nil {
		return nil, err
	}
	return result, tx.teach(result.Title, flags)
}

// crown puts a stated winner first, if there is one.
func (tx *leagueTx) crown(result *score.Result, players score.Roster, winner string) error {
	if winner == "" {
		return nil
	}
	seat, err := players.Find(winner)
	if err != nil {
		return err
	}
	if result.Crown(seat); result.Overruled() {
		tx.notes.Add("%s is the winner, though another has a better score.", players.Name(seat))
	}
	return nil
}

// unscoredTable finds the club's table that has just these players and nothing scored, or nil.
func (tx *leagueTx) unscoredTable(players score.Roster, date score.Date) (*score.Game, error) {
	open, err := tx.OpenSittings(tx.league)
	for _, s := range open {
		if !seatsAll(players, s.Seats) || len(s.Seats) != len(players.Everyone()) || date != 0 && date != s.Date {
			continue
		}
		if g, err := tx.Game(s.ID); err == nil && g.Setup.Table != 0 && len(g.Entries) == 0 {
			return g, nil
		}
	}
	return nil, err
}

// doubtLogged doubts a result that is in the league already, on the same date.
func (tx *leagueTx) doubtLogged(g *score.Game) error {
	names, err := tx.Names()
	if err != nil {
		return err
	}
	mine := league.Summarise(g, 0)
	return tx.Latest(db.Filter{League: mine.League, Since: mine.Date, Until: mine.Date, Counted: true}, func(other *league.Game) bool {
		differs := func(seat league.Seat) bool {
			theirs := other.Seat(seat.Player)
			return theirs == nil || theirs.Placing != seat.Placing
		}
		if len(other.Seats) != len(mine.Seats) || slices.ContainsFunc(mine.Seats, differs) || names.Title(other.Title).Key() != g.Title.Key() {
			return true
		}
		tx.doubt(slip{reason: fmt.Sprintf("Game %d, on %s, has this very result already.", other.ID, other.Date), question: "Log it again?"})
		return false
	})
}
