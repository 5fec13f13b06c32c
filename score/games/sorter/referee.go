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

// explain puts a foul in the players' terms.
func (r *referee) explain(foul rules.Foul, a act, players score.Roster) *score.Refusal {
	name, due := players.Name(a.Seat), players[r.table.Turn()].Name()
	holder, _, _ := r.table.Holder(a.Color)
	var open []rules.Color
	for _, stack := range r.table.Open(int(a.Seat)) {
		open = append(open, stack.Color)
	}
	lay := "Lay another card, or type: " + name.Typed() + " pass"
	switch foul {
	case rules.ErrOutOfTurn:
		return score.Illegal("It is %s's turn, not %s's. Turns go left, and a lay or a pass ends one.", due, name).
			Try("Type %s's turn first; if no card was laid, that is: %s pass", due, due.Typed())
	case rules.ErrTaken:
		return score.Illegal("%s has %s open, and nobody may lay a colour that another player has open.", players[holder].Name(), a.Color).
			Try("%s", lay)
	case rules.ErrThirdColor:
		return score.Illegal("%s has %s open, and nobody may have a third colour open.", name, score.List(open, "and")).
			Try("Add to %s, or type: %s pass", score.List(open, "or"), name.Typed())
	case rules.ErrFifthCard:
		return score.Illegal("All four %s cards are on the table already, counting those in sets, and the deck has no fifth.", a.Color).
			Try("Look at the colour again; if an earlier turn is wrong, amend it.")
	case rules.ErrExtraColor:
		return score.Illegal("The deck has %d colours, and %s would be one more.", rules.DeckColors, a.Color).
			Try("Use a name that the game has had: %s.", score.List(r.table.Colors(), "or"))
	case rules.ErrRainbowOpens:
		return score.Illegal("%s has no %s open, and by our ruling a rainbow cannot open a colour.", name, a.Color).
			Try("Open it with a real card first: %s %s", name.Typed(), a.Color)
	case rules.ErrFourthRainbow:
		return score.Illegal("All three rainbows are on the table already, counting those in sets, and the deck has no fourth.").
			Try("If one was stolen, type that first, as in: %s steals red", name.Typed())
	case rules.ErrOwnRainbow:
		return score.Illegal("That %s is %s's own, and a rainbow is stolen only from another player.", a.Color, name).
			Try("To add the card, type: %s %s", name.Typed(), a.Color)
	case rules.ErrSafe:
		return score.Illegal("The only rainbows on %s are in a set, and by our ruling those are safe.", a.Color).
			Try("Steal from a colour that is still open; show draws them.")
	case rules.ErrNothingToSteal:
		return score.Illegal("Nobody has a rainbow on %s, so there is none to steal.", a.Color).
			Try("Name the colour that the rainbow lies on; show draws them.")
	}
	return score.Unclear("The entry cannot be played: %v.", foul)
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
	sheet := r.ledger.Sheet(score.Seat(r.table.Turn()), board)
	for seat, count := range r.stolen {
		sheet.Rows[seat].Tallies = []score.Tally{{Name: "rainbows stolen", Count: count}}
	}
	return sheet
}
