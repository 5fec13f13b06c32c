package db

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/google/uuid"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// source is the name that stands in for the date of the file's undated games:
// its own, unless it is an earlier file under a new name, perhaps grown longer.
func (im *importer) source() (string, error) {
	source := im.Name
	if !slices.ContainsFunc(im.Plays, func(p exchange.Play) bool { return p.Date == 0 }) {
		return source, nil
	}
	err := im.each(func(r row) error {
		var (
			earlier string
			size    int
			digest  []byte
		)
		if err := r.Scan(&earlier, &size, &digest); err != nil {
			return err
		}
		if sum := sha256.Sum256(im.Data[:size]); bytes.Equal(sum[:], digest) {
			source = earlier
			return errStop
		}
		return nil
	}, "SELECT source, size, digest FROM imports WHERE size BETWEEN 1 AND ? ORDER BY size DESC", len(im.Data))
	return source, err
}

// identify gives each play its UID. A sheet states none, so there it is made of
// the play's likeness and its number among the like.
func (im *importer) identify(home score.Name, source string) ([]score.UID, error) {
	uids := make([]score.UID, len(im.Plays))
	alike := make(map[uuid.UUID][]int, len(im.Plays))
	for i := range im.Plays {
		play := &im.Plays[i]
		if uids[i] = play.UID; play.UID == "" {
			like := im.likeness(play, cmp.Or(play.League, home), source)
			alike[like] = append(alike[like], i)
		}
	}
	for like, plays := range alike {
		numbered, err := im.number(like, plays)
		if err != nil {
			return nil, err
		}
		for n, i := range plays {
			uids[i] = numbered[n]
		}
	}
	return uids, nil
}

// likeness is equal for the games of a sheet that only their scores tell apart.
// It leaves those out, so that a corrected sheet is known for the same games,
// and takes names as they first were, so that a rename changes nothing.
func (im *importer) likeness(play *exchange.Play, in score.Name, source string) uuid.UUID {
	when, who := "file "+source, "label "+play.Label
	if play.Date != 0 {
		when = strconv.Itoa(int(play.Date))
	}
	if play.Label == "" {
		origins := make([]string, len(play.Players))
		for seat, name := range play.Players {
			origins[seat] = im.names.origin(playerName, name)
		}
		slices.Sort(origins)
		who = strings.Join(origins, "\n")
	}
	return uuid.NewSHA1(uuid.Nil, []byte(im.names.origin(leagueName, in)+"\n"+when+"\n"+play.Result.Title.Key()+"\n"+who))
}

// number gives like plays their UIDs. A play takes that of a game here with its
// result, wherever in the sheet it now stands. The rest take those left, in order.
func (im *importer) number(like uuid.UUID, plays []int) ([]score.UID, error) {
	var pool []score.UID
	here := 0
	for n := 1; n <= len(plays) || here > 0 && here == n-1; n++ {
		pool = append(pool, score.UID(uuid.NewSHA1(like, []byte(strconv.Itoa(n))).String()))
		if im.ids[pool[n-1]] != 0 {
			here = n
		}
	}
	if here == 0 || here == 1 && len(plays) == 1 {
		return pool, nil
	}
	byOutcome := map[outcome][]score.UID{}
	for _, uid := range pool[:here] {
		was, err := im.find(uid)
		if err != nil {
			return nil, err
		}
		if was == nil {
			continue
		}
		g, err := new(unpacker).unpack(was.summary)
		if err != nil {
			return nil, err
		}
		key := outcomeOf(g.Seats)
		byOutcome[key] = append(byOutcome[key], uid)
	}
	uids, taken := make([]score.UID, len(plays)), map[score.UID]bool{}
	for n, i := range plays {
		key := im.outcome(&im.Plays[i])
		if same := byOutcome[key]; len(same) > 0 {
			uids[n], byOutcome[key], taken[same[0]] = same[0], same[1:], true
		}
	}
	pool = slices.DeleteFunc(pool, func(uid score.UID) bool { return taken[uid] })
	for n := range uids {
		if uids[n] == "" {
			uids[n], pool = pool[0], pool[1:]
		}
	}
	return uids, nil
}

// An outcome is equal for games that placed the same players alike, in any seats.
type outcome string

// outcomeOf compares scores as our sheets write them.
func outcomeOf(seats []league.Seat) outcome {
	var placed []string
	for _, s := range seats {
		if s.Place != 0 {
			placed = append(placed, fmt.Sprint(s.Player, s.Place, s.Total.Known, s.Total.Value.Rounded()))
		}
	}
	slices.Sort(placed)
	return outcome(strings.Join(placed, ","))
}

func (im *importer) outcome(play *exchange.Play) outcome {
	seats := make([]league.Seat, len(play.Players))
	for i, name := range play.Players {
		seats[i].Placing = play.Result.Placings[i]
		if s := im.names.byKey[nameKey{playerName, name.Key()}]; s != nil {
			seats[i].Player = score.PlayerID(s.owner.id)
		}
	}
	return outcomeOf(seats)
}
