package keeper

import (
	"cmp"
	"fmt"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// save stores a game, and completes the account of it.
func (ch *change) save(g *score.Game) error {
	current, err := ch.becomesCurrent(g)
	if err != nil {
		return err
	}
	var before *league.Table
	counts := g.Status() == score.Finished
	if counts {
		ch.notes.Say(g.Sheet.Closing...)
		if before, err = ch.Standings(db.Filter{League: g.Setup.League.ID}); err != nil {
			return err
		}
	}
	if err := ch.Save(g, current); err != nil {
		return err
	}
	ch.followAtPrompt(g)
	if err := ch.noteDeed(g, current); err != nil {
		return err
	}
	if key := ch.client.Request; key != "" {
		if err := ch.Answer(key, g.ID); err != nil {
			return err
		}
	}
	if ch.account.NewPlayers, err = view.Newcomers(ch.Tx, &ch.notes); err != nil {
		return err
	}
	if counts {
		if err := ch.shift(g, before); err != nil {
			return err
		}
	}
	return ch.present(g)
}

// becomesCurrent reports whether a game is to be the league's current one. A
// prompt that has no game under way moves to one that is made so.
func (ch *change) becomesCurrent(g *score.Game) (bool, error) {
	switch {
	case !ch.makeCurrent:
		focus, err := ch.Focus(ch.league)
		return g.ID == focus.Current.Value.ID, err
	case ch.client.Prompt == nil || ch.movePrompt:
		return true, nil
	}
	own, err := ch.Sitting(ch.prompt().game)
	ch.movePrompt = own.Status != score.Open
	return true, err
}

// noteDeed stores what a later undo needs to know of this change. If a doubt was
// only noted, it adds the offer of undo to that note.
func (ch *change) noteDeed(g *score.Game, current bool) error {
	var deed db.Deed
	undo := score.Do("undo").On(g.ID)
	switch {
	case !current:
		deed = *cmp.Or(ch.deed, &db.Deed{What: fmt.Sprintf("a change to game %d", g.ID), Game: g.ID, Inverse: undo})
	case ch.undoable.Known && g.Head == 1:
		deed = db.Deed{What: "a doubtful start", Game: g.ID, Doubted: true}
	}
	if ch.undoable.Known && !ch.client.Rehearsing {
		note := &ch.notes[ch.undoable.Value]
		note.Text, note.Action = note.Text+" If that is a slip", undo.On(ch.address(g.ID))
	}
	return ch.Did(deed)
}

// shift adds to the account how the standings have moved.
func (ch *change) shift(g *score.Game, before *league.Table) error {
	after, err := ch.Standings(db.Filter{League: g.Setup.League.ID})
	if err != nil {
		return err
	}
	ch.account.Shifts, err = view.Shifts(ch.Tx, g, before, after)
	return err
}

// present shows a game or, if it has just been hidden, the one that is current again.
func (ch *change) present(g *score.Game) error {
	if g.Status() == score.Hidden {
		ch.account.Hidden = g.ID
		focus, err := ch.Focus(ch.league)
		if err != nil || !focus.Current.Known {
			return err
		}
		if g, err = ch.Game(focus.Current.Value.ID); err != nil {
			return err
		}
		ch.did("Game %d is current again.", g.ID)
	}
	ch.account.Game = new(ch.view(g))
	return nil
}
