package db

import (
	"slices"

	"github.com/colorama/colorama/db/internal/match"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// An archiveImporter stores one of our own exports, from this machine or another.
type archiveImporter struct {
	*importer
	// leagues and players are what the archive's are here, in its order.
	leagues, players []*named
	// strangers are the players who were not known here before.
	strangers map[*named]bool
}

func (im *importer) archive() error {
	a := archiveImporter{importer: im, strangers: map[*named]bool{}}
	im.undated = true // an archive does not say
	return inTurn(a.adoptNames, a.takeGames, a.takePlayers, a.takeSeasons, a.takeTitles, a.takeDeck)
}

func (a *archiveImporter) takeGames() error {
	theirs, err := a.pair()
	if err != nil {
		return err
	}
	seen := make(map[score.UID]bool, len(a.Archive.Games))
	for i, original := range a.Archive.Games {
		if err := a.progress(i, len(a.Archive.Games)); err != nil {
			return err
		}
		record, err := a.localise(original)
		switch where := whereIs(original); {
		case err != nil:
		case seen[record.UID]:
			a.differs(where, 0, whyTwice)
		case a.mergedHere(record, func() []score.Name { return playersOf(original) }):
			a.differs(where, 0, whyMerged)
		case theirs != nil && theirs[i].Ours != nil:
			err = a.follow(record, theirs[i])
		default:
			err = a.add(record, where)
		}
		if err != nil {
			return err
		}
		seen[original.UID] = true
	}
	return nil
}

func whereIs(record score.Record) string { return "game " + record.ID.String() }

// playersOf lists the players of a record, as it calls them.
func playersOf(record score.Record) (names []score.Name) {
	for _, change := range record.Log {
		for _, side := range change.Players {
			names = append(names, side.Names()...)
		}
	}
	return names
}

// pair finds our copy of each game, if we have any games.
func (a *archiveImporter) pair() ([]*match.Theirs, error) {
	if len(a.ours) == 0 {
		return nil, nil
	}
	theirs := make([]*match.Theirs, len(a.Archive.Games))
	for i, original := range a.Archive.Games {
		theirs[i] = &match.Theirs{UID: original.UID}
		if a.pairByUID(theirs[i]); theirs[i].Ours != nil {
			continue
		}
		record, err := a.localise(original)
		if err != nil {
			return nil, err
		}
		// A game that will not replay is refused or skipped when its turn comes.
		if g, fault := score.Replay(a.catalog, record); fault == nil {
			theirs[i].Outcomes = append([]match.Outcome{a.gameOutcome(g)}, a.pastOutcomes(record)...)
		}
	}
	match.Twins(theirs, a.ours)
	return theirs, nil
}

func (a *archiveImporter) gameOutcome(g *score.Game) match.Outcome {
	outcome := a.outcomeOf(new(league.Summarise(g, 0)))
	outcome.Title = g.Title.Key()
	return outcome
}

// follow brings our copy of a game up to date with the archive's.
func (a *archiveImporter) follow(theirs score.Record, t *match.Theirs) error {
	where, id := whereIs(theirs), t.Ours.ID
	mine, err := a.record(id)
	if err != nil {
		return err
	}
	// Two machines that imported one sheet each gave its games a start. Both
	// take the earlier, and so agree on the order.
	earlier := theirs.Started.Before(mine.Started)
	if earlier {
		mine.Started = theirs.Started
	}
	next := mine
	relation, err := next.Follow(&theirs)
	why := ""
	if relation == score.Apart && err == nil {
		relation, why, err = a.compare(mine, theirs, t)
	}
	switch {
	case err != nil:
		return err
	case relation == score.Level:
		if a.receipt.Present++; earlier {
			return a.update(mine, where)
		}
	case relation == score.Behind:
		a.receipt.CaughtUp = append(a.receipt.CaughtUp, id)
		return a.update(next, where)
	case relation == score.Ahead:
		a.differs(where, id, whyAhead)
	case why != "":
		a.differs(where, id, why)
	default:
		a.receipt.Replaced = append(a.receipt.Replaced, id)
		return a.update(next, where)
	}
	return nil
}

// compare is for copies whose logs are apart. They are level after all if they
// came by different ways to one result. Otherwise it gives any objection to theirs.
func (a *archiveImporter) compare(mine, theirs score.Record, t *match.Theirs) (_ score.Relation, why string, err error) {
	other, err := a.replay(theirs, whereIs(theirs))
	if err != nil {
		return score.Apart, "", err
	}
	ours, fault := score.Replay(a.catalog, mine)
	if fault != nil {
		ours = &score.Game{Record: mine} // the file's copy may be the way to mend it
	}
	t.Outcomes = []match.Outcome{a.gameOutcome(other)}
	twins := theirs.UID != mine.UID
	nothingMore := twins || other.Setup.Result != nil && other.Setup.Note == ours.Setup.Note
	if nothingMore && fault == nil && other.Status() == ours.Status() && t.Relation(true) == score.Level {
		return score.Level, "", nil
	}
	return score.Apart, a.objection(ours, &other.Setup), nil
}

// localise copies a record, with this store's players and leagues for the names in it.
func (a *archiveImporter) localise(record score.Record) (_ score.Record, err error) {
	record.Log = slices.Clone(record.Log)
	for i := range record.Log {
		change := &record.Log[i]
		change.Players = slices.Clone(change.Players)
		for seat, side := range change.Players {
			if change.Players[seat], err = a.enrol(side); err != nil {
				return record, err
			}
		}
		if change.Setup != nil {
			in, err := a.leagueNamed(change.Setup.League.Name)
			if err != nil {
				return record, err
			}
			change.Setup = new(*change.Setup)
			change.Setup.League = in.owner.league()
		}
	}
	return record, nil
}

// enrol finds some of the archive's players as they are here.
func (a *archiveImporter) enrol(players []score.Player) (side score.Side, err error) {
	for _, player := range players {
		if side, err = a.join(side, player.Name); err != nil {
			break
		}
	}
	return side, err
}
