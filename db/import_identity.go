package db

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"slices"
	"strconv"
	"strings"

	"github.com/google/uuid"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/score"
)

// source is the name that stands in for the date of the file's undated games:
// its own, unless it is an earlier file under a new name, perhaps grown longer.
func (im *importer) source() (string, error) {
	source := im.Name
	if !slices.ContainsFunc(im.Plays, func(p exchange.Play) bool { return p.Date == 0 }) {
		return source, nil
	}
	// A file that was renamed once keeps its source, however it is edited afterwards.
	if _, err := found(im.get("SELECT source FROM imports WHERE file = ? ORDER BY id DESC", im.Name).Scan(&source)); err != nil {
		return "", err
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

// An identifier gives each play its UID. A sheet states none, so there it is
// made of the play's likeness and its number among the like.
type identifier struct {
	*importer
	home   score.Name
	source string
	// uids has an item for each play.
	uids []score.UID
}

func (im *importer) identify(home score.Name, source string) ([]score.UID, error) {
	id := identifier{im, home, source, make([]score.UID, len(im.Plays))}
	alike := make(map[uuid.UUID][]int, len(im.Plays))
	for i := range im.Plays {
		play := &im.Plays[i]
		if id.uids[i] = play.UID; play.UID == "" {
			like := id.likeness(play, id.origins(play))
			alike[like] = append(alike[like], i)
		}
	}
	for like, plays := range alike {
		if err := id.number(like, plays); err != nil {
			return nil, err
		}
	}
	return id.uids, id.followMerges()
}

// origins are a play's players as they were first called, so that a rename
// changes nothing. A play with a label needs none.
func (id *identifier) origins(play *exchange.Play) []string {
	if play.Label != "" {
		return nil
	}
	origins := make([]string, len(play.Players))
	for seat, name := range play.Players {
		origins[seat] = id.names.origin(playerName, name)
	}
	return origins
}

// likeness is equal for the games of a sheet that only their scores tell apart.
// It leaves those out, so that a corrected sheet is known for the same games.
func (id *identifier) likeness(play *exchange.Play, players []string) uuid.UUID {
	when, who := "file "+id.source, "label "+play.Label
	if play.Date != 0 {
		when = strconv.Itoa(int(play.Date))
	}
	if play.Label == "" {
		who = strings.Join(slices.Sorted(slices.Values(players)), "\n")
	}
	in := id.names.origin(leagueName, cmp.Or(play.League, id.home))
	return uuid.NewSHA1(uuid.Nil, []byte(in+"\n"+when+"\n"+play.Result.Title.Key()+"\n"+who))
}

// series lists the first UIDs of a likeness: at least some, and all that games
// here have, which are among the first here of them.
func (id *identifier) series(like uuid.UUID, least int) (uids []score.UID, here int) {
	for n := 1; n <= least || here > 0 && here == n-1; n++ {
		uids = append(uids, score.UID(uuid.NewSHA1(like, []byte(strconv.Itoa(n))).String()))
		if id.ids[uids[n-1]] != 0 {
			here = n
		}
	}
	return uids, here
}

// number gives like plays their UIDs. A play takes that of a game here with its
// outcome, wherever in the sheet it now stands. The rest take those left, in order.
func (id *identifier) number(like uuid.UUID, plays []int) error {
	pool, here := id.series(like, len(plays))
	if here > 1 || here == 1 && len(plays) > 1 {
		taken := map[score.UID]bool{}
		games, err := id.unclaimed(pool[:here], taken)
		if err != nil {
			return err
		}
		for _, i := range plays {
			id.claim(i, games, taken)
		}
		pool = slices.DeleteFunc(pool, func(uid score.UID) bool { return taken[uid] })
	}
	for _, i := range plays {
		if id.uids[i] == "" {
			id.uids[i], pool = pool[0], pool[1:]
		}
	}
	return nil
}

func (id *identifier) unclaimed(uids []score.UID, taken map[score.UID]bool) (map[outcome][]score.UID, error) {
	games := map[outcome][]score.UID{}
	for _, uid := range uids {
		if taken[uid] {
			continue
		}
		key, err := id.storedOutcome(uid)
		if err != nil {
			return nil, err
		}
		games[key] = append(games[key], uid)
	}
	return games, nil
}

// claim gives a play one of the games with its outcome, if any is left.
func (id *identifier) claim(play int, games map[outcome][]score.UID, taken map[score.UID]bool) bool {
	key := id.outcome(&id.Plays[play])
	same := games[key]
	if len(same) > 0 {
		id.uids[play], games[key], taken[same[0]] = same[0], same[1:], true
	}
	return len(same) > 0
}
