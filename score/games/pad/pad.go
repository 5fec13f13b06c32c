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
	"strings"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/internal/hands"
)

const (
	name       = "pad"
	maxPlayers = 20
)

// Kind is the pad.
func Kind() *score.Kind {
	return &score.Kind{
		Name: name, Title: "The pad",
		MinPlayers: hands.MinPlayers, MaxPlayers: maxPlayers,
		Hand: "hand", Lead: "deals",
		Asks:     "points, such as 12 or -20, or skips",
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

func (h *house) Open(lineup score.Lineup) (score.Table, error) {
	players := lineup.Players
	return score.Seated(referee{hands.NewTable(hands.Rules[play](*h), players), *h}), nil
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
	clauses := make([]string, len(players))
	for i, player := range players {
		clauses[i] = fmt.Sprintf("%s %d", player.Name().Typed(), 12-7*(i%3))
	}
	return []string{
		fmt.Sprintf("%s deals first, and the deal passes to the left.", players.Name(0)),
		fmt.Sprintf("%s The %s total wins.", end, best),
	}, strings.Join(clauses, " ")
}
