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
//   - Who joins gets a starting stack from the box. Who leaves takes their chips,
//     and has them again if they come back.
//
// The house rules are deals, total, kitty-ante and chips.
package fundex

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	rules "github.com/colorama/colorama/rules/fundex"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/internal/seats"
)

const maxPlayers = 4

// Kind describes the game.
func Kind() *score.Kind {
	return &score.Kind{
		Name:       "fundex",
		Title:      "Fundex Michigan Rummy",
		Aliases:    []score.Name{"michigan", "Michigan Rummy"},
		MinPlayers: seats.Fewest,
		MaxPlayers: maxPlayers,
		Hand:       "deal",
		Lead:       "deals",
		Asks:       "their stack, such as 58 or 8y10r5b; or what they did, such as QH, pass, out or left 3",
		Joins:      true,
		Idiom:      idiom,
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
func (h *house) Open(lineup score.Lineup) (score.AnyReferee, error) {
	r := &referee{house: *h, Circle: seats.New(lineup, maxPlayers), players: lineup.Players, spaces: score.Some([9]rules.Pile{})}
	r.stacks = slices.Repeat([]stack{{chips: score.Some(h.chips)}}, len(lineup.Players))
	return score.Wrap[move](r), seats.Level(lineup)
}

// anted lists the spaces that get a chip of the ante, in order.
func (h *house) anted() []rules.Space {
	return slices.DeleteFunc(rules.Spaces(), func(s rules.Space) bool { return s == rules.Kitty && !h.kittyAnte })
}

// sparing says where the ante does not go.
func (h *house) sparing() string {
	if h.kittyAnte {
		return ""
	}
	return ", not the kitty"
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
	share := fmt.Sprintf("Give each player %s.", r.chips.Words())
	if r.chips == defaultChips() {
		share = fmt.Sprintf("Share out all the chips in the box. We take a share to be %s; if yours differs, say so with --chips.", r.chips)
	}
	return []string{
		"After each deal, count the stacks: a yellow is 1, a red 2 and a blue 3.",
		share,
		fmt.Sprintf("%s deals all 52 cards into %d hands, and may swap for the extra one, or sell it.", players.Name(r.Dealer()), len(r.Playing())+1),
		fmt.Sprintf("Everyone antes a chip to each space%s. %s leads their lowest black card.", r.sparing(), players.Name(r.After(r.Dealer()))),
	}, r.Help(players)[0].Words
}

// Help implements [score.Watcher].
func (r *referee) Help(players score.Roster) []score.Example {
	start := int(r.chips.Value())
	swing := min(start, 6)
	stacks := texts([]int{start + swing/2, start - swing, start - swing/2, start}[:len(r.Playing())], strconv.Itoa)
	first, second := players.Name(r.Dealer()).Typed(), players.Name(r.After(r.Dealer())).Typed()
	return []score.Example{
		{Words: strings.Join(stacks, " "), Means: "stacks, by seat"},
		{Words: first + " 8y10r5b", Means: "a stack's chips"},
		{Words: second + " QH", Means: "or track each card"},
		{Words: first + " pass", Means: "and each pass"},
		{Words: second + " out others left 3", Means: "and the ending"},
		{Words: first + " lends " + second + " 5y", Means: "between deals"},
	}
}
