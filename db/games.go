package db

import (
	"bytes"
	"iter"

	"github.com/google/uuid"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// Game loads a game, even a hidden one, and replays it.
func (tx *Tx) Game(id score.GameID) (*score.Game, error) {
	record, err := tx.record(id)
	if err != nil {
		return nil, err
	}
	g, err := tx.replay(record)
	if err != nil {
		return nil, score.Unclear("Game %d cannot be replayed. %s", id, score.AsRefusal(err).What).
			Try("Its stored result still counts. Run verify, or carry on with new.")
	}
	if s, err := tx.lookUp(titleName, g.Title); s != nil && err == nil {
		g.Title = s.name
	}
	return g, nil
}

func (tx *Tx) replay(record score.Record) (*score.Game, error) {
	catalog, err := tx.Catalog()
	if err != nil {
		return nil, err
	}
	return score.Replay(catalog, record)
}

// An Attention is how a change bears on which game is current.
type Attention bool

// The attentions.
const (
	// Choose makes the game its league's current one.
	Choose Attention = true
	// Aside leaves the current game as it is.
	Aside Attention = false
)

// Save stores a game that has been started or changed here, and derives its figures.
func (tx *Tx) Save(g *score.Game, attention Attention) error {
	if g.ID == 0 {
		g.UID, g.Started = score.UID(uuid.NewString()), tx.Now.UTC()
	}
	was, err := tx.stored("id", int64(g.ID))
	if err != nil {
		return err
	}
	if err := tx.put(g, was); err != nil {
		return err
	}
	closes := g.Status() != score.Open && (was == nil || was.status == score.Open)
	// Being chosen must come last in the league even if the clock has been put back.
	return tx.exec(`UPDATE games SET touched = ?2, opened = iif(opened, opened, ?2), closed = iif(?3, ?2, closed),
		chosen = iif(?4, max(?2, 1 + ifnull((SELECT max(chosen) FROM games o WHERE o.league = games.league AND o.chosen > 0), 0)), chosen)
		WHERE id = ?1`, g.ID, tx.Now.UnixNano(), closes, bool(attention))
}

// A storedGame is a game's row as it stands.
type storedGame struct {
	id      score.GameID
	head    score.Step
	steps   int
	league  score.LeagueID
	at      position
	status  score.Status
	summary []byte
}

// stored reads the row with a value in a unique column, or returns nil.
func (tx *Tx) stored(unique string, value any) (*storedGame, error) {
	var s storedGame
	ok, err := found(tx.get(`SELECT id, head, (SELECT ifnull(max(step), 0) FROM changes WHERE game = games.id),
		league, date, started, uid, status, summary FROM games WHERE `+unique+" = ?", value).
		Scan(&s.id, &s.head, &s.steps, &s.league, &s.at.date, &s.at.started, &s.at.uid, &s.status, &s.summary))
	if !ok {
		return nil, err
	}
	return &s, nil
}

// put writes a game over what was stored of it, if anything. Every stored
// figure is derived here.
func (tx *Tx) put(g *score.Game, was *storedGame) error {
	if g.ID == 0 {
		if err := tx.get("SELECT ifnull(max(id), 0) + 1 FROM games").Scan(&g.ID); err != nil {
			return err
		}
	}
	summary, err := tx.summarise(g, was)
	if err != nil {
		return err
	}
	packed := pack(&summary)
	at := position{summary.Date, g.Started.UnixNano(), g.UID}
	steps := 0
	switch {
	case was == nil:
		err = tx.exec("INSERT INTO games (id, uid, started, head, league, date, status, summary) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
			int64(g.ID), string(g.UID), at.started, int(g.Head), int(summary.League), int(at.date), string(summary.Status), packed)
	default:
		steps = was.steps
		err = tx.exec("UPDATE games SET head = ?, league = ?, date = ?, status = ?, summary = ? WHERE id = ?",
			g.Head, summary.League, at.date, summary.Status, packed, g.ID)
	}
	if err != nil {
		return err
	}
	if was == nil || !bytes.Equal(packed, was.summary) {
		if err := tx.account(was, &summary, at); err != nil {
			return err
		}
	}
	return tx.appendChanges(&g.Record, steps)
}

// summarise reduces a game for the league. A hidden game keeps only its place
// in a league, so that redo can find it.
func (tx *Tx) summarise(g *score.Game, was *storedGame) (league.Game, error) {
	if g.Status() == score.Hidden {
		return league.Game{ID: g.ID, League: was.league, Date: was.at.date, Status: score.Hidden}, nil
	}
	title, err := tx.intern(titleName, g.Title)
	if err != nil {
		return league.Game{}, err
	}
	g.Title = title.name
	return league.Summarise(g, league.TitleID(title.id)), nil
}

// account moves the names' counts and the standings from what a game was to
// what it is now. Either may be nil.
func (tx *Tx) account(was *storedGame, now *league.Game, at position) error {
	old := new(league.Game)
	if was != nil {
		var err error
		if old, err = new(unpacker).unpack(was.summary); err != nil {
			return err
		}
		tx.unsettle(old, was.at)
	}
	if now != nil {
		tx.unsettle(now, at)
		if err := tx.welcome(old, now); err != nil {
			return err
		}
		if err := tx.count(now, +1); err != nil {
			return err
		}
	}
	return tx.count(old, -1)
}

// welcome notes the players who are new, and brings back the retired who play.
func (tx *Tx) welcome(old, now *league.Game) error {
	finishes := old.Status == score.Open && now.Status == score.Finished
	for _, seat := range now.Seats {
		n, err := tx.byID(nameID(seat.Player))
		if err != nil {
			return err
		}
		if n.games == 0 {
			tx.Newcomers = append(tx.Newcomers, n.player())
		}
		if finishes && seat.Place != 0 || old.Seat(seat.Player) == nil {
			n.retired = false
		}
	}
	return nil
}

// count adds a game to the counts of its title and players, or takes it off.
func (tx *Tx) count(g *league.Game, change int) error {
	for id := range namesIn(g) {
		n, err := tx.byID(id)
		if err != nil {
			return err
		}
		n.games += change
	}
	return nil
}

func namesIn(g *league.Game) iter.Seq[nameID] {
	return func(yield func(nameID) bool) {
		if len(g.Seats) == 0 || !yield(nameID(g.Title)) {
			return
		}
		for _, seat := range g.Seats {
			if !yield(nameID(seat.Player)) {
				return
			}
		}
	}
}
