package score

import "maps"

// An Edit changes a game's set-up. Its zero fields change nothing.
type Edit struct {
	League League
	Date   Date
	Rules  HouseRules
	Void   Maybe[bool]
	Note   Maybe[string]
}

// Edit changes the game's set-up, and derives everything again.
func (g *Game) Edit(edit Edit) (err error) {
	if g.Head == 0 {
		return g.hidden()
	}
	setup := g.Setup
	if edit.League != (League{}) {
		setup.League = edit.League
	}
	if edit.Date != 0 {
		setup.Date = edit.Date
	}
	if edit.Void.Known {
		setup.Void = edit.Void.Value
	}
	if edit.Note.Known {
		setup.Note = edit.Note.Value
	}
	if g.Kind == nil {
		setup.Result, err = setup.Result.Under(edit.Rules)
	} else {
		rules := HouseRules{}
		maps.Copy(rules, setup.Rules)
		maps.Copy(rules, edit.Rules)
		setup.Rules, err = g.Kind.freeze(rules, g.founders)
	}
	if err != nil || setup.same(&g.Setup) {
		return err
	}
	return g.commit(Change{Op: OpEdit, Setup: &setup})
}
