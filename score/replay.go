package score

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
)

// Start begins a game, or logs the result in its set-up. The caller gives the
// record its identity.
func Start(catalog Catalog, setup Setup, players Roster) (*Game, error) {
	if kind, ok := catalog.Find(setup.Game); ok {
		var err error
		if setup.Rules, err = kind.freeze(setup.Rules, len(players)); err != nil {
			return nil, err
		}
	}
	var record Record
	record.Append(Change{Op: OpStart, Setup: &setup, Players: players})
	return Replay(catalog, record)
}

// Replay derives a game from its record.
func Replay(catalog Catalog, record Record) (*Game, error) {
	g, moves, err := outline(catalog, record)
	if err != nil || g.Head == 0 {
		return g, err
	}
	if err := g.play(moves); err != nil {
		return nil, err
	}
	return g, g.tally()
}

// Copy replays the game, so that the copy can be played on and this one not.
func (g *Game) Copy() (*Game, error) { return Replay(g.catalog, g.Record) }

// outline follows the log to the set-up, the roster and the moves in force.
func outline(catalog Catalog, record Record) (*Game, []Move, error) {
	path, err := record.Path()
	if err != nil {
		return nil, nil, err
	}
	g := &Game{Record: record, catalog: catalog}
	var moves []Move
	for _, c := range path {
		g.Players = append(g.Players, c.Players...)
		exists := c.Entry >= 0 && c.Entry < len(moves)
		switch {
		case c.Op == OpStart && c.Setup != nil:
			g.Setup, g.founders = *c.Setup, len(c.Players)
		case c.Op == OpEdit && c.Setup != nil:
			g.Setup = *c.Setup
		case c.Op == OpAdd:
			moves = append(moves, c.Move)
		case c.Op == OpAmend && c.Setup != nil && c.Setup.Result != nil:
			g.Setup, g.Players, g.founders, moves = *c.Setup, slices.Clip(c.Players), len(c.Players), nil
		case c.Op == OpAmend && exists:
			moves[c.Entry] = c.Move
		case c.Op == OpInsert && exists:
			moves = slices.Insert(moves, c.Entry, c.Move)
		case c.Op == OpDelete && exists:
			moves = slices.Delete(moves, c.Entry, c.Entry+1)
		case c.Op == OpEnd:
			g.ended = true
		default:
			return nil, nil, Unclear("The game's log is damaged: a change %.20q makes no sense.", c.Op)
		}
	}
	return g, moves, nil
}

// play sets the table and applies moves to it.
func (g *Game) play(moves []Move) error {
	if err := g.Setup.check(); err != nil {
		return err
	}
	if result := g.Setup.Result; result != nil {
		if len(moves) > 0 {
			return Unclear("The game's log is damaged: a result has entries.")
		}
		return result.check(len(g.Players))
	}
	if err := g.openReferee(); err != nil {
		return err
	}
	for i, move := range moves {
		next, err := g.referee.load(move)
		if err == nil {
			err = g.enter(next)
		}
		if err != nil {
			return &brokenEntry{i, g.hands + 1, AsRefusal(err)}
		}
	}
	return nil
}

func (g *Game) openReferee() error {
	kind, ok := g.catalog.Find(g.Setup.Game)
	if !ok {
		return Unclear("This version cannot referee a game called %q.", g.Setup.Game).Try("Upgrade colorama.")
	}
	if g.founders < kind.MinPlayers || g.founders > kind.MaxPlayers {
		return Illegal("%s is for %d to %d players, not %d.", kind.Title, kind.MinPlayers, kind.MaxPlayers, g.founders).
			Try("Name everyone at the table, in the order that they sit.")
	}
	house, err := kind.Adopt(g.Setup.Rules, g.founders)
	if err != nil {
		return err
	}
	lineup := Lineup{g.Players[:g.founders], g.Setup.Dealer, g.Setup.HeadStarts}
	if n := len(lineup.HeadStarts); !lineup.Players.Has(lineup.Dealer) || n != 0 && n != g.founders {
		return Unclear("The game's log is damaged: its dealer or a head start has no seat.")
	}
	g.Kind = kind
	g.referee, err = house.Open(lineup)
	return err
}

// enter applies a move, and numbers its entry.
func (g *Game) enter(next readyMove) error {
	entry, err := next.apply(g.Players)
	if err != nil {
		return err
	}
	entry.N = strconv.Itoa(g.hands + 1)
	if entry.EndsHand {
		g.hands, g.leadUps = g.hands+1, 0
	} else {
		g.leadUps++
		entry.N += "." + strconv.Itoa(g.leadUps)
	}
	g.Entries = append(g.Entries, entry)
	return nil
}

// tally takes the sheet from the referee, or the result from the set-up.
func (g *Game) tally() error {
	g.Finishes = make([]Finish, 0, len(g.Players))
	if result := g.Setup.Result; result != nil {
		g.Sheet = Sheet{Title: result.Title, LowWins: result.LowWins, Over: true}
		g.Entries = []Entry{result.entry(g.Players)}
		for seat, placing := range result.Placings {
			g.Finishes = append(g.Finishes, Finish{Seat: Seat(seat), Side: g.Players[seat], Placing: placing})
		}
	} else {
		g.Sheet = g.referee.Sheet()
		for i, place := range g.Sheet.Places() {
			row := g.Sheet.Rows[i]
			placing := Placing{Some(Total(row.Total)), place}
			g.Finishes = append(g.Finishes, Finish{row.Seat, g.Players[row.Seat], placing, row.Scores, row.Tallies})
		}
		if g.ended && g.hands == 0 {
			return Illegal("The game would be finished with nothing scored.").
				Offer("Score a "+g.Kind.Hand+" first, or drop the game", Do("game void", g.ID.String()))
		}
	}
	g.Title = g.catalog.Title(cmp.Or(g.Sheet.Title, g.Setup.Game))
	return checkSides(g.Finishes)
}

// checkSides refuses an empty seat, and a player who has two.
func checkSides(finishes []Finish) error {
	everyone := make(Side, 0, 8)
	for _, finish := range finishes {
		if len(finish.Side) == 0 {
			return Unclear("The game's log is damaged: a seat has nobody in it.")
		}
		for _, player := range finish.Side {
			if everyone.Has(player) {
				return Unclear("%s is in the game twice.", player.Name).Try("Give two players of one name an initial each.")
			}
			everyone = append(everyone, player)
		}
	}
	return nil
}

// A brokenEntry is a stored entry that the referee refuses.
type brokenEntry struct {
	index, hand int
	refusal     *Refusal
}

func (b *brokenEntry) Error() string {
	return fmt.Sprintf("An entry of hand %d does not replay: %s", b.hand, b.refusal.What)
}
