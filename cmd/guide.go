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

// lookups are the commands that may be typed between answers. None changes the game.
var lookups = []string{"check", "hint", "chips", "rules", "show"}

// guide records an entry, asking for the players that it leaves out. One loop
// serves every game, since each says who is missing and what to ask them.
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
			e.Words, err = (&interview{app: a, entry: e, game: g, seats: missing}).run(err)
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

// An interview goes round the seats that an entry has left out.
type interview struct {
	app   *app
	entry keeper.Entry
	game  *score.Game
	seats []score.Seat
	// parts are the words of the seats that have answered, and answers what the next has said so far.
	parts, answers [][]string
	// explained is the help that has been shown for questions already.
	explained []string
}

// run asks until every seat has answered, and returns the entry's words. If every
// answer is blank, it gives up with the refusal that made it ask.
func (in *interview) run(leftOut error) ([]string, error) {
	in.app.aside(func(s *text.Screen) { s.Tip("%s goes back, and Ctrl-C gives up.", back) })
	for len(in.parts) < len(in.seats) {
		part, err := in.referee()
		switch {
		case err != nil && (len(in.answers) == 0 || !score.IsRefusal(err)):
			return nil, err
		case err != nil:
			in.app.complain(err)
			in.app.terminal.Remember(score.Typed(in.answers[len(in.answers)-1]))
			if in.goBack(); len(part.Words) > 0 && part.Next.Label == "" {
				in.answers = nil // the part is whole but does not fit the hand, and any of its answers may be why
			}
		case len(in.answers) > 0 && part.Next.Label == "":
			in.parts, in.answers = append(in.parts, part.Words), nil
		default:
			if err := in.ask(part.Next); err != nil {
				return nil, err
			}
		}
	}
	if len(in.words()) == len(in.entry.Words) {
		return nil, leftOut
	}
	return in.words(), nil
}

func (in *interview) seat() score.Seat { return in.seats[len(in.parts)] }

// words are the entry with the parts that are whole.
func (in *interview) words() []string {
	return slices.Concat(in.entry.Words, slices.Concat(in.parts...))
}

// referee judges what the seat has answered: by itself and, once it is whole,
// together with the rest of the entry.
func (in *interview) referee() (part score.Part, err error) {
	err = in.app.learning(func() (err error) {
		// The game is read afresh, since a colour pair may have been taught.
		if g, _ := in.app.client().Try(in.app.ctx, in.entry); g != nil {
			in.game = g
		}
		part, err = in.game.Ask(in.words(), in.seat(), in.answers...)
		return err
	})
	if err != nil || len(in.answers) == 0 || part.Next.Label != "" {
		return part, err
	}
	e := in.entry
	e.Words = append(in.words(), part.Words...)
	if _, err := in.app.rehearse(e); err != nil && len(score.AsRefusal(err).Missing) == 0 {
		return part, err
	}
	return part, nil
}

// ask puts one question, and takes in the answer.
func (in *interview) ask(q score.Question) error {
	name, label := in.game.Players.Name(in.seat()), ""
	in.app.aside(func(s *text.Screen) {
		if !slices.Contains(in.explained, q.Help) {
			in.explained = append(in.explained, q.Help)
			s.Tip("%s", q.Help)
		}
		label = s.Question(name, in.game.Players.Names(in.seats), q.Label)
	})
	answer, err := in.app.ask(label, func(args []string, partial string) []string {
		return beginning(in.game.Next(slices.Concat(in.words(), []string{string(name)}, slices.Concat(in.answers...), args)).Words, partial)
	})
	switch {
	case err != nil:
		return err
	case len(answer) == 0 && len(in.answers) == 0:
		in.parts = append(in.parts, nil)
	case len(answer) == 0:
	case answer[0] == back || len(answer) == 1 && score.Fold(answer[0]) == "oops":
		in.goBack()
	case answer[0] == "?" || score.Fold(answer[0]) == "help":
		in.explained = nil
	case slices.Contains(lookups, score.Fold(answer[0])) && score.Fold(answer[0]) != name.Key():
		in.lookUp(answer)
	default:
		in.answers = append(in.answers, answer)
	}
	return nil
}

// goBack forgets the last answer or, at a seat's first question, the last seat's part.
func (in *interview) goBack() {
	if len(in.answers) > 0 {
		in.answers = in.answers[:len(in.answers)-1]
	} else if len(in.parts) > 0 {
		in.parts = in.parts[:len(in.parts)-1]
	}
}

// lookUp runs a command about the game that is being asked for.
func (in *interview) lookUp(args []string) {
	line := newApp(in.app.ctx, in.app.process)
	if in.game.ID != 0 && score.Fold(args[0]) != "rules" {
		args = append(args, "--id="+in.game.ID.String())
	}
	line.run(slices.Concat(in.app.globalFlags(), args))
}
