// Package fundex is the banker for Fundex Michigan Rummy, after the rule sheet
// of 2001. What that calls a game is a deal here. A table either counts its
// stacks after each deal, or has every chip tracked.
//
// Our rulings:
//   - Ace is high, and the sheet has the game's usual nine spaces.
//   - After a stop, whoever played last switches colour and starts from their
//     lowest card, or else passes. So one player's king and queen, or 7, 8 and
//     9, were played in succession, in whatever order they are typed.
//   - An empty stack neither puts a player out nor runs up a debt.
//   - Stacks carry over from deal to deal.
//   - A recount before the first deal sets the starting stacks, and takes no ante.
//
// The house rules are deals, total, kitty-ante and chips.
package fundex

import (
	"errors"
	"fmt"
	"slices"

	rules "github.com/colorama/colorama/rules/fundex"
	"github.com/colorama/colorama/score"
)

// Kind describes the game.
func Kind() *score.Kind {
	return &score.Kind{
		Name:       "fundex",
		Title:      "Fundex Michigan Rummy",
		Aliases:    []score.Name{"michigan", "Michigan Rummy"},
		MinPlayers: 2,
		MaxPlayers: 4,
		Hand:       "deal",
		Lead:       "deals",
		Asks:       "what they did, such as QH KH out or pass 2 left 3; or their stack, such as has 5y3r2b",
		Classify:   classify,
		House: func(int) score.House {
			return &house{total: sum, kittyAnte: true, chips: defaultChips()}
		},
	}
}

// defaultChips is our own guess: the rule sheet does not count the box's chips.
func defaultChips() rules.Pile { return rules.Pile{Yellow: 20, Red: 10, Blue: 5} }

type house struct {
	// deals is 0 when the game goes on until the players end it.
	deals     int
	total     totalling
	kittyAnte bool
	chips     rules.Pile
}

// A totalling is a way to make one total of the deals' scores.
type totalling string

const (
	sum  totalling = "sum"
	last totalling = "last"
)

// Options implements [score.House].
func (h *house) Options() []score.Option {
	return []score.Option{
		{Name: "deals", Help: "the number of deals, or none to play until end", Value: score.Limit(&h.deals)},
		{Name: "total", Help: "sum adds up the deals; last counts only the final stack", Value: score.OneOf(&h.total, sum, last)},
		{Name: "kitty-ante", Help: "the kitty gets a chip of the ante too", Value: score.Switch(&h.kittyAnte)},
		{Name: "chips", Help: "each player's starting stack", Value: stackValue{&h.chips}},
	}
}

// Open implements [score.House].
func (h *house) Open(lineup score.Lineup) (score.Table, error) {
	players := lineup.Players
	r := &referee{house: *h, players: players, spaces: score.Some([9]rules.Pile{}), won: make([]int, len(players))}
	for range players {
		r.stacks = append(r.stacks, score.Some(h.chips))
	}
	return score.Seated[move](r), nil
}

// anted lists the spaces that get a chip of the ante, in order.
func (h *house) anted() []rules.Space {
	return slices.DeleteFunc(rules.Spaces(), func(s rules.Space) bool { return s == rules.Kitty && !h.kittyAnte })
}

// anteGoes says where the ante goes.
func (h *house) anteGoes() string {
	if h.kittyAnte {
		return "one on each space"
	}
	return "one on each space but the kitty"
}

// stackValue is a rule that takes a pile with something in it.
type stackValue struct{ pile *rules.Pile }

func (v stackValue) String() string { return v.pile.String() }

func (v stackValue) Set(text string) error {
	pile, err := ParsePile([]string{text})
	if err != nil || pile.IsZero() {
		return errors.New("a pile of at least one chip, such as 20y10r5b")
	}
	*v.pile = pile
	return nil
}

// Opening implements [score.Watcher].
func (r *referee) Opening(players score.Roster) (steps []string, example string) {
	steps = []string{fmt.Sprintf("Lay out the sheet, and give each player %s.", r.chips.Words())}
	if r.chips == defaultChips() {
		steps = append(steps, fmt.Sprintf("%s is our own default: we do not know what the box holds. "+
			`Change it with --chips, or for good with chips = "..." under [fundex] in config.toml.`, r.chips))
	}
	dealer, leader := players.Name(0), players.Name(1)
	counted := fmt.Sprintf("%s has %s", dealer.Typed(), r.chips)
	example = fmt.Sprintf("%s QH out %s left 4", leader.Typed(), dealer.Typed())
	for i, player := range players[1:] {
		counted += fmt.Sprintf(" %s=%d", player.Name().Typed(), r.chips.Value())
		if i > 0 {
			example += fmt.Sprintf(" %s left 2", player.Name().Typed())
		}
	}
	return append(steps,
		fmt.Sprintf("Take out the jokers. %s deals all the cards into %d hands: one each, and one extra.", dealer, len(players)+1),
		fmt.Sprintf("Everyone antes %d chips, %s. %s may swap for the extra hand, or sell it.", len(r.anted()), r.anteGoes(), dealer),
		fmt.Sprintf("%s leads their lowest black card.", leader),
		"Type what happens to have every chip tracked, or just count the stacks after each deal, as in: "+counted,
	), example
}
