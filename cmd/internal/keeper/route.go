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
		elsewhere := prompt.game == current.ID && !slices.Contains(prompt.former, s.ID)
		if isOpen(current) && (elsewhere || seatsAll(current.Players, s.Seats)) {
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
	tied, named := mostNamed(append([]*score.Game{current}, rivals...), words)
	if tx.prompt().game == current.ID && tied[0] == current && (isOpen(current) || !named) {
		return nil, nil
	}
	tables := separateTables(tied)
	best := tables
	if len(tables) > 1 || !named && !isOpen(current) {
		// That words with no name suit only one table may be a slip, as in a hand
		// that is a player short, or is for a table that has just finished.
		fits := slices.DeleteFunc(slices.Clone(tables), func(g *score.Game) bool { return !mayTake(g, words) })
		if len(fits) > 1 || len(fits) == 1 && !named && (len(tables) > 1 || !tx.isOneTable()) {
			return nil, whichGame(fits)
		}
		if len(fits) == 1 || !named {
			best = fits
		}
	}
	if len(best) == 0 || best[0] == current {
		return nil, nil
	}
	return best[0], nil
}

// mostNamed keeps the games whose players some words name best, and reports whether they name any.
func mostNamed(games []*score.Game, words []string) (tied []*score.Game, named bool) {
	most := 0
	for _, g := range games {
		switch affinity := g.Affinity(words); {
		case tied == nil || affinity > most:
			most, tied = affinity, []*score.Game{g}
		case affinity == most:
			tied = append(tied, g)
		}
	}
	return tied, most > 0
}

// separateTables keeps the open games. Those that share a player are one table,
// which has moved on to the first of them.
func separateTables(games []*score.Game) (tables []*score.Game) {
	for _, g := range games {
		if isOpen(g) && !slices.ContainsFunc(tables, func(other *score.Game) bool { return sharePlayer(g, other) }) {
			tables = append(tables, g)
		}
	}
	return tables
}

// beforeCurrent puts a game that is better named before the current one. But a
// prompt keeps to the game that it shows, for as long as the words fit that.
func (tx *leagueTx) beforeCurrent(best, current *score.Game, words []string) ([]*score.Game, error) {
	switch {
	case best == nil:
		return []*score.Game{current}, nil
	case tx.client.Prompt == nil || !mayTake(current, words):
		return []*score.Game{best, current}, nil
	case tx.prompt().game == current.ID:
		return []*score.Game{current}, nil
	}
	return nil, whichGame([]*score.Game{current, best})
}

// mayTake reports whether a game would take an entry, once any players that it
// leaves out had been asked for. The game stays as it is.
func mayTake(g *score.Game, words []string) bool {
	trial, err := g.Copy()
	if err == nil {
		err = trial.Add(words, score.Nobody)
	}
	return takenOrIncomplete(err)
}

func sharePlayer(a, b *score.Game) bool {
	return slices.ContainsFunc(a.Players.Everyone(), b.Players.Everyone().Has)
}

// tables lists the current game, if there is one, and then those played beside it.
func (tx *leagueTx) tables() ([]db.Sitting, error) {
	focus, err := tx.Focus(tx.league)
	if err != nil || !focus.Current.Known {
		return nil, err
	}
	others, err := tx.OtherTables(tx.league, focus.Current.Value)
	return append([]db.Sitting{focus.Current.Value}, others...), err
}

// oneTable refuses to go on if another game was played beside the current one.
func (tx *leagueTx) oneTable() error {
	tables, err := tx.tables()
	if err != nil || len(tables) <= 1 {
		return err
	}
	names, err := tx.Names()
	if err != nil {
		return err
	}
	refusal := twoTables()
	for _, s := range tables[:min(len(tables), maxChoices)] {
		var players []score.Name
		for _, seat := range s.Seats {
			players = append(players, names.Player(seat.Player))
		}
		refusal.Offers = append(refusal.Offers, choice(s.ID, players))
	}
	return refusal
}

// isOneTable reports whether the current game is known to be the only one played just now.
func (tx *leagueTx) isOneTable() bool {
	tables, err := tx.tables()
	return err == nil && len(tables) <= 1
}

// maxChoices bounds the games that a refusal offers.
const maxChoices = 8

func whichGame(games []*score.Game) error {
	refusal := twoTables()
	for _, g := range games[:min(len(games), maxChoices)] {
		refusal.Offers = append(refusal.Offers, choice(g.ID, g.Players.Names(g.Sheet.Playing())))
	}
	return refusal
}

func twoTables() *score.Refusal {
	return score.Unclear("More than one table is playing, so it is not clear which game you mean.")
}

// choice is the same request again, for one game.
func choice(id score.GameID, players []score.Name) score.Advice {
	return score.Advice{Text: "For " + score.List(players, "and"), Action: score.Again.On(id)}
}
