package cmd

import (
	"errors"
	"slices"

	"github.com/colorama/colorama/cmd/internal/keeper"
	"github.com/colorama/colorama/cmd/internal/text"
	"github.com/colorama/colorama/score"
)

// back is the answer that asks the last question again.
const back = "<"

// guide records an entry, asking for the players that it leaves out. One loop
// serves every game, since each says who is missing and what a part looks like.
func (a *app) guide(e keeper.Entry) error {
	for {
		g, err := a.rehearse(e)
		if err == nil {
			return a.record(e)
		}
		switch missing := score.AsRefusal(err).Missing; {
		case errors.Is(err, keeper.ErrNobodySeated):
			e.Players, err = a.askPlayers()
		case len(missing) > 0:
			if g.ID != 0 {
				a.id = g.ID // the answers must not send the entry to another table
			}
			e.Words, err = a.askParts(e, g, g.Players.Names(missing), err)
		}
		if err != nil {
			a.wrote = true
			return err
		}
	}
}

// rehearse tries an entry, and keeps nothing.
func (a *app) rehearse(e keeper.Entry) (g *score.Game, err error) {
	err = a.learning(func() (err error) {
		g, err = a.client().Try(a.ctx, e)
		return err
	})
	return g, err
}

func (a *app) askPlayers() ([]string, error) {
	a.aside(func(s *text.Screen) {
		s.Say("No game is under way, so this starts one of %s. Name everyone in the order that they sit, the dealer first.", a.kinds[0].Title)
	})
	for {
		answer, err := a.ask("Players: ", nil)
		if players := keeper.Names(answer); err != nil || len(players) >= a.kinds[0].MinPlayers {
			return players, err
		}
		a.aside(func(s *text.Screen) { s.Say("Type two names or more, as in: Ann Bob Cy") })
	}
}

// askParts asks for each player's words, checking them as they come. If every
// answer is blank, it gives up with the refusal that made it ask.
func (a *app) askParts(e keeper.Entry, g *score.Game, players []score.Name, leftOut error) ([]string, error) {
	a.aside(func(s *text.Screen) {
		s.Say("For each player, type %s.", g.Kind.Asks)
		s.Tip("%s goes back a player, and Ctrl-C gives up.", back)
	})
	// said[i] is the entry as it stood before player i was asked.
	said := [][]string{e.Words}
	for len(said) <= len(players) {
		name, sofar := players[len(said)-1], said[len(said)-1]
		named := append(slices.Clip(sofar), string(name))
		answer, err := a.ask(string(name)+": ", func(args []string, partial string) []string {
			return beginning(g.Expect(slices.Concat(named, args)), partial)
		})
		switch {
		case err != nil:
			return nil, err
		case len(answer) == 0:
			said = append(said, sofar)
			continue
		case answer[0] == back:
			said = said[:max(len(said)-1, 1)]
			continue
		case score.Fold(answer[0]) == name.Key():
			answer = answer[1:]
		}
		e.Words = slices.Concat(named, answer)
		if _, err := a.rehearse(e); err != nil && len(score.AsRefusal(err).Missing) == 0 {
			a.complain(err)
			continue
		}
		said = append(said, e.Words)
	}
	if words := said[len(said)-1]; len(words) > len(said[0]) {
		return words, nil
	}
	return nil, leftOut
}
