package cmd

import (
	"github.com/colorama/colorama/cmd/internal/text"
	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// A play is one command's change to one game, and the account of it.
type play struct {
	visit
	view.Update
	// takesUp makes the game the league's current one, whether or not it was.
	takesUp bool
	// sits makes it the own game of the table that the command is typed at,
	// even if that has another under way.
	sits bool
}

// An act finds or starts a game, and changes it.
type act func(*play) (*score.Game, error)

// play stores what an act does, and prints it.
func (a *app) play(change act) error {
	var (
		p play
		g *score.Game
	)
	err := a.learning(func() error {
		return a.write(func(v visit) (err error) {
			p = play{visit: v, Update: view.Update{DryRun: a.dryRun, Notes: view.Notes{}}}
			if g, err = change(&p); err != nil {
				return err
			}
			return p.save(g)
		})
	})
	if err != nil {
		return err
	}
	if a.table != nil && !a.dryRun {
		p.sitAt(g)
	}
	defer a.note(p.Notes)
	return a.reply(p.Update, func(s *text.Screen) { s.Update(p.Update) })
}

// on makes an act of a change to the game that is addressed.
func on(change func(*play, *score.Game) error) act {
	return func(p *play) (*score.Game, error) {
		g, err := p.onlyGame()
		if err != nil {
			return nil, err
		}
		was := g.Status()
		if err := change(p, g); err != nil {
			return nil, err
		}
		if was == score.Finished && g.Status() == score.Open {
			p.Notes.Add("Nobody has won game %d now, so it is open again. Score on, or finish it as it stands: end --id %[1]d", g.ID)
		}
		return g, nil
	}
}

// save stores a game, and completes the account of it.
func (p *play) save(g *score.Game) (err error) {
	attention := db.Choose
	if !p.takesUp {
		focus, err := p.Focus(p.league)
		if err != nil {
			return err
		}
		attention = g.ID == focus.Current.Value.ID
	} else if p.app.table != nil && !p.sits {
		own, err := p.Sitting(p.seated().game)
		if err != nil {
			return err
		}
		p.sits = own.Status != score.Open
	}
	var before *league.Table
	counts := g.Status() == score.Finished
	if counts {
		p.Notes = append(p.Notes, g.Sheet.Closing...)
		if before, err = p.Standings(db.Filter{League: g.Setup.League.ID}); err != nil {
			return err
		}
	}
	if err := p.Save(g, attention); err != nil {
		return err
	}
	if p.NewPlayers, err = view.Newcomers(p.Tx, &p.Notes); err != nil {
		return err
	}
	if counts {
		if err := p.shift(g, before); err != nil {
			return err
		}
	}
	return p.present(g)
}

func (p *play) shift(g *score.Game, before *league.Table) error {
	after, err := p.Standings(db.Filter{League: g.Setup.League.ID})
	if err != nil {
		return err
	}
	names, err := p.Names()
	p.Shifts = view.Shifts(g, before, after, names)
	return err
}

// present shows a game or, if it has just been hidden, the one that is current again.
func (p *play) present(g *score.Game) error {
	if g.Status() == score.Hidden {
		p.Hidden = g.ID
		focus, err := p.Focus(p.league)
		if err != nil || !focus.Current.Known {
			return err
		}
		if g, err = p.Tx.Game(focus.Current.Value.ID); err != nil {
			return err
		}
		p.Did("Game %d is current again.", g.ID)
	}
	p.Game = new(view.NewGame(g))
	return nil
}

// tell adds what an entry was worth to the account.
func (p *play) tell(entry score.Entry) {
	p.Lines, p.Notes = entry.Lines, append(p.Notes, entry.Notes...)
}

// sitAt notes a table's change to a game.
func (p *play) sitAt(g *score.Game) {
	s := p.seated()
	if p.sits {
		s.game, s.former = g.ID, append(s.former, s.game)
	}
	s.db, s.league, s.last = p.app.db, p.league.ID, g.ID
	*p.app.table = s
}

// date is the day of a new game: the one given, or today.
func (p *play) date(given score.Date) score.Date {
	if given == 0 {
		return p.today()
	}
	if given > p.today() {
		p.Notes.Add("The date %s is in the future.", given)
	}
	return given
}
