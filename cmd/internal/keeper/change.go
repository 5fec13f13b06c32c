package keeper

import (
	"context"
	"errors"
	"fmt"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/score"
)

// Stale refuses a change that was meant for an earlier version of its game.
type Stale struct {
	// Game is the game as it is now, or nil if its start has been undone.
	Game *view.Game
}

// Error implements error.
func (*Stale) Error() string { return "The game has changed since you last saw it." }

// A change is one request's change to one game, and the account of it.
type change struct {
	*leagueTx
	account view.Update
	// makeCurrent makes the game the league's current one, whether or not it was.
	makeCurrent bool
	// movePrompt makes it the prompt's own game, even if that has another under way.
	movePrompt bool
	// deed names the change, if it has a better inverse than undo.
	deed *db.Deed
}

// A step finds or starts a game, and changes it.
type step func(*change) (*score.Game, error)

// change stores what a step does, and gives the account of it.
func (c Client) change(ctx context.Context, do step) (view.Update, error) {
	ch, err := write(ctx, c, func(tx *leagueTx) (ch *change, err error) {
		ch = &change{leagueTx: tx, account: view.Update{DryRun: c.Rehearsing}}
		if g, err := ch.repeated(); g != nil || err != nil {
			return ch, err
		}
		if err := ch.checkVersion(); err != nil {
			return nil, err
		}
		g, err := do(ch)
		if err != nil {
			return nil, ch.trimOffers(err, do)
		}
		return ch, ch.save(g)
	})
	if err != nil {
		return view.Update{}, err
	}
	if c.Prompt != nil && !c.Rehearsing {
		*c.Prompt = ch.prompt()
	}
	ch.account.Notes = ch.notes
	return ch.account, nil
}

// trimOffers takes out of a step's refusal the ids that are not needed, and the
// choices of game for which the step would be refused all the same.
func (ch *change) trimOffers(err error, do step) error {
	refusal, ok := errors.AsType[*score.Refusal](err)
	if !ok || len(refusal.Offers) == 0 {
		return err
	}
	var kept []score.Advice
	for _, offer := range refusal.Offers {
		switch id := offer.Action.Game; {
		case id == 0:
		case offer.Action.Verb != score.Again.Verb:
			offer.Action.Game = ch.address(id)
		case !ch.wouldWork(do, id):
			continue
		}
		kept = append(kept, offer)
	}
	if refusal.Offers = kept; kept == nil {
		refusal.Fix = "Say which with --id."
	}
	return err
}

// wouldWork tries a step on one game.
func (ch *change) wouldWork(do step, id score.GameID) bool {
	trial := &change{leagueTx: ch.quietly()}
	trial.client.Game = id
	_, err := do(trial)
	return takenOrIncomplete(err)
}

// takenOrIncomplete reports whether an entry was taken, or was refused only for the players that it leaves out.
func takenOrIncomplete(err error) bool { return err == nil || len(score.AsRefusal(err).Missing) > 0 }

// repeated presents the game that this very request has changed before, if it has.
func (ch *change) repeated() (*score.Game, error) {
	if ch.client.Request == "" {
		return nil, nil
	}
	id, err := ch.Answered(ch.client.Request)
	if err != nil || id == 0 {
		return nil, err
	}
	g, err := ch.Game(id)
	if err != nil {
		return nil, err
	}
	ch.account.Repeated = true
	return g, ch.present(g)
}

func (ch *change) checkVersion() error {
	if ch.client.Saw == "" {
		return nil
	}
	switch g, err := ch.Game(ch.client.Game); {
	case err != nil || g.Version == ch.client.Saw:
		return err
	case g.Status() == score.Hidden:
		return new(Stale)
	default:
		return &Stale{new(view.NewGame(g))}
	}
}

// on makes a step of a change to the game that is addressed.
func on(do func(*change, *score.Game) error) step {
	return func(ch *change) (*score.Game, error) {
		g, err := ch.onlyGame()
		if err != nil {
			return nil, err
		}
		was := g.Status()
		if err := do(ch, g); err != nil {
			return nil, err
		}
		if was == score.Finished && g.Status() == score.Open {
			ch.notes.Offer(score.Do("end").On(ch.address(g.ID)), "Nobody has won game %d now, so it is open again. Score on, or finish it as it stands", g.ID)
		}
		return g, nil
	}
}

// did adds a sentence to the account.
func (ch *change) did(format string, args ...any) {
	ch.account.Done = append(ch.account.Done, fmt.Sprintf(format, args...))
}

// reportEntry adds what one of a game's entries was worth to the account, and raises the referee's doubts.
func (ch *change) reportEntry(g *score.Game, index int) {
	entry := g.Entries[index]
	ch.account.Lines = entry.Lines
	ch.notes.Say(entry.Notes...)
	for _, tip := range entry.Tips {
		ch.notes.Offer(tip.Action.On(ch.address(g.ID)), "%s", tip.Text)
	}
	for _, reason := range entry.Doubts {
		ch.doubt(slip{reason: reason, question: "Record it as it is?"})
	}
}
