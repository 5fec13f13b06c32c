// Package colorama scores Allan's Colorama, by the instructions that come with
// the deck. The cards and combinations are those of package rules/colorama.
//
// Rulings:
//   - A White Out is worth 30 in all, not 30 on top of its three cards.
//   - A hand that nobody ends is scored as it stands, with a note.
//   - A tie for the lead at or over the target plays on.
//   - Six or more players use two decks.
//   - Points that no hand could give, and a single counted card, are taken with
//     a note.
//
// The options are target (200), white-out (30) and decks.
package colorama

import (
	"fmt"
	"strings"

	rules "github.com/colorama/colorama/rules/colorama"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/internal/hands"
)

const (
	maxPlayers    = 12
	twoDecksFrom  = 6 // players
	defaultTarget = 200
)

// Kind is Colorama, played with what is known of the deck.
func Kind(deck rules.Deck) *score.Kind {
	return &score.Kind{
		Name: "colorama", Title: "Colorama", Aliases: []score.Name{"Allan's Colorama", "Allan’s Colorama"},
		MinPlayers: hands.MinPlayers, MaxPlayers: maxPlayers,
		Hand: "hand", Lead: "deals",
		Asks:     "the cards laid and the number left, such as 8+9 3-4-5 left 2, laid 6 out or left 6; or skips",
		Classify: func(key string) score.Class { return classify(deck, key) },
		House: func(players int) score.House {
			h := &house{deck: deck, target: defaultTarget, whiteOut: rules.WhiteOutPoints, decks: 1}
			if players >= twoDecksFrom {
				h.decks = 2
			}
			return h
		},
	}
}

// A house is the rules of one table. It implements [hands.Cards].
type house struct {
	deck     rules.Deck
	target   score.Points
	whiteOut int
	decks    int
}

func (h *house) Options() []score.Option {
	return []score.Option{
		{Name: "target", Help: "the total that ends the game", Value: score.Between(&h.target, 1, score.Billion-1)},
		{Name: "white-out", Help: "the points for a White Out's three cards", Value: score.Between(&h.whiteOut, 0, score.Billion-1)},
		{Name: "decks", Help: "the number of decks in play", Value: score.Between(&h.decks, 1, maxPlayers)},
	}
}

func (h *house) Open(lineup score.Lineup) (score.Table, error) {
	players := lineup.Players
	table := hands.NewTable(hands.Rules[play]{MaxPlayers: maxPlayers, Target: h.target, Cards: h}, players)
	return score.Seated(referee{table, h}), nil
}

type referee struct {
	*hands.Table[play]
	house *house
}

// Apply adds a note when a player who joins takes the table past one deck.
func (r referee) Apply(move hands.Move[play], players score.Roster) (score.Outcome, error) {
	if len(move.Changes) == 0 || r.house.decks > 1 {
		return r.Table.Apply(move, players)
	}
	before := len(r.Sheet().Playing())
	outcome, err := r.Table.Apply(move, players)
	if err != nil {
		return outcome, err
	}
	if now := len(r.Sheet().Playing()); now > before && now >= twoDecksFrom {
		outcome.Notes = append(outcome.Notes,
			fmt.Sprintf("That makes %d players with one deck. If you shuffle in a second, type: game edit --decks 2", now))
	}
	return outcome, nil
}

func (r referee) Opening(players score.Roster) (steps []string, example string) {
	plays := [...]string{"8+9 3-4-5-6 out", "7+10 left 4", "left 6"}
	clauses := make([]string, len(players))
	for i, player := range players {
		clauses[i] = player.Name().Typed() + " " + plays[min(i, len(plays)-1)]
	}
	return []string{
		fmt.Sprintf("%s shuffles %s and deals %d cards each.", players.Name(0), score.Count(r.house.decks, "deck"), rules.Dealt),
		"The rest go in the middle, with one face up as the discard pile.",
		fmt.Sprintf("%s plays first. The game is to %d.", players.Name(1), r.house.target),
	}, strings.Join(clauses, " ")
}
