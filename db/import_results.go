package db

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/db/internal/match"
	"github.com/colorama/colorama/score"
)

// A resultImporter stores the games of a spreadsheet or of another app.
type resultImporter struct {
	*importer
	home score.League
	// used counts the UIDs at the start of a series that are known to be taken.
	used map[uuid.UUID]int
}

func (im *importer) results() (err error) {
	r := resultImporter{importer: im, used: map[uuid.UUID]int{}}
	if r.home, err = im.Tx.League(im.Import.League); err != nil {
		return err
	}
	if err := inTurn(im.findSource, im.traceOurs); err != nil {
		return err
	}
	theirs, err := r.pair()
	if err != nil {
		return err
	}
	seen := map[score.UID]bool{}
	for i := range im.Games {
		g := &im.Games[i]
		switch err = im.progress(i, len(im.Games)); {
		case err != nil:
		case im.trial && !slices.ContainsFunc(g.Sides, hasPlus):
			// Reading has checked all but a name that is still to be split.
		case seen[g.UID]:
			im.differs(g.Where, 0, whyTwice)
		case theirs != nil && theirs[i].Ours != nil:
			err = r.settle(g, theirs[i], i)
		default:
			err = r.addNew(g, i)
		}
		if err != nil {
			return err
		}
		if g.UID != "" {
			seen[g.UID] = true
		}
	}
	if im.Verbatim && im.receipt.Added > 0 && len(im.ours) > 0 {
		im.note("A sheet holds only results. Ratings depend on the order of a day's games, which only a JSON export carries.")
	}
	return nil
}

func hasPlus(side exchange.Side) bool { return strings.Contains(string(side.Name()), score.Plus) }

// pair finds our copy of each game, if we have any games.
func (r *resultImporter) pair() ([]*match.Theirs, error) {
	if len(r.ours) == 0 {
		return nil, nil
	}
	theirs, titles := make([]*match.Theirs, len(r.Games)), map[string]bool{}
	for i := range r.Games {
		g := &r.Games[i]
		players, err := r.roster(g)
		if err != nil {
			return nil, err
		}
		setup := score.Setup{League: r.statedLeague(g), Result: &g.Result}
		t := &match.Theirs{UID: g.UID}
		setup.Date, t.Dating = r.date(g)
		t.Outcomes = []match.Outcome{r.resultOutcome(&setup, players)}
		if r.pairByUID(t); g.UID == "" && g.Date == 0 {
			r.traceUndated(g)
		}
		theirs[i], titles[t.Outcomes[0].Title] = t, true
	}
	// A sheet that was read for one title has not lost the games of the others.
	sifted := slices.ContainsFunc(r.Skipped, func(s exchange.Skip) bool { return s.Why == exchange.WhyOtherGame })
	match.Twins(theirs, r.ours)
	match.Rows(theirs, r.ours, func(o *match.Ours) bool { return !sifted || titles[o.Outcomes[0].Title] })
	return theirs, nil
}

// statedLeague is the league that a game must be in to be ours already, or zero.
func (r *resultImporter) statedLeague(g *exchange.Game) score.League {
	switch s := r.names.byKey[nameKey{leagueName, g.League.Key()}]; {
	case s != nil:
		return s.owner.league()
	case g.League != "":
		return score.League{ID: -1} // a new one, which no game is in
	case r.LeagueNamed && g.UID == "":
		return r.home
	}
	return score.League{}
}

func (r *resultImporter) date(g *exchange.Game) (score.Date, match.Dating) {
	switch {
	case g.Date != 0:
		return g.Date, match.ByFile
	case r.Date != 0:
		return r.Date, match.ByUser
	}
	return score.DateOf(r.Now), match.ByDefault
}

func (r *resultImporter) roster(g *exchange.Game) (players score.Roster, err error) {
	players = make(score.Roster, len(g.Sides))
	for seat, names := range g.Sides {
		for _, name := range names {
			if players[seat], err = r.join(players[seat], name); err != nil {
				return nil, err
			}
		}
	}
	return players, nil
}

// give makes a game's result the latest change of a record. What the file does
// not state is taken from setup. It reports false if the game is to be skipped.
func (r *resultImporter) give(record *score.Record, g *exchange.Game, setup score.Setup) (bool, error) {
	players, err := r.roster(g)
	if err != nil {
		return false, err
	}
	if g.League != "" {
		in, err := r.leagueNamed(g.League)
		if err != nil {
			return false, err
		}
		setup.League = in.owner.league()
	}
	setup.Date, setup.Result = cmp.Or(g.Date, setup.Date), &g.Result
	change := score.Change{Op: score.OpAmend, Setup: &setup, Players: players}
	if record.Head == 0 {
		change.Op = score.OpStart
	}
	record.Append(change)
	// A sheet of the user's own is theirs to put right, and is refused.
	if g.UID != "" && r.mergedHere(*record, func() []score.Name { return slices.Concat(g.Sides...) }) {
		r.differs(g.Where, record.ID, whyMerged)
		return false, nil
	}
	return true, nil
}

// addNew stores the nth game of the file. A nanosecond apiece keeps the games of
// one day in the file's order.
func (r *resultImporter) addNew(g *exchange.Game, n int) error {
	record := score.Record{UID: g.UID, Started: r.Now.Add(time.Duration(n))}
	date, dating := r.date(g)
	if ok, err := r.give(&record, g, score.Setup{League: r.home, Date: date}); !ok {
		return err
	}
	if r.undated = r.undated || dating == match.ByDefault; g.UID == "" {
		record.UID = r.newUID(g)
	}
	return r.add(record, g.Where)
}
