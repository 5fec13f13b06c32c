package sorter

import (
	"errors"
	"fmt"

	rules "github.com/colorama/colorama/rules/sorter"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/internal/seats"
	"github.com/colorama/colorama/score/games/internal/turns"
)

type referee struct {
	House
	table  rules.Table
	ledger *turns.Ledger
	// stolen counts each seat's steals.
	stolen []int
	// finisher is whoever has just laid the last card of a set.
	finisher score.Maybe[score.Seat]
}

func (r *referee) Apply(m move, players score.Roster) (score.Outcome, error) {
	earlier := r.finisher
	r.finisher = score.Maybe[score.Seat]{}
	outcome, err := turns.Apply(r.ledger, m, players, func(a act) (turns.Result, error) {
		if a.Set {
			return r.declare(a, players.Name(a.Seat), earlier == score.Some(a.Seat))
		}
		return r.play(a, players)
	})
	if err != nil {
		return outcome, err
	}
	for _, change := range m.Changes {
		r.table = r.table.Leave(int(change.Seat))
	}
	return outcome, nil
}

// declare counts a set whose cards were not typed. It takes no turn. If the
// player finished one in the entry before, this may be that one again.
func (r *referee) declare(a act, name score.Name, justFinished bool) (turns.Result, error) {
	result := turns.Result{Points: 1, Text: "has a set"}
	switch {
	case a.Do != "" || a.Color != "":
		return result, seats.Damaged("a set that is also a move")
	case r.finisher == score.Some(a.Seat):
		return result, score.Illegal("%s's set is counted already: its last card did that.", name).
			Try("The word set is for a table that does not type its moves.")
	case justFinished:
		result.Doubt = fmt.Sprintf("%s's last card made a set, which is counted already. This is another.", name)
	case len(r.table.Open(int(a.Seat))) > 0:
		result.Note = fmt.Sprintf("%s's open colours stay as they were: this set is not taken to be one of them.", name)
	}
	return result, nil
}

func (r *referee) play(a act, players score.Roster) (turns.Result, error) {
	if a.Color != "" {
		if refusal := r.Colors.admit(a.Color); refusal != nil {
			return turns.Result{}, refusal
		}
	}
	next, err := r.table.Play(a.move())
	if err != nil {
		foul, _ := errors.AsType[rules.Foul](err)
		return turns.Result{}, r.explain(foul, a, players)
	}
	holder, stack, open := next.Holder(a.Color)
	if victim := a.from.Value; a.from.Known && int(victim) != holder {
		return turns.Result{}, score.Illegal("It is %s who has %s open, not %s.", players.Name(score.Seat(holder)), a.Color, players.Name(victim)).
			Try("Look at the colour again.")
	}
	r.table, r.finisher = next, score.Maybe[score.Seat]{}
	laid := "lays " + string(a.Color)
	switch a.Do {
	case rules.Pass:
		return turns.Result{Text: "passes", EndsTurn: true}, nil
	case rules.Steal:
		r.stolen[a.Seat]++
		return turns.Result{Text: fmt.Sprintf("steals a rainbow from %s's %s", players[holder].Name(), a.Color)}, nil
	case rules.LayRainbow:
		laid = "lays a rainbow on " + string(a.Color)
	}
	if !open {
		r.finisher = score.Some(a.Seat)
		return turns.Result{Points: 1, Text: laid + ": a set, to put aside", EndsTurn: true}, nil
	}
	return turns.Result{Text: fmt.Sprintf("%s: %d of %d", laid, stack.Cards, rules.SetSize), EndsTurn: true}, nil
}

func (r *referee) turn() score.Seat { return score.Seat(r.table.Turn()) }

func (r *referee) Opening(players score.Roster) (steps []string, example string) {
	return []string{
		fmt.Sprintf("%s shuffles, deals 5 cards each, and starts. The rest are the draw pile.", players.Name(r.turn())),
		fmt.Sprintf("The first to make %s of four wins.", score.Count(r.Sets, set)),
	}, r.Help(players)[0].Words
}

func (r *referee) Help(players score.Roster) []score.Example {
	color := rules.Color("red")
	if r.Colors.admit(color) != nil {
		color = r.Colors[0]
	}
	word, name := typed(color, players), players.Name(r.turn()).Typed()
	return []score.Example{
		{Words: word, Means: "the next one's lay"},
		{Words: name + " rainbow " + word, Means: "a rainbow on it"},
		{Words: name + " steals " + word, Means: "takes its rainbow"},
		{Words: name + " pass", Means: "no card laid"},
		{Words: name + " set", Means: "if typing no moves"},
		{Words: name + " wins", Means: "ends the game"},
	}
}

func (*referee) Questions(score.Phrase) []score.Question {
	return []score.Question{{Label: "plays", Help: "Type the colour laid, as red; or rainbow red, steals red or pass."}}
}

func (r *referee) Sheet() score.Sheet {
	board := Board{
		Lay: r.legal(r.table, r.turn(), rules.Lay), Rainbow: r.legal(r.table, r.turn(), rules.LayRainbow),
		Steal: r.legal(r.table, r.turn(), rules.Steal), Seen: r.table.Colors(), Palette: r.Colors, Turn: r.ledger.Turn(),
	}
	for seat := range r.stolen {
		board.Open = append(board.Open, r.table.Open(seat))
		board.Sets = append(board.Sets, r.table.Sets(seat))
	}
	sheet := r.ledger.Sheet(r.turn(), board)
	for seat, count := range r.stolen {
		sheet.Rows[seat].Tallies = []score.Tally{{Name: "rainbows stolen", Count: count}}
	}
	return sheet
}
