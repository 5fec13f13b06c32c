package db

import (
	"errors"
	"iter"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// Records yields the games of a league, or of all with 0, but not hidden ones.
func (tx *Tx) Records(l score.LeagueID) iter.Seq2[score.Record, error] {
	return func(yield func(score.Record, error) bool) {
		err := tx.records(func(record score.Record, fault error) error {
			if errors.Is(fault, errDamaged) {
				fault = score.Unclear("Game %d cannot be read: it is %v.", record.ID, fault).
					Try("Open a backup with --db, or export the results alone, as CSV.")
			}
			return more(yield(record, fault))
		}, "g.head > 0 AND ? IN (0, +g.league)", l)
		if err != nil {
			yield(score.Record{}, err)
		}
	}
}

// Results yields the results that count in a league, or in all with 0, in order.
func (tx *Tx) Results(l score.LeagueID) iter.Seq2[exchange.Play, error] {
	return func(yield func(exchange.Play, error) bool) {
		names, err := tx.Names()
		if err == nil {
			var uid score.UID
			err = tx.scan(Filter{League: l, Counted: true}, func(g *league.Game) error {
				return more(yield(names.play(g, uid), nil))
			}, "summary, uid", &uid)
		}
		if err != nil {
			yield(exchange.Play{}, err)
		}
	}
}

func (n Names) play(g *league.Game, uid score.UID) exchange.Play {
	play := exchange.Play{UID: uid, League: n.League(g.League), Date: g.Date, Result: score.Result{Title: n.Title(g.Title), LowWins: g.LowWins}}
	for _, seat := range g.Seats {
		if seat.Place != 0 {
			play.Players, play.Result.Placings = append(play.Players, n.Player(seat.Player)), append(play.Result.Placings, seat.Placing)
		}
	}
	return play
}

// FrontMatter is all of an archive but its games, for a league or for all with 0.
func (tx *Tx) FrontMatter(l score.LeagueID) (archive exchange.Archive, err error) {
	inUse, err := tx.League("")
	if err != nil {
		return archive, err
	}
	leagues, err := tx.all(leagueName)
	if err != nil {
		return archive, err
	}
	for _, n := range leagues {
		if id := n.league().ID; l == 0 || l == id {
			archive.Leagues = append(archive.Leagues, n.known())
			if l == id || id == inUse.ID {
				archive.League = n.name
			}
		}
	}
	if archive.Players, err = tx.knownPlayers(l); err != nil {
		return archive, err
	}
	deck, err := tx.Deck()
	for _, face := range deck.Known() {
		if !face.Printed {
			archive.Deck = append(archive.Deck, exchange.Face{Pair: face.Pair.String(), Number: int(face.Card)})
		}
	}
	return archive, err
}

// knownPlayers leaves out those of other leagues, who are not the reader's business.
func (tx *Tx) knownPlayers(l score.LeagueID) (known []exchange.Known, err error) {
	plays := map[nameID]bool{}
	if err := tx.Scan(Filter{League: l}, func(g *league.Game) error {
		for id := range namesIn(g) {
			plays[id] = true
		}
		return nil
	}); err != nil {
		return nil, err
	}
	players, err := tx.all(playerName)
	for _, n := range players {
		if plays[n.id] {
			known = append(known, n.known())
		}
	}
	return known, err
}

func (n *named) known() exchange.Known {
	known := n.spelling.known()
	known.Retired = n.retired()
	for _, s := range n.former {
		known.Formerly = append(known.Formerly, s.known())
	}
	return known
}

func (s *spelling) known() exchange.Known {
	if s.origin == s.key {
		return exchange.Known{Name: s.name}
	}
	return exchange.Known{Name: s.name, Origin: s.origin}
}
