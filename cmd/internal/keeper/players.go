package keeper

import (
	"cmp"
	"context"
	"fmt"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/score"
)

// Players lists everyone who is known, in any league.
func (c Client) Players(ctx context.Context) (view.Roll, error) {
	return read(ctx, c, func(tx *leagueTx) (view.Roll, error) { return view.NewRoll(tx.Tx) })
}

// changeRoll makes a change to the players, which says what it did, and lists them.
func (c Client) changeRoll(ctx context.Context, change func(*leagueTx) (score.Advice, error)) (view.Roll, error) {
	return write(ctx, c, func(tx *leagueTx) (view.Roll, error) {
		done, err := change(tx)
		if err != nil {
			return view.Roll{}, err
		}
		roll, err := view.NewRoll(tx.Tx)
		roll.Done, roll.Notes = done, tx.notes
		return roll, err
	})
}

// reversible notes a change that undo does not take back, and tells of it with its inverse.
func (tx *leagueTx) reversible(what, done string, inverse score.Action) (score.Advice, error) {
	return score.Advice{Text: done + " To take that back", Action: inverse}, tx.Did(db.Deed{What: what, Inverse: inverse})
}

// AddPlayer makes a player, or makes a known one a guest or a full member.
func (c Client) AddPlayer(ctx context.Context, name score.Name, guest bool) (view.Roll, error) {
	return c.changeRoll(ctx, func(tx *leagueTx) (score.Advice, error) {
		var was db.Member
		known, err := tx.Knows(name)
		if known {
			was, err = tx.Player(name)
		}
		if err != nil {
			return score.Advice{}, err
		}
		if known && was.Name.Key() != name.Key() {
			tx.notes.Add("The name %s no longer finds %s, who keeps their games.", name, was.Name)
			known = false
		}
		done := score.Advice{Text: fmt.Sprintf("Added %s.", name)}
		inverse := score.Do("player retire", string(name))
		if known && !was.Retired {
			inverse = adding(was)
		}
		switch {
		case guest:
			done.Text = fmt.Sprintf("%s is a guest, who counts as an opponent but is not in the standings. To make them a member", name)
			done.Action = score.Do("player add", string(name))
		case known && (was.Guest || was.Retired):
			done.Text = fmt.Sprintf("%s is now a member, and all their games count in the standings.", was.Name)
		case known:
			done.Text = fmt.Sprintf("%s is a member already.", was.Name)
		}
		return done, cmp.Or(tx.AddPlayer(name, guest), tx.Did(db.Deed{What: fmt.Sprintf("the adding of %s", name), Inverse: inverse}))
	})
}

// adding is the action that makes a player the guest or member that they are.
func adding(member db.Member) score.Action {
	action := score.Do("player add", string(member.Name))
	if member.Guest {
		return action.With("guest", "")
	}
	return action
}

// RenamePlayer gives a player a new name. The old one still finds them.
func (c Client) RenamePlayer(ctx context.Context, old, name score.Name) (view.Roll, error) {
	return c.changeRoll(ctx, func(tx *leagueTx) (score.Advice, error) {
		member, err := tx.Player(old)
		if err == nil {
			err = tx.canSitAs(member.Player, name)
		}
		if err == nil {
			err = tx.RenamePlayer(member.Player, name)
		}
		if err != nil {
			return score.Advice{}, err
		}
		return tx.reversible(fmt.Sprintf("the renaming of %s", member.Name),
			fmt.Sprintf("%s is now %s. The old name still finds them.", member.Name, name),
			score.Do("player rename", string(name), string(member.Name)))
	})
}

// MergePlayers makes two names one player, who goes by the second.
func (c Client) MergePlayers(ctx context.Context, fromName, intoName score.Name) (view.Roll, error) {
	return c.changeRoll(ctx, func(tx *leagueTx) (score.Advice, error) {
		from, fromErr := tx.Player(fromName)
		into, intoErr := tx.Player(intoName)
		err := cmp.Or(fromErr, intoErr)
		if err == nil {
			err = tx.canSitAs(from.Player, into.Name)
		}
		if err == nil {
			err = tx.Merge(from.Player, into.Player)
		}
		if err != nil {
			return score.Advice{}, err
		}
		return tx.reversible(fmt.Sprintf("the merge of %s into %s", from.Name, into.Name),
			fmt.Sprintf("%s's games are now %s's, and either name finds them.", from.Name, into.Name),
			score.Do("player unmerge", string(from.Name)))
	})
}

// UnmergePlayer takes back the merge of a player into another.
func (c Client) UnmergePlayer(ctx context.Context, name score.Name) (view.Roll, error) {
	return c.changeRoll(ctx, func(tx *leagueTx) (score.Advice, error) {
		u, err := tx.Unmerge(name)
		if err != nil {
			return score.Advice{}, err
		}
		return tx.reversible(fmt.Sprintf("the parting of %s from %s", u.From.Name, u.Into.Name),
			fmt.Sprintf("%s is a player again, with %s. Any recorded since the merge stay with %s.", u.From.Name, score.Count(u.Games, "game"), u.Into.Name),
			score.Do("player merge", string(u.From.Name), string(u.Into.Name)))
	})
}

// RetirePlayer takes a player out of the standings until they play again.
func (c Client) RetirePlayer(ctx context.Context, name score.Name) (view.Roll, error) {
	return c.changeRoll(ctx, func(tx *leagueTx) (score.Advice, error) {
		member, err := tx.Player(name)
		if err == nil {
			err = tx.Retire(member.Player)
		}
		if err != nil {
			return score.Advice{}, err
		}
		return tx.reversible(fmt.Sprintf("the retiring of %s", member.Name), fmt.Sprintf("%s has left the standings, until they play again.", member.Name), adding(member))
	})
}

// canSitAs refuses a name that is a word of a game that the player has under way.
func (tx *leagueTx) canSitAs(player score.Player, name score.Name) error {
	sittings, err := tx.UnderWay(tx.league)
	for _, s := range sittings {
		if s.Seat(player.ID) == nil {
			continue
		}
		g, err := tx.Game(s.ID)
		if err == nil {
			err = g.Kind.CanSeat(name)
		}
		if err != nil {
			return err
		}
	}
	return err
}
