package db

import (
	"errors"
	"io"
	"iter"
	"slices"
	"time"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// An exporter writes one league or, with the zero League, all of them.
type exporter struct {
	*Tx
	only  score.League
	games int
}

// Export writes a league, or all with the zero League, as JSON, CSV or a
// workbook, and says how many games it wrote.
func (tx *Tx) Export(w io.Writer, format exchange.Format, only score.League) (games int, err error) {
	e := exporter{Tx: tx, only: only}
	switch format {
	case exchange.Delimited:
		err = exchange.WriteCSV(w, e.results())
	case exchange.Workbook:
		err = exchange.WriteXLSX(w, e.results())
	default:
		var head exchange.Archive
		if head, err = e.head(); err == nil {
			err = exchange.WriteArchive(w, head, e.logs())
		}
	}
	return e.games, err
}

// logs yields every game but the hidden.
func (e *exporter) logs() iter.Seq2[score.Record, error] {
	return func(yield func(score.Record, error) bool) {
		err := e.records(func(record score.Record, fault error) error {
			if fault == nil && e.only.ID != 0 {
				fault = record.Confine(e.only)
			}
			if errors.Is(fault, errDamaged) {
				fault = score.Failed(nil, "Game %d cannot be read: it is %v.", record.ID, fault).
					Try("Restore a backup, or export the results alone, as CSV.")
			}
			e.games++
			return more(yield(record, fault))
		}, "g.head > 0 AND ? IN (0, +g.league)", e.only.ID)
		if err != nil {
			yield(score.Record{}, err)
		}
	}
}

// results yields the games that count, in order.
func (e *exporter) results() iter.Seq2[exchange.Game, error] {
	return func(yield func(exchange.Game, error) bool) {
		names, err := e.Names()
		if err == nil {
			var uid score.UID
			err = e.scan(Filter{League: e.only.ID, Counted: true}, func(g *league.Game) error {
				e.games++
				return more(yield(exported(g, uid, names), nil))
			}, "summary, uid", &uid)
		}
		if err != nil {
			yield(exchange.Game{}, err)
		}
	}
}

func exported(g *league.Game, uid score.UID, names Names) exchange.Game {
	out := exchange.Game{UID: uid, League: names.League(g.League), Date: g.Date, Result: score.Result{Title: names.Title(g.Title), LowWins: g.LowWins}}
	for i, seat := range g.Seats {
		if seat.Place == 0 {
			continue
		}
		if len(out.Sides) == 0 || seat.Side != g.Seats[i-1].Side {
			out.Sides, out.Result.Placings = append(out.Sides, nil), append(out.Result.Placings, seat.Placing)
		}
		side := &out.Sides[len(out.Sides)-1]
		*side = append(*side, names.Player(seat.Player))
	}
	return out
}

// head is all of an archive but its games.
func (e *exporter) head() (head exchange.Archive, err error) {
	inUse, err := e.League(e.only.Name)
	if err != nil {
		return head, err
	}
	head.League = inUse.Name
	// met holds the players and titles that the leagues have, since those of
	// others are not the reader's business.
	met := map[nameID]bool{}
	if head.Leagues, err = e.leagues(met); err != nil {
		return head, err
	}
	if err := e.Scan(Filter{League: e.only.ID}, func(g *league.Game) error {
		for id := range namesIn(g) {
			met[id] = true
		}
		return nil
	}); err != nil {
		return head, err
	}
	if head.Players, err = e.players(met); err != nil {
		return head, err
	}
	if head.Titles, err = e.givenTitles(); err != nil {
		return head, err
	}
	head.Titles = slices.DeleteFunc(head.Titles, func(t exchange.Title) bool {
		s := e.names.byKey[nameKey{titleName, t.Title.Key()}]
		return e.only.ID != 0 && (s == nil || !met[s.id])
	})
	deck, err := e.Deck()
	for _, face := range deck.Known() {
		if !face.Printed {
			head.Deck = append(head.Deck, exchange.Face{Pair: face.Pair.String(), Number: int(face.Card)})
		}
	}
	return head, err
}

func (e *exporter) leagues(met map[nameID]bool) (leagues []exchange.League, err error) {
	all, err := e.all(leagueName)
	for _, n := range all {
		if e.only.ID != 0 && e.only != n.league() {
			continue
		}
		season, err := e.Season(n.league().ID)
		if err != nil {
			return nil, err
		}
		for _, champion := range season.Champions {
			met[nameID(champion.ID)] = true
		}
		for _, adjustment := range season.Adjustments {
			met[nameID(adjustment.Player.ID)] = true
		}
		night, err := e.exportedNight(n.league().ID)
		if err != nil {
			return nil, err
		}
		leagues = append(leagues, exchange.League{Known: n.known(), Season: season, Night: night})
	}
	return leagues, err
}

func (e *exporter) players(met map[nameID]bool) (players []exchange.Player, err error) {
	all, err := e.all(playerName)
	for _, n := range all {
		if !met[n.id] && (e.only.ID != 0 || !n.added) {
			continue
		}
		player := exchange.Player{Known: n.known(), Added: n.added, Guest: n.guest, Retired: n.retired()}
		if player.Retired && n.retiredOn != 0 {
			player.RetiredOn = time.Unix(0, n.retiredOn).UTC()
		}
		players = append(players, player)
	}
	return players, err
}

func (n *named) known() exchange.Known {
	known := n.spelling.known()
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
