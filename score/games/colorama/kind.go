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

	rules "github.com/colorama/colorama/rules/colorama"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/internal/hands"
	"github.com/colorama/colorama/score/games/internal/seats"
)

// Name is the game's name on the command line and in the league.
const Name score.Name = "colorama"

const (
	maxPlayers    = 12
	twoDecksFrom  = 6 // players
	defaultTarget = 200
)

// Kind is Colorama, played with what is known of the deck.
func Kind(deck rules.Deck) *score.Kind {
	return &score.Kind{
		Name: Name, Title: "Colorama", Aliases: []score.Name{"Allan's Colorama", "Allan’s Colorama"},
		MinPlayers: seats.Fewest, MaxPlayers: maxPlayers,
		Hand: "hand", Lead: "deals", Joins: true, Idiom: idiom,
		Asks:     "the cards laid and left, such as 5/3, or 8+9 3-4-5 left 2",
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

// A house is the rules of one table. It implements [hands.Cards] and [score.Checker].
type house struct {
	deck     rules.Deck
	target   score.Points
	whiteOut int
	decks    int
	// seated is set for a game, as against a question about cards.
	seated bool
}

func (h *house) Options() []score.Option {
	return []score.Option{
		{Name: "target", Help: "the total that ends the game", Value: score.Between(&h.target, 1, score.Billion-1)},
		{Name: "white-out", Help: "the points for a White Out's three cards", Value: score.Between(&h.whiteOut, 0, score.Billion-1)},
		{Name: "decks", Help: "the number of decks in play", Value: score.Between(&h.decks, 1, maxPlayers)},
	}
}

func (h *house) Open(lineup score.Lineup) (score.AnyReferee, error) {
	h.seated = true
	table, err := hands.NewTable(hands.Rules[play]{MaxPlayers: maxPlayers, Target: h.target, Cards: h}, lineup)
	return score.Wrap(referee{table, h}), err
}

type referee struct {
	*hands.Table[play]
	house *house
}

// Apply adds a tip when a player who joins takes the table past one deck.
func (r referee) Apply(move hands.Move[play], players score.Roster) (score.Outcome, error) {
	if len(move.Changes) == 0 || r.house.decks > 1 {
		return r.Table.Apply(move, players)
	}
	before := len(r.Playing())
	outcome, err := r.Table.Apply(move, players)
	if err != nil {
		return outcome, err
	}
	if now := len(r.Playing()); now > before && now >= twoDecksFrom {
		outcome.Tips = append(outcome.Tips, score.Advice{
			Text:   fmt.Sprintf("That makes %d players with one deck. If you shuffle in a second", now),
			Action: r.house.oneMoreDeck(score.Do("game edit")),
		})
	}
	return outcome, nil
}

func (r referee) Opening(players score.Roster) (steps []string, example string) {
	return []string{
		fmt.Sprintf("%s shuffles %s and deals %d cards each.", players.Name(r.Dealer()), score.Count(r.house.decks, "deck"), rules.Dealt),
		"The rest go in the middle, with one face up as the discard pile.",
		fmt.Sprintf("%s plays first. The game is to %d.", players.Name(r.After(r.Dealer())), r.house.target),
	}, r.Help(players)[0].Words
}

func (r referee) Help(players score.Roster) []score.Example {
	name := players.Name(r.Playing()[0]).Typed()
	return []score.Example{
		{Words: r.Each("5/3", "7/0", "2/5", "0/6"), Means: "laid/left, by seat"},
		{Words: r.Each("w/4", "3/4", "-", "0/6"), Means: "White Out; - skips"},
		{Words: name + " 7/0 others 0/6", Means: "by name"},
		{Words: name + " 8+9 3-5 left 2", Means: "cards, refereed"},
		{Words: "check 4 6 7", Means: "a combination?"},
		{Words: "Dee joins", Means: "or leaves, resigns"},
	}
}

func (referee) Questions(score.Phrase) []score.Question {
	return []score.Question{
		{Label: laid, Word: laid, Help: "Type how many cards were laid, or 5/3 for laid and left; w is a White Out, and - sits out."},
		{Label: left, Word: left, Help: "Type how many cards are left in the hand."},
	}
}
