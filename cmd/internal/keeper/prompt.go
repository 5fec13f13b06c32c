package keeper

import (
	"context"
	"slices"

	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/score"
)

// A Prompt is the game that a prompt stays with, whatever other processes do.
type Prompt struct {
	// store and league are where the game was found. A line that names others is not bound by it.
	store  *db.Store
	league score.LeagueID
	// game is the prompt's own, and last the one that it changed last.
	game, last score.GameID
	// former are the games that were its own before, which its entries can still go to.
	former []score.GameID
	// cards are kept between questions about them.
	cards keptCards
}

// OpenPrompt makes the current game a new prompt's own, and returns that too, or
// nil. While two tables are playing, it is the first entry that says which this is.
func (c Client) OpenPrompt(ctx context.Context) (*Prompt, *score.Game, error) {
	prompt := new(Prompt)
	g, err := read(ctx, c, func(tx *leagueTx) (*score.Game, error) {
		g, err := tx.current()
		switch {
		case g == nil || err != nil || c.Game == 0 && !isOpen(g):
			return g, err
		case c.Game == 0 && !tx.isOneTable():
			return nil, nil
		}
		*prompt = Prompt{store: c.Store, league: tx.league.ID, game: g.ID}
		return g, nil
	})
	return prompt, g, err
}

// Game is the prompt's own game, or 0 if it has none yet.
func (p *Prompt) Game() score.GameID { return p.game }

// prompt is the client's, or the zero Prompt if it has none in this league.
func (tx *leagueTx) prompt() Prompt {
	if p := tx.client.Prompt; p != nil && p.store == tx.client.Store && p.league == tx.league.ID {
		return *p
	}
	return Prompt{}
}

// followAtPrompt notes a prompt's change to a game, in a copy until that is stored.
func (ch *change) followAtPrompt(g *score.Game) {
	if ch.client.Prompt == nil {
		return
	}
	p := ch.prompt()
	if ch.movePrompt && p.game != g.ID {
		p.game, p.former = g.ID, append(slices.Clip(p.former), p.game)
	}
	p.store, p.league, p.last = ch.client.Store, ch.league.ID, g.ID
	ch.client.Prompt = &p
}

// followRound lets a prompt that has seated a round score every table of it by name.
func (c Client) followRound(league score.LeagueID, games []score.GameID) {
	if c.Prompt != nil && !c.Rehearsing {
		*c.Prompt = Prompt{store: c.Store, league: league, former: games}
	}
}
