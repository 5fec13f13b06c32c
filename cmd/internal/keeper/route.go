package keeper

import (
	"context"
	"slices"

	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/score"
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
// them. With none, no game is under way. Words that fit two tables alike are refused.
func (tx *leagueTx) candidates(words []string) (games []*score.Game, err error) {
	current, err := tx.current()
	if err != nil || current == nil {
		return nil, err
	}
	if tx.client.Game != 0 {
		return []*score.Game{current}, nil
	}
	rivals, err := tx.rivals(current)
	if err != nil {
		return nil, err
	}
	best, err := tx.bestNamed(current, rivals, words)
	if err != nil {
		return nil, err
	}
	if isOpen(current) {
		return tx.beforeCurrent(best, current, words)
	}
	// A game just finished takes a correction, and asks for new otherwise.
	sitting, err := tx.Sitting(current.ID)
	if sitting.Status == score.Finished && sitting.Recent {
		games = append(games, current)
	}
	if best != nil {
		games = append(games, best)
	}
	return games, err
}

// rivals are the other games under way that an entry could go to. A game whose
// players have all moved to the current one is not, nor is another prompt's.
func (tx *leagueTx) rivals(current *score.Game) (rivals []*score.Game, err error) {
	sittings, err := tx.UnderWay(tx.league)
	prompt := tx.prompt()
	for _, s := range sittings {
		if isOpen(current) && (seatsAll(current.Players, s.Seats) || prompt.game == current.ID && !slices.Contains(prompt.former, s.ID)) {
			continue
		}
		g, err := tx.Game(s.ID)
		if err != nil {
			return nil, err
		}
		rivals = append(rivals, g)
	}
	return rivals, err
}

// bestNamed is the rival whose players some words name best, or nil if they are
// for the current game or a new one.
func (tx *leagueTx) bestNamed(current *score.Game, rivals []*score.Game, words []string) (*score.Game, error) {
	if len(rivals) == 0 {
		return nil, nil
	}
	own := tx.prompt().game == current.ID
	most, tied := current.Affinity(words), []*score.Game{current}
	for _, g := range rivals {
		switch affinity := g.Affinity(words); {
		case affinity > most:
			most, tied = affinity, []*score.Game{g}
		case affinity == most:
			tied = append(tied, g)
		}
	}
	open := slices.DeleteFunc(slices.Clone(tied), func(g *score.Game) bool { return !isOpen(g) })
	switch {
	case len(open) == 0 || own && tied[0] == current && (isOpen(current) || most == 0):
		return nil, nil
	case most == 0 && !isOpen(current) && startsAGame(words):
		return nil, nil
	}
	// Games that share a player are one table, which has moved on to the latest.
	tables := []*score.Game{open[0]}
	for _, g := range open[1:] {
		if !slices.ContainsFunc(tables, func(other *score.Game) bool { return sharePlayer(g, other) }) {
			tables = append(tables, g)
		}
	}
	if len(tables) > 1 {
		return nil, whichGame(tables)
	}
	if most == 0 && !isOpen(current) {
		// It may be a hand for the table that has just finished.
		if err := tx.oneTable(); err != nil {
			return nil, whichGame(tables)
		}
	}
	if open[0] == current {
		return nil, nil
	}
	return open[0], nil
}

// beforeCurrent puts a game that is better named before the current one. But a
// prompt keeps to the game that it shows, for as long as the words fit that.
func (tx *leagueTx) beforeCurrent(best, current *score.Game, words []string) ([]*score.Game, error) {
	switch {
	case best == nil:
		return []*score.Game{current}, nil
	case tx.client.Prompt == nil || !accepts(current, words):
		return []*score.Game{best, current}, nil
	case tx.prompt().game == current.ID:
		return []*score.Game{current}, nil
	}
	return nil, whichGame([]*score.Game{current, best})
}

// accepts reports whether a game would take an entry, and leaves it as it is.
func accepts(g *score.Game, words []string) bool {
	trial, err := g.Copy()
	return err == nil && trial.Add(words, score.Nobody) == nil
}

// startsAGame reports whether words name enough new players for a game of their own.
func startsAGame(words []string) bool {
	kind := Kinds()[0]
	_, strangers, err := kind.Lex(words)
	return err == nil && len(strangers) >= kind.MinPlayers
}

func sharePlayer(a, b *score.Game) bool {
	return slices.ContainsFunc(slices.Concat(a.Players...), score.Side(slices.Concat(b.Players...)).Has)
}

// oneTable refuses to go on if another game was played beside the current one.
func (tx *leagueTx) oneTable() error {
	focus, err := tx.Focus(tx.league)
	if err != nil || !focus.Current.Known {
		return err
	}
	others, err := tx.OtherTables(tx.league, focus.Current.Value)
	if err != nil || len(others) == 0 {
		return err
	}
	names, err := tx.Names()
	refusal := twoTables()
	for _, s := range append([]db.Sitting{focus.Current.Value}, others[:min(len(others), maxChoices-1)]...) {
		var players []score.Name
		for _, seat := range s.Seats {
			players = append(players, names.Player(seat.Player))
		}
		offerGame(refusal, s.ID, players)
	}
	if err != nil {
		return err
	}
	return refusal
}

// maxChoices bounds the games that a refusal offers.
const maxChoices = 8

func whichGame(games []*score.Game) error {
	refusal := twoTables()
	for _, g := range games[:min(len(games), maxChoices)] {
		offerGame(refusal, g.ID, g.Players.Names(g.Sheet.Playing()))
	}
	return refusal
}

func twoTables() *score.Refusal {
	return score.Unclear("More than one table is playing, so it is not clear which game you mean.")
}

func offerGame(refusal *score.Refusal, id score.GameID, players []score.Name) {
	refusal.Offer("For "+score.List(players, "and"), score.Again.On(id))
}
