package keeper

import (
	"cmp"
	"context"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

// A NewGame is what has been said of a game. With neither a game nor players it
// is a rematch, and with only a game it seats the last game's players.
type NewGame struct {
	// Words are as they are typed: perhaps the game, and then the players.
	Words []string
	// Game and Players are for a client that knows which is which. Game is a kind or a title.
	Game    score.Name
	Players []string
	Rules   score.HouseRules
	// Date is zero for today.
	Date score.Date
	Note string
	// Dealer is the name of whoever deals first, and each head start is like Lily=50.
	Dealer     string
	HeadStarts []string
}

// Start starts a game.
func (c Client) Start(ctx context.Context, n NewGame) (view.Update, error) {
	return c.change(ctx, func(ch *change) (*score.Game, error) {
		p, err := ch.plan(n)
		if err != nil {
			return nil, err
		}
		g, err := ch.start(p)
		if err != nil {
			return nil, err
		}
		ch.makeCurrent, ch.movePrompt = true, true
		ch.account.Rematch = len(n.Words)+len(n.Players) == 0 && n.Game == ""
		ch.account.Setup, ch.account.Example = g.Opening()
		return g, ch.mentionOpenGame()
	})
}

// A plan is a game that is ready to start.
type plan struct {
	kind    *score.Kind
	setup   score.Setup
	players score.Roster
}

// start makes the game, which is still to be saved.
func (tx *leagueTx) start(p plan) (*score.Game, error) {
	catalog, err := tx.Catalog()
	if err != nil {
		return nil, err
	}
	return score.Start(catalog, p.setup, p.players)
}

// plan works out the game, its rules and its players, and raises any doubts about them.
func (tx *leagueTx) plan(n NewGame) (p plan, err error) {
	game, names, err := tx.gameOf(n)
	if err != nil {
		return p, err
	}
	if len(names) == 0 {
		p, err = tx.planRematch(game)
	} else if p, err = tx.planRules(game); err == nil {
		p.players, err = tx.admit(p.kind, names)
	}
	if err != nil {
		return p, err
	}
	p.setup.League, p.setup.Date, p.setup.Game = tx.league, tx.date(n.Date), p.kind.Name
	p.setup.Rules, p.setup.Note = score.Overlay(p.setup.Rules, n.Rules), n.Note
	if n.Dealer != "" {
		if p.setup.Dealer, err = p.players.Find(n.Dealer); err != nil {
			return p, err
		}
	}
	if p.setup.HeadStarts, err = headStarts(p.players, n.HeadStarts); err != nil {
		return p, err
	}
	return p, cmp.Or(tx.teach(game.title, n.Rules), tx.doubtBusy(p.players, p.setup), tx.doubtClosed())
}

// planRules begins a plan with a game's rules from everything but the flags.
func (tx *leagueTx) planRules(game namedGame) (p plan, err error) {
	p.kind = cmp.Or(game.kind, Kinds()[0])
	if p.setup.Rules, err = tx.client.houseRules(p.kind); err != nil || game.title == "" {
		return p, err
	}
	titles, err := tx.titles()
	p.setup.Rules = score.Overlay(p.setup.Rules, titles.Rules(game.title), score.HouseRules{score.RuleTitle: string(game.title)})
	return p, err
}

// planRematch seats the last game's players as they sat. At the same game the
// first deal moves on by one and, unless that game is named, its rules stay too.
func (tx *leagueTx) planRematch(game namedGame) (p plan, err error) {
	last, err := tx.current()
	switch {
	case err != nil:
	case last == nil:
		err = score.Unclear("There is no game to play again.").Try("Name the players after new, in the order that they sit.")
	case game.kind != nil:
		p, err = tx.planRules(game)
	case last.Kind != nil:
		p.kind, p.setup.Rules = last.Kind, last.Setup.Rules
	default: // a result
		if p, err = tx.planRules(gameOfTitle(last.Title)); err == nil && p.kind.Name == score.Pad {
			p.setup.Rules = score.Overlay(p.setup.Rules, score.RulesOf(last.Setup.Result.Options()))
		}
	}
	if err != nil {
		return p, err
	}
	sameGame := game.kind == nil || game.name().Key() == last.Title.Key()
	for i, finish := range last.Finishes {
		if last.Kind == nil || !last.Sheet.Rows[i].Gone {
			p.players = append(p.players, finish.Side)
		}
		if sameGame && finish.Seat == last.Setup.Dealer {
			p.setup.Dealer = score.Seat(len(p.players))
		}
	}
	p.setup.Dealer %= score.Seat(max(len(p.players), 1))
	for _, player := range p.players.Everyone() {
		err = cmp.Or(err, p.kind.CanSeat(player.Name))
	}
	return p, err
}

// admit finds or makes the players of a new game.
func (tx *leagueTx) admit(kind *score.Kind, names []string) (score.Roster, error) {
	if len(names) > score.MaxWords {
		return nil, score.Unclear("That is too many words.").Try("%s is for %d players at most.", kind.Title, kind.MaxPlayers)
	}
	names = between(names, versus)
	roster := make(score.Roster, len(names))
	for i, name := range names {
		var err error
		if roster[i], err = kind.Admit(name, tx.enrolDoubting); err != nil {
			return nil, pointAt(err, names, i)
		}
	}
	return roster, nil
}

// mentionOpenGame says that the game that was current is kept.
func (ch *change) mentionOpenGame() error {
	focus, err := ch.Focus(ch.league)
	if current := focus.Current.Value; err == nil && current.Status == score.Open {
		ch.notes.Offer(score.Do("game resume", current.ID.String()), "Game %d is still open, and is kept. To go back to it", current.ID)
	}
	return err
}
