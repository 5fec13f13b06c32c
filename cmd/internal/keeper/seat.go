package keeper

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/score"
)

// tableSize is the most at a table, unless the night says otherwise.
const tableSize = 4

// A Seating is what has been said of a round of a club night. With players it
// is the first round of a new night, and with none the next of the latest.
// Its zero fields keep what the night has.
type Seating struct {
	NewGame
	Size int
	// Rounds is the number to plan, this one included.
	Rounds      int
	ByStandings score.Maybe[bool]
	// Add and Drop are those who have come and gone since the last round.
	Add, Drop []string
}

// A clubNight is a league's night, while a request changes it.
type clubNight struct {
	db.Night
	tx *leagueTx
	// open are the games of the last round that have yet to end.
	open []db.Sitting
}

// Seat splits those present among tables, and starts a game at each. If somebody
// comes or goes while a round is being played, it only plans the others again.
func (c Client) Seat(ctx context.Context, s Seating) (view.Seating, error) {
	var night *clubNight
	v, err := write(ctx, c, func(tx *leagueTx) (view.Seating, error) {
		night = &clubNight{tx: tx}
		p, err := night.prepare(s)
		if err != nil {
			return view.Seating{}, err
		}
		planned, err := night.planRounds(s, p.kind)
		if err == nil && night.open == nil {
			err = night.startRound(p, s.Dealer != "")
		}
		if err != nil {
			return view.Seating{}, err
		}
		v := view.NewSeating(tx.league, night.Night)
		v.Title, v.Started, v.Replanned, v.DryRun = cmp.Or(p.setup.Rules[score.RuleTitle], p.kind.Title), night.open == nil, planned, c.Rehearsing
		if v.NewPlayers, err = view.Newcomers(tx.Tx, &tx.notes); err != nil {
			return v, err
		}
		v.Notes = tx.notes
		return v, cmp.Or(tx.SaveNight(tx.league.ID, night.Night), tx.Did(db.Deed{}))
	})
	if err == nil && v.Started {
		c.followRound(night.tx.league.ID, night.Games)
	}
	return v, err
}

// prepare plans one game for everyone present, so that its rules are settled
// and its doubts raised once. Each table plays a part of that.
func (n *clubNight) prepare(s Seating) (p plan, err error) {
	game, names, err := n.tx.quietly().gameOf(s.NewGame)
	switch {
	case err != nil:
	case len(names) == 0:
		p, err = n.resume(s, game)
	case len(s.Add)+len(s.Drop) > 0:
		err = score.Unclear("Names start a new night, so there is nobody to add or to drop.").
			Try("To change the night in play, give each name a flag of its own, and no other names.")
	default:
		n.Game = game.name()
		if p, err = n.tx.plan(s.NewGame); err == nil {
			err = n.begin(p.players)
		}
	}
	if err != nil {
		return p, err
	}
	for i, points := range p.setup.HeadStarts {
		n.Entrants[i].HeadStart = cmp.Or(points, n.Entrants[i].HeadStart)
	}
	n.Date, n.Rules, n.Note, n.Size = p.setup.Date, p.setup.Rules, p.setup.Note, cmp.Or(s.Size, n.Size, tableSize)
	if s.ByStandings.Known {
		n.ByStandings = s.ByStandings.Value
	}
	return p, checkAttendance(p.players)
}

// begin starts a night afresh, and doubts it if everyone at a game under way has
// come. A single new game would take that for a rematch.
func (n *clubNight) begin(players score.Roster) error {
	for _, side := range players {
		n.Entrants, n.Present = append(n.Entrants, db.Entrant{Side: side}), n.Present+1
	}
	open, err := n.tx.UnderWay(n.tx.league)
	if open = slices.DeleteFunc(open, func(s db.Sitting) bool { return !seatsAll(players, s.Seats) }); len(open) > 0 {
		n.tx.doubt(slip{
			reason:   fmt.Sprintf("Some of these players are still at %s under way.", score.Count(len(open), "game")),
			question: "Start a new night all the same?", instead: score.Advice{Text: "To end them first", Action: endAll},
		})
	}
	return err
}

var endAll = score.Do("end").With("all", "")

// resume carries on with the latest night, with whoever has come or gone.
func (n *clubNight) resume(s Seating, game namedGame) (p plan, err error) {
	if err := n.load(); err != nil {
		return p, err
	}
	if n.open != nil && len(s.Add)+len(s.Drop) == 0 {
		return p, n.stillPlaying()
	}
	if game.kind != nil && game.name().Key() != n.Game.Key() {
		n.Game, n.Rules = game.name(), nil
	}
	if err := n.comeAndGo(s.Add, s.Drop); err != nil {
		return p, err
	}
	next := s.NewGame
	next.Words, next.Game, next.Date, next.Note = nil, n.Game, cmp.Or(s.Date, n.Date), cmp.Or(s.Note, n.Note)
	for _, entrant := range n.Entrants[:n.Present] {
		next.Players = append(next.Players, string(entrant.Side.Name()))
	}
	// The players have been through their doubts already.
	if p, err = n.tx.quietly().plan(next); err != nil {
		return p, err
	}
	if p.setup.Rules = score.Overlay(p.setup.Rules, n.Rules, s.Rules); n.open != nil {
		return p, nil
	}
	_, _, err = n.tx.gameOf(s.NewGame)
	return p, cmp.Or(err, n.tx.doubtBusy(p.players, p.setup), n.tx.doubtClosed())
}

// load reads the latest night, and how its last round stands.
func (n *clubNight) load() (err error) {
	if n.Night, err = n.tx.Night(n.tx.league.ID); err != nil {
		return err
	}
	if len(n.Played) == 0 {
		return score.Unclear("No night has been seated in %s.", n.tx.league.Name).Try("Name everyone who is present after seat.")
	}
	undone, recent := true, false
	for _, id := range n.Games {
		s, err := n.tx.Sitting(id)
		if err != nil {
			return err
		}
		if undone, recent = undone && s.Status == score.Hidden, recent || s.Recent; s.Status == score.Open {
			n.open = append(n.open, s)
		}
	}
	last := len(n.Played) - 1
	switch {
	case undone:
		n.Played, n.Planned = n.Played[:last], slices.Insert(n.Planned, 0, n.Played[last])
	case !recent && n.open == nil:
		n.tx.doubt(slip{
			reason: fmt.Sprintf("The night of %s has been over for hours.", n.Date), question: "Give it another round?",
			instead: score.Advice{Text: "For a new night, name everyone who is present after seat."},
		})
	}
	return nil
}

func (n *clubNight) stillPlaying() error {
	var tables []string
	for _, s := range n.open {
		tables = append(tables, fmt.Sprintf("table %d (game %d)", s.Table, s.ID))
	}
	return score.Illegal("Round %d is still being played, at %s.", len(n.Played), score.List(tables, "and")).
		Offer("To end every game as it stands, and void those with nothing scored", endAll)
}
