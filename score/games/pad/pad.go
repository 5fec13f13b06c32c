// Package pad scores any game in which every player gets points in every hand.
//
// It follows no rule sheet. The game ends after a hand that leaves someone at
// or over the target and one player alone in the lead.
//
// Ruling: when the lowest total wins, reaching the target still ends the game,
// and it is the lowest total that must not be shared.
//
// The options are title, the game's name in the league; target, which is none
// unless it is given; and low-wins.
package pad

import (
	"fmt"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/internal/hands"
	"github.com/colorama/colorama/score/games/internal/seats"
)

const (
	name       = "pad"
	maxPlayers = 20
)

// Kind is the pad.
func Kind() *score.Kind {
	return &score.Kind{
		Name: name, Title: "The pad",
		MinPlayers: seats.Fewest, MaxPlayers: maxPlayers,
		Hand: "hand", Lead: "deals", Joins: true, Idiom: idiom,
		Asks:     "points, such as 12, -20 or 5+13, or skips",
		Classify: hands.Classify,
		House:    func(int) score.House { return &house{Title: name, MaxPlayers: maxPlayers} },
	}
}

// A play is never made: the pad knows nothing of the cards.
type play = fmt.Stringer

type house hands.Rules[play]

func (h *house) Options() []score.Option {
	return []score.Option{
		{Name: "title", Help: "the game's name in the league", Value: score.Titled(&h.Title)},
		{Name: "target", Help: "the total that ends the game", Value: score.Limit(&h.Target)},
		{Name: "low-wins", Help: "the lowest total wins", Value: score.Switch(&h.LowWins)},
	}
}

func (h *house) Open(lineup score.Lineup) (score.AnyReferee, error) {
	table, err := hands.NewTable(hands.Rules[play](*h), lineup)
	return score.Wrap(referee{table, *h}), err
}

type referee struct {
	*hands.Table[play]
	house house
}

func (r referee) Opening(players score.Roster) (steps []string, example string) {
	best, end := "highest", "Play until you type end."
	if r.house.LowWins {
		best = "lowest"
	}
	if r.house.Target > 0 {
		end = fmt.Sprintf("Play until someone reaches %d.", r.house.Target)
	}
	return []string{
		fmt.Sprintf("%s deals first, and the deal passes to the left.", players.Name(r.Dealer())),
		fmt.Sprintf("%s The %s total wins.", end, best),
	}, r.Help(players)[0].Words
}

func (r referee) Help(players score.Roster) []score.Example {
	name := players.Name(r.Playing()[0]).Typed()
	return []score.Example{
		{Words: r.Each("4", "13", "0", "9"), Means: "points, by seat"},
		{Words: r.Each("5+13", "-4", "-", "9"), Means: "a sum; - sits out"},
		{Words: name + " 0 others 26", Means: "by name"},
		{Words: "Dee joins at 40", Means: "a newcomer"},
		{Words: name + " leaves", Means: "or resigns"},
	}
}

func (referee) Questions(score.Phrase) []score.Question {
	return []score.Question{{Label: "points", Help: "Type points, as 12, -20 or 5+13; - sits out."}}
}
