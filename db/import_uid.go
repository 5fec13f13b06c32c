package db

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/google/uuid"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/score"
)

// A sheet states no UIDs, so they are hashed from what it says, and two machines
// that import one sheet give its games the same. Games that hash alike make a
// series, and are told apart by their numbers in it.

// newUID is the first of a game's series that is free.
func (r *resultImporter) newUID(g *exchange.Game) score.UID {
	series := r.undatedSeries
	if cmp.Or(g.Date, r.Date) != 0 {
		series = r.datedSeries
	}
	for hash := series(g); ; r.used[hash]++ {
		uid := nthUID(hash, r.used[hash]+1)
		if _, taken := r.byUID[uid]; !taken {
			return uid
		}
	}
}

// traceUndated finds by their UIDs the games that this sheet has held, even if it
// was imported on another machine.
func (r *resultImporter) traceUndated(g *exchange.Game) {
	for hash := r.undatedSeries(g); ; r.used[hash]++ {
		ours := r.byUID[nthUID(hash, r.used[hash]+1)]
		if ours == nil {
			return
		}
		ours.InSheet = true
	}
}

func (r *resultImporter) datedSeries(g *exchange.Game) uuid.UUID {
	showings := make([]string, len(g.Sides))
	for seat, placing := range g.Result.Placings {
		showings[seat] = r.origin(g.Sides[seat]) + "\t" + placing.Total.Value.String() + "\t" + strconv.Itoa(int(placing.Place))
	}
	return r.series(g, strconv.Itoa(int(cmp.Or(g.Date, r.Date))), showings)
}

// undatedSeries has the file in place of a date. It leaves the scores out, so that
// a corrected sheet is still known. Stored games rely on it never changing.
func (r *resultImporter) undatedSeries(g *exchange.Game) uuid.UUID {
	who := []string{"label " + g.Label}
	if g.Label == "" {
		who = who[:0]
		for _, side := range g.Sides {
			who = append(who, r.origin(side))
		}
	}
	return r.series(g, "file "+r.source, who)
}

func (r *resultImporter) series(g *exchange.Game, when string, who []string) uuid.UUID {
	slices.Sort(who)
	in := r.names.origin(leagueName, cmp.Or(g.League, r.home.Name))
	return uuid.NewSHA1(uuid.Nil, []byte(in+"\n"+when+"\n"+g.Result.Title.Key()+"\n"+strings.Join(who, "\n")))
}

// origin is a side as it was first called, so that a rename changes nothing.
func (r *resultImporter) origin(side exchange.Side) string {
	return r.names.origin(playerName, side.Name())
}

func nthUID(series uuid.UUID, n int) score.UID {
	return score.UID(uuid.NewSHA1(series, []byte(strconv.Itoa(n))).String())
}
