package hands

import (
	"fmt"
	"slices"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/internal/seats"
)

// Apply implements [score.Referee]. It takes a hand even when the game is over,
// because an amendment can bring the target forward.
func (t *Table[P]) Apply(move Move[P], players score.Roster) (score.Outcome, error) {
	switch {
	case len(move.Changes) == 0:
		return t.play(move.Hand, players)
	case len(move.Hand) == 0:
		return t.Reseat(move.Changes, players, func(seat score.Seat) string { return score.Count(t.Row(seat).Total, "point") })
	}
	return score.Outcome{}, seats.Damaged("both a hand and a change of seat")
}

func (t *Table[P]) play(hand []Part[P], players score.Roster) (outcome score.Outcome, err error) {
	if outcome.Notes, err = t.check(hand, players); err != nil {
		return outcome, err
	}
	outcome.EndsHand = true
	scores := seats.Hand{}
	for _, part := range hand {
		worth := t.worth(part)
		if row := t.Row(part.Seat); !part.Skips {
			scores[part.Seat], row.Tallies = worth.Points, credit(row.Tallies, worth.Tally)
		}
		outcome.Lines = append(outcome.Lines, score.Line{Who: players.Name(part.Seat), Text: worth.Working})
	}
	t.Record(scores)
	t.finalists = nil
	if reached, leader := t.finish(); leader.Known {
		t.finalists = t.Playing()
	} else if reached {
		outcome.Lines = append(outcome.Lines, score.Line{Text: "The lead is shared, so the game goes on."})
	}
	return outcome, nil
}

func (t *Table[P]) worth(part Part[P]) Worth {
	switch {
	case part.Skips:
		return Worth{Working: "skips this hand"}
	case part.Play != nil:
		return t.rules.Cards.Worth(*part.Play)
	}
	return Worth{Points: part.Points.Value, Working: fmt.Sprint(part.Points.Value)}
}

// credit counts one more of a tally, and leaves earlier sheets as they were.
func credit(tallies []score.Tally, name string) []score.Tally {
	if name == "" {
		return tallies
	}
	return score.Tally{Name: name, Count: 1}.AddTo(slices.Clone(tallies))
}

func (t *Table[P]) check(hand []Part[P], players score.Roster) (notes []string, err error) {
	for i, part := range hand {
		if err := t.Seated(part.Seat, players, part.At); err != nil {
			return nil, err
		}
		if slices.ContainsFunc(hand[:i], func(p Part[P]) bool { return p.Seat == part.Seat }) {
			return nil, seats.NamedTwice(players.Name(part.Seat), part.At)
		}
		if !t.wellFormed(part) {
			return nil, seats.Damaged("a part that is not one skip, score or play")
		}
	}
	if err := t.everyone(hand, players); err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(hand, func(p Part[P]) bool { return !p.Skips }) {
		return nil, seats.NobodyPlayed(hand[0].At)
	}
	if t.rules.Cards == nil {
		return nil, nil
	}
	return t.rules.Cards.Review(hand, players)
}

func (t *Table[P]) wellFormed(part Part[P]) bool {
	if part.Play != nil {
		return t.rules.Cards != nil && !part.Skips && !part.Points.Known
	}
	return part.Skips != part.Points.Known && seats.InRange(part.Points.Value)
}

// everyone refuses a hand that leaves out a player who is in the game.
func (t *Table[P]) everyone(hand []Part[P], players score.Roster) error {
	missing := slices.DeleteFunc(t.Playing(), func(seat score.Seat) bool {
		return slices.ContainsFunc(hand, func(p Part[P]) bool { return p.Seat == seat })
	})
	if len(missing) == 0 {
		return nil
	}
	return players.LeavesOut(missing).
		Try("Add what they scored or, for someone who sat the hand out: %s skips", players.Name(missing[0]).Typed())
}
