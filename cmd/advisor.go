package cmd

import (
	cards "github.com/colorama/colorama/rules/colorama"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/colorama"
	"github.com/colorama/colorama/score/games/sorter"
)

// Questions about cards go by the house rules of the game under way, or else
// the owner's, and need no database.

func (a *app) advisor(flagged score.HouseRules) (colorama.Advisor, error) {
	rules, err := a.rulesInPlay(a.kinds[0])
	if err != nil {
		return colorama.Advisor{}, err
	}
	return colorama.NewAdvisor(a.glance.deck, score.Overlay(rules, flagged))
}

func (a *app) sorterHouse() (*sorter.House, error) {
	kind, house := sorter.Kind(), new(sorter.House)
	rules, err := a.rulesInPlay(kind)
	if err != nil {
		return nil, err
	}
	return house, rules.Apply(kind.Title, house.Options())
}

func (a *app) rulesInPlay(kind *score.Kind) (score.HouseRules, error) {
	if err := a.look(); err != nil || a.glance.setup.Game == kind.Name {
		return a.glance.setup.Rules, err
	}
	return a.houseRules(kind)
}

// A glance is the deck, and the set-up of the game under way. A table keeps it
// until something changes, since reading it takes longer than the best split.
type glance struct {
	at    viewpoint
	deck  cards.Deck
	setup score.Setup
}

// A viewpoint is all that a glance depends on.
type viewpoint struct {
	db      string
	version int64
	league  score.Name
	id      score.GameID
}

// look brings the glance up to date.
func (a *app) look() error {
	version, err := a.store().Version(a.ctx)
	at := viewpoint{a.db, version, a.league, a.id}
	switch {
	case err != nil || at == a.glance.at:
		return err
	case !a.store().Exists() && a.league == "" && a.id == 0:
		a.glance = glance{at: at}
		return nil
	}
	g, err := a.client().Current(a.ctx)
	if err != nil {
		return err
	}
	seen, err := read(a, func(v visit) (seen glance, err error) {
		if g != nil && (g.Status() == score.Open || a.id != 0) {
			seen.setup = g.Setup
		}
		seen.deck, err = v.Deck()
		return seen, err
	})
	if err == nil {
		seen.at = at
		a.glance = seen
	}
	return err
}
