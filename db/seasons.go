package db

import (
	"encoding/json"
	"time"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// Season reads a league's rules, champions and adjustments. All leagues
// together, which is league 0, have none.
func (tx *Tx) Season(id score.LeagueID) (season league.Season, err error) {
	var (
		rules, champions []byte
		ruled, closed    int64
		ids              []score.PlayerID
	)
	ok, err := found(tx.get("SELECT rules, ruled, champions, closed FROM seasons WHERE league = ?", id).Scan(&rules, &ruled, &champions, &closed))
	if !ok {
		return season, err
	}
	if json.Unmarshal(rules, &season.Rules) != nil || season.Rules.Check() != nil || json.Unmarshal(champions, &ids) != nil {
		return season, damaged("a league's rules cannot be read")
	}
	season.Ruled, season.Closed = timeOrNever(ruled), timeOrNever(closed)
	if season.Champions, err = tx.side(ids); err != nil {
		return season, err
	}
	season.Adjustments, err = tx.adjustments(id)
	return season, err
}

// side finds the players behind some ids, as they are today: two that have since
// been merged are one.
func (tx *Tx) side(ids []score.PlayerID) (players score.Side, err error) {
	for _, id := range ids {
		player, err := tx.playerByID(id)
		if err != nil {
			return nil, err
		}
		if !players.Has(player) {
			players = append(players, player)
		}
	}
	return players, nil
}

func (tx *Tx) adjustments(id score.LeagueID) (all []league.Adjustment, err error) {
	err = tx.each(func(r row) error {
		var a league.Adjustment
		err := r.Scan(&a.Number, &a.UID, &a.Player.ID, &a.Date, &a.Points, &a.Reason, &a.Deleted)
		all = append(all, a)
		return err
	}, "SELECT number, uid, player, date, points, reason, deleted FROM adjustments WHERE league = ? ORDER BY number", id)
	if err != nil {
		return nil, err
	}
	for i, a := range all {
		if all[i].Player, err = tx.playerByID(a.Player.ID); err != nil {
			return nil, err
		}
	}
	return all, nil
}

// SaveSeason replaces a league's season. Its players must have their ids.
//
// What is stored already keeps the players that it was given, rather than those
// they have been merged into, so that a merge can still be taken back.
func (tx *Tx) SaveSeason(id score.LeagueID, season league.Season) error {
	was, err := tx.Season(id)
	if err != nil {
		return err
	}
	if tx.unranked[id] = true; !was.Rules.Equal(season.Rules) {
		tx.leagueChanged(id)
	}
	rules, err := json.Marshal(season.Rules)
	if err != nil {
		return err
	}
	champions, err := json.Marshal(idsOf(season.Champions))
	if err != nil {
		return err
	}
	if err := tx.exec(`INSERT INTO seasons VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET rules = excluded.rules, ruled = excluded.ruled,
		champions = iif(closed = excluded.closed, champions, excluded.champions), closed = excluded.closed`,
		id, string(rules), nanosOrZero(season.Ruled), string(champions), nanosOrZero(season.Closed)); err != nil {
		return err
	}
	for i, a := range season.Adjustments {
		if err := tx.exec("INSERT INTO adjustments VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET deleted = excluded.deleted",
			id, i+1, a.UID, a.Player.ID, a.Date, a.Points, a.Reason, a.Deleted); err != nil {
			return err
		}
	}
	return tx.exec("DELETE FROM adjustments WHERE league = ? AND number > ?", id, len(season.Adjustments))
}

func idsOf(players []score.Player) []score.PlayerID {
	ids := make([]score.PlayerID, len(players))
	for i, player := range players {
		ids[i] = player.ID
	}
	return ids
}

func timeOrNever(nanos int64) time.Time {
	if nanos == 0 {
		return time.Time{}
	}
	return time.Unix(0, nanos).UTC()
}

func nanosOrZero(t time.Time) int64 {
	if t.IsZero() {
		return 0
	}
	return t.UnixNano()
}
