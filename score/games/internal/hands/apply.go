package hands

import (
	"fmt"
	"slices"

	"github.com/colorama/colorama/score"
)

// Apply implements [score.Referee]. It takes a hand even when the game is over,
// because an amendment can bring the target forward.
func (t *Table[P]) Apply(move Move[P], players score.Roster) (score.Outcome, error) {
	switch {
	case len(move.Changes) == 0:
		return t.play(move.Hand, players)
	case len(move.Hand) == 0:
		return t.reseat(move.Changes, players)
	}
	return score.Outcome{}, damaged("both a hand and a change of seat")
}

func (t *Table[P]) play(hand []Part[P], players score.Roster) (outcome score.Outcome, err error) {
	if outcome.Notes, err = t.check(hand, players); err != nil {
		return outcome, err
	}
	outcome.EndsHand = true
	scores := make([]score.Maybe[score.Points], len(t.rows))
	for _, part := range hand {
		line := score.Line{Who: players.Name(part.Seat), Text: "skips this hand"}
		if !part.Skips {
			i, worth := t.row(part.Seat), t.worth(part)
			scores[i], line.Text = score.Some(worth.Points), worth.Working
			t.rows[i].Tallies = credit(t.rows[i].Tallies, worth.Tally)
		}
		outcome.Lines = append(outcome.Lines, line)
	}
	for i, points := range scores {
		t.rows[i].Scores = append(t.rows[i].Scores, points)
		t.rows[i].Total += points.Value
	}
	t.dealt = t.dealer(func(seat score.Seat) bool { return scores[t.row(seat)].Known })
	t.finalists = nil
	if reached, leader := t.finish(); leader.Known {
		t.finalists = t.playing()
	} else if reached {
		outcome.Lines = append(outcome.Lines, score.Line{Text: "The lead is shared, so the game goes on."})
	}
	return outcome, nil
}

func (t *Table[P]) worth(part Part[P]) Worth {
	if part.Play != nil {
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
		if err := t.seated(part.Seat, players, part.At); err != nil {
			return nil, err
		}
		if slices.ContainsFunc(hand[:i], func(p Part[P]) bool { return p.Seat == part.Seat }) {
			return nil, namedTwice(players.Name(part.Seat), part.At)
		}
		if !t.wellFormed(part) {
			return nil, damaged("a part that is not one skip, score or play")
		}
	}
	if err := t.everyone(hand, players); err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(hand, func(p Part[P]) bool { return !p.Skips }) {
		return nil, score.Illegal("Everybody skips, so there is no hand to score.").Mark(hand[0].At).
			Try("Type what the players who took part scored.")
	}
	if t.rules.Cards == nil {
		return nil, nil
	}
	return t.rules.Cards.Check(hand, players)
}

func (t *Table[P]) wellFormed(part Part[P]) bool {
	if part.Play != nil {
		return t.rules.Cards != nil && !part.Skips && !part.Points.Known
	}
	return part.Skips != part.Points.Known && inRange(part.Points.Value)
}

func inRange(points score.Points) bool { return -score.Billion < points && points < score.Billion }

// everyone refuses a hand that leaves out a player who is in the game.
func (t *Table[P]) everyone(hand []Part[P], players score.Roster) error {
	missing := slices.DeleteFunc(t.playing(), func(seat score.Seat) bool {
		return slices.ContainsFunc(hand, func(p Part[P]) bool { return p.Seat == seat })
	})
	if len(missing) == 0 {
		return nil
	}
	return players.LeavesOut(missing).
		Try("Add what they scored or, for someone who sat the hand out: %s skips", players.Name(missing[0]).Typed())
}

func (t *Table[P]) reseat(changes []Change, players score.Roster) (outcome score.Outcome, err error) {
	for i, change := range changes {
		if !players.Has(change.Seat) || !inRange(change.Total.Value) || change.Leaves && change.Total.Known {
			return outcome, damaged("a change of seat that cannot be")
		}
		if slices.ContainsFunc(changes[:i], func(c Change) bool { return c.Seat == change.Seat }) {
			return outcome, namedTwice(players.Name(change.Seat), change.At)
		}
		text, err := t.change(change, players.Name(change.Seat))
		if err != nil {
			return outcome, err
		}
		outcome.Lines = append(outcome.Lines, score.Line{Text: text})
	}
	last := changes[len(changes)-1].At
	switch n := len(t.playing()); {
	case n < MinPlayers:
		return outcome, score.Illegal("Two players must stay in the game.").Mark(last).Try("To finish it now, type: end")
	case n > t.rules.MaxPlayers:
		return outcome, score.Illegal("The game is for %d players at most.", t.rules.MaxPlayers).Mark(last).
			Try("Someone has to leave first.")
	}
	return outcome, nil
}

// change moves one player, and says what happened.
func (t *Table[P]) change(change Change, name score.Name) (string, error) {
	i, plays := t.row(change.Seat), t.plays(change.Seat)
	verb := "is back"
	switch {
	case change.Leaves && !plays:
		return "", score.Illegal("%s is not in the game, so cannot leave it.", name).Mark(change.At).
			Try("Type show to see who is playing.")
	case change.Leaves:
		verb = "leaves"
	case plays:
		return "", score.Illegal("%s is in the game already.", name).Mark(change.At).
			Try("Give a new player a name of their own.")
	case i < 0:
		i, verb = len(t.rows), "joins in the last seat"
		t.rows = append(t.rows, score.Row{Seat: change.Seat, Scores: make([]score.Maybe[score.Points], len(t.rows[0].Scores))})
	}
	row := &t.rows[i]
	row.Gone, row.Unplaced = change.Leaves, change.Leaves
	if change.Total.Known {
		row.Total = change.Total.Value
	}
	return fmt.Sprintf("%s %s, with %s.", name, verb, score.Count(row.Total, "point")), nil
}
