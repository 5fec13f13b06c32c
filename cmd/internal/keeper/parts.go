package keeper

import (
	"context"
	"errors"
	"slices"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

// A Part is what one player has said of their own share of a hand.
type Part struct {
	Player string `json:"player"`
	Words  string `json:"words"`
	// Withdraw takes back the player's part, and sends none in its place.
	Withdraw bool `json:"withdraw"`
}

// AddPart referees a part and puts it with the others, in place of that player's
// last. Once all are in, it records the hand. Parts are never stored, so the
// caller keeps those of the game returned. If the whole hand is refused or
// doubted, that game comes with the error, and has the parts and the reason.
func (c Client) AddPart(ctx context.Context, others []view.Part, part Part) (view.Live, error) {
	var entry Entry
	live, err := read(ctx, c, func(tx *leagueTx) (view.Live, error) {
		ch := &change{leagueTx: tx}
		if g, err := ch.repeated(); g != nil || err != nil {
			return liveOf(g, nil), err
		}
		if err := ch.checkVersion(); err != nil {
			return view.Live{}, err
		}
		g, err := tx.game()
		if err != nil {
			return view.Live{}, err
		}
		parts, err := part.join(g, others)
		if err != nil {
			return view.Live{}, err
		}
		live := liveOf(g, parts)
		if len(live.Awaiting) == 0 {
			entry, err = entryOf(g, live.Parts)
		}
		return live, err
	})
	if err != nil || entry.Words == nil {
		return live, err
	}
	update, err := c.Record(ctx, entry)
	if doubt, ok := errors.AsType[*Doubt](err); ok {
		live.Doubt = doubt.Error()
	} else if refusal, ok := errors.AsType[*score.Refusal](err); ok {
		live.Refused = refusal.What
	} else if err == nil {
		live = view.Live{Game: *update.Game, Wait: update.Await(view.Pending{})}
	} else {
		live = view.Live{}
	}
	return live, err
}

func liveOf(g *score.Game, parts []view.Part) view.Live {
	if g == nil {
		return view.Live{}
	}
	v := view.NewGame(g)
	return view.Live{Game: v, Wait: v.Await(view.Pending{Parts: parts}), Source: g}
}

// join returns the parts with this one in place of its player's last.
func (p Part) join(g *score.Game, parts []view.Part) ([]view.Part, error) {
	if g.Status() != score.Open {
		return nil, score.Illegal("Game %d is %s.", g.ID, g.Status())
	}
	if g.Kind.Turns {
		return nil, score.Illegal("%s goes by turns, and has no parts.", g.Kind.Title).Try("Send each turn as an entry.")
	}
	seat, err := g.Players.Find(p.Player)
	if err != nil {
		return nil, err
	}
	parts = slices.DeleteFunc(slices.Clone(parts), func(other view.Part) bool { return other.Seat == seat })
	if p.Withdraw {
		return parts, nil
	}
	judged, err := judge(g, seat, p.Words)
	return append(parts, view.Part{Seat: seat, Words: p.Words, Text: judged.Working, Points: judged.Points}), err
}

// entryOf puts parts together as one entry, under the names that their players have now.
func entryOf(g *score.Game, parts []view.Part) (e Entry, err error) {
	for _, part := range parts {
		judged, err := judge(g, part.Seat, part.Words)
		if err != nil {
			return e, err
		}
		e.Words = append(e.Words, judged.Words...)
	}
	return e, nil
}

func judge(g *score.Game, seat score.Seat, line string) (score.Part, error) {
	words, err := score.Split(line)
	if err != nil {
		return score.Part{}, err
	}
	return g.Part(seat, words)
}
