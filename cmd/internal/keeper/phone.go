package keeper

import (
	"context"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/rules/colorama"
	"github.com/colorama/colorama/score"
)

// Choices are the league's own things that a phone offers as keys, so that nobody need type them.
type Choices struct {
	// Titles are the games that the pad knows.
	Titles []score.Name `json:"titles"`
	// Players leave out those who have retired.
	Players []score.Name `json:"players"`
	// Pairs are the colours of Colorama's cards, as far as they are known.
	Pairs []colorama.Face `json:"pairs"`
}

// Choices lists what a phone offers.
func (c Client) Choices(ctx context.Context) (Choices, error) {
	return read(ctx, c, func(tx *leagueTx) (Choices, error) {
		choices := Choices{Players: []score.Name{}}
		titles, err := tx.knownTitles()
		if err != nil {
			return choices, err
		}
		for _, title := range titles {
			if _, listed := score.FindTitle(string(title), choices.Titles); !listed {
				choices.Titles = append(choices.Titles, title)
			}
		}
		deck, err := tx.Deck()
		if err != nil {
			return choices, err
		}
		choices.Pairs = deck.Known()
		members, err := tx.Players()
		for _, member := range members {
			if !member.Retired {
				choices.Players = append(choices.Players, member.Name)
			}
		}
		return choices, err
	})
}

// Preview rehearses an entry or, given the number of one, its amendment. A doubt
// does not stop it, and comes as a note.
func (c Client) Preview(ctx context.Context, n string, words []string) (view.Update, error) {
	c.Rehearsing, c.Sure = true, true
	if n != "" {
		return c.Amend(ctx, n, words)
	}
	return c.Record(ctx, Entry{Words: words})
}

// PreviewPart referees one player's part of the coming hand, and says what it is worth.
func (c Client) PreviewPart(ctx context.Context, player string, words []string) (view.Part, error) {
	return read(ctx, c, func(tx *leagueTx) (view.Part, error) {
		g, err := tx.onlyGame()
		if err != nil {
			return view.Part{}, err
		}
		seat, err := g.Players.Find(player)
		if err != nil {
			return view.Part{}, err
		}
		part, err := g.Part(seat, words)
		return view.Part{Player: g.Players.Name(seat), Words: score.Typed(words), Text: part.Working, Points: part.Points}, err
	})
}
