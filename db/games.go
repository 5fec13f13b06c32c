package db

import (
	"bytes"
	"math/rand/v2"
	"strconv"

	"github.com/google/uuid"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// Game loads a game, even a hidden one, and replays it.
func (tx *Tx) Game(id score.GameID) (*score.Game, error) {
	catalog, err := tx.Catalog()
	if err != nil {
		return nil, err
	}
	var g *score.Game
	err = tx.records(func(record score.Record, fault error) error {
		if fault == nil {
			g, fault = score.Replay(catalog, record)
		}
		if fault != nil {
			return score.Unclear("Game %d cannot be replayed. %s", id, score.AsRefusal(fault).What).
				Offer("Its stored result still counts. To check the other games", score.Do("verify"))
		}
		return nil
	}, "g.id = ?", id)
	if err != nil {
		return nil, err
	}
	if g == nil {
		return nil, score.Unclear("There is no game %d.", id).Offer("To see the games and their ids", score.Do("history"))
	}
	if s, err := tx.lookUp(titleName, g.Title); s != nil && err == nil {
		g.Title = s.name
	}
	return g, nil
}

// Save stores a game that has been started or changed here, and derives its
// figures. It may also make the game its league's current one.
func (tx *Tx) Save(g *score.Game, makeCurrent bool) error {
	if g.ID == 0 {
		last, err := tx.lastGame()
		if err != nil {
			return err
		}
		g.ID, g.UID, g.Started = last+1, score.UID(uuid.NewString()), tx.Now.UTC()
	}
	was, err := tx.stored(g.ID)
	if err != nil {
		return err
	}
	if err := tx.put(g, was); err != nil {
		return err
	}
	if was != nil && len(g.Log) > was.steps && g.Log[len(g.Log)-1].Op == score.OpAdd {
		if err := tx.playOn(g); err != nil {
			return err
		}
	}
	closes := g.Status() != score.Open && (was == nil || was.status == score.Open)
	// Being chosen must come last in the league even if the clock has been put back.
	return tx.exec(`UPDATE games SET touched = ?2, opened = iif(opened, min(opened, ?2), ?2), closed = iif(?3, ?2, closed),
		chosen = iif(?4, max(?2, 1 + ifnull((SELECT max(chosen) FROM games o WHERE o.league = games.league AND o.chosen > 0), 0)), chosen)
		WHERE id = ?1`, g.ID, tx.Now.UnixNano(), closes, makeCurrent)
}

// lastGame is the highest id in use, even by entries that have lost their game.
func (tx *Tx) lastGame() (id score.GameID, err error) {
	err = tx.get("SELECT max(ifnull((SELECT max(id) FROM games), 0), ifnull((SELECT max(game) FROM changes), 0))").Scan(&id)
	return id, err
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

// stored reads a game's row, or returns nil.
func (tx *Tx) stored(id score.GameID) (*storedGame, error) {
	var s storedGame
	ok, err := found(tx.get(`SELECT id, head, (SELECT ifnull(max(step), 0) FROM changes WHERE game = games.id),
		league, date, started, uid, status, summary FROM games WHERE id = ?`, int64(id)).
		Scan(&s.id, &s.head, &s.steps, &s.league, &s.at.date, &s.at.started, &s.at.uid, &s.status, &s.summary))
	if !ok {
		return nil, err
	}
	return &s, nil
}

// put writes a game over what was stored of it, if anything. Every stored
// figure is derived here.
func (tx *Tx) put(g *score.Game, was *storedGame) error {
	summary, err := tx.summarise(g)
	if err != nil {
		return err
	}
	packed := pack(&summary)
	at := position{summary.Date, g.Started.UnixNano(), g.UID}
	steps := 0
	if was == nil {
		g.Version = versionOf(g.UID, 0)
		err = tx.insert(intoGames,
			int64(g.ID), string(g.UID), at.started, int64(g.Head), int64(summary.League), int64(at.date), string(summary.Status), packed)
	} else {
		steps = was.steps
		version := rand.Int64() // not a count, which a restored backup would go through again
		g.Version = versionOf(g.UID, version)
		err = tx.exec("UPDATE games SET started = ?, head = ?, league = ?, date = ?, status = ?, summary = ?, version = ? WHERE id = ?",
			at.started, g.Head, summary.League, at.date, summary.Status, packed, version, g.ID)
	}
	if err != nil {
		return err
	}
	if was == nil || at != was.at || !bytes.Equal(packed, was.summary) {
		if err := tx.account(was, &summary, at); err != nil {
			return err
		}
	}
	return tx.appendChanges(&g.Record, steps)
}

// versionOf spells a game's version. It has some of the UID, since the id of a
// game that an import brought can be used again.
func versionOf(uid score.UID, n int64) score.Version {
	return score.Version(string(uid[:min(len(uid), 8)]) + strconv.FormatInt(n, 16))
}

// summarise reduces a game for the league. A hidden game keeps only its place
// in the league where it started, so that redo can find it.
func (tx *Tx) summarise(g *score.Game) (league.Game, error) {
	if g.Status() == score.Hidden {
		hidden := league.Game{ID: g.ID, Status: score.Hidden}
		for _, change := range g.Log {
			if change.Op == score.OpStart && change.Setup != nil {
				hidden.League, hidden.Date = change.Setup.League.ID, change.Setup.Date
			}
		}
		return hidden, nil
	}
	title, err := tx.intern(titleName, g.Title)
	if err != nil {
		return league.Game{}, err
	}
	g.Title = title.name
	return league.Summarise(g, league.TitleID(title.id)), nil
}
