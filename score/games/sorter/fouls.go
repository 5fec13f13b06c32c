package sorter

import (
	rules "github.com/colorama/colorama/rules/sorter"
	"github.com/colorama/colorama/score"
)

// explain puts a foul in the players' terms.
func (r *referee) explain(foul rules.Foul, a act, players score.Roster) *score.Refusal {
	name, due := players.Name(a.Seat), players.Name(r.turn())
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
