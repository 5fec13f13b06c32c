package db

import (
	"cmp"
	"database/sql"
	"errors"
	"hash/maphash"
	"maps"
	"slices"
	"strings"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// A resultRow is a row of the view results, but for its game's id.
type resultRow struct {
	league, date, game, player string
	side                       sql.NullString
	score                      sql.NullFloat64
	place                      int64
}

// A balance compares two sets of rows for each game, in any order and without
// keeping them: the hashes of one are added, and those of the other taken off.
type balance struct {
	seed maphash.Seed
	sums map[score.GameID]uint64
}

// expect adds the rows that a game should have.
func (b balance) expect(g *league.Game, names Names) {
	for i, seat := range placed(g) {
		r := resultRow{
			league: string(names.League(g.League)), date: g.Date.String(), game: string(names.Title(g.Title)),
			player: string(names.Player(seat.Player)), place: int64(seat.Place),
			score: sql.NullFloat64{Float64: float64(seat.Total.Value.Rounded()), Valid: seat.Total.Known},
		}
		if partnered(g, i) {
			var side []string
			for _, partner := range g.Seats {
				if partner.Side == seat.Side {
					side = append(side, string(names.Player(partner.Player)))
				}
			}
			r.side = sql.NullString{String: strings.Join(side, score.Plus), Valid: true}
		}
		b.sums[g.ID] += maphash.Comparable(b.seed, r)
	}
}

// relations checks the two views, and then their rows.
func (v *verifier) relations() error {
	sound, err := column[string](v.Tx, "SELECT name FROM sqlite_schema WHERE name IN ('results', 'standings') AND instr(?, sql)", views)
	if err == nil && len(sound) < 2 {
		v.note("The view results or standings is missing, or has been altered.")
		return nil
	}
	return cmp.Or(err, v.results(), v.standings())
}

// results compares the view, as people read it, with the replayed games.
func (v *verifier) results() error {
	err := v.each(func(row row) error {
		var (
			id int64
			r  resultRow
		)
		err := row.Scan(&id, &r.league, &r.date, &r.game, &r.player, &r.side, &r.score, &r.place)
		v.balance.sums[score.GameID(id)] -= maphash.Comparable(v.balance.seed, r)
		return err
	}, "SELECT game_id, league, date, game, player, side, score, place FROM results")
	maps.DeleteFunc(v.balance.sums, func(_ score.GameID, sum uint64) bool { return sum == 0 })
	for _, id := range slices.Sorted(maps.Keys(v.balance.sums)) {
		v.note("The rows of game %d in results differ from its entries.", id)
	}
	return err
}

// standings checks each league's checkpoint, and its rows in the view.
func (v *verifier) standings() error {
	leagues, err := v.Leagues()
	if err != nil {
		return err
	}
	for _, l := range leagues {
		sound, err := v.checkpointAgrees(l.ID)
		if sound {
			sound, err = v.ranksAgree(l)
		}
		if err != nil && !errors.Is(err, errDamaged) {
			return err
		}
		if !sound {
			v.note("The stored standings of %s differ from its games.", l.Name)
		}
	}
	return nil
}

func (v *verifier) checkpointAgrees(id score.LeagueID) (bool, error) {
	stored, err := v.checkpoint(id)
	if err != nil || stored.at == (position{}) && stored.table.Games == 0 {
		return err == nil, err
	}
	fresh, err := v.Standings(Filter{League: id, through: stored.at})
	return err == nil && stored.at != (position{}) && stored.table.Agrees(fresh), err
}

func (v *verifier) ranksAgree(l score.League) (bool, error) {
	want, err := v.plainStandings(l.ID)
	if err != nil {
		return false, err
	}
	missing := map[standingRow]bool{}
	for _, r := range want {
		missing[r] = true
	}
	rows := 0
	err = v.each(func(row row) error {
		var (
			name score.Name
			r    standingRow
		)
		err := row.Scan(&name, &r.rank, &r.played, &r.won, &r.points, &r.rating)
		if s := v.names.byKey[nameKey{playerName, name.Key()}]; s != nil {
			r.player = score.PlayerID(s.id)
		}
		rows++
		delete(missing, r)
		return err
	}, "SELECT player, rank, played, won, points, rating FROM standings WHERE league = ?", l.Name)
	return err == nil && rows == len(want) && len(missing) == 0, err
}
