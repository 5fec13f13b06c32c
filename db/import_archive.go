package db

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/rules/colorama"
	"github.com/colorama/colorama/score"
)

// archive stores one of our own exports, from this machine or another.
func (im *importer) archive() error {
	empty := im.lastID == 0
	for _, known := range im.Archive.Leagues {
		if _, err := im.adopt(leagueName, known, im.sharedLeague(known.Name)); err != nil {
			return err
		}
	}
	var retired []*named
	for _, known := range im.Archive.Players {
		n, err := im.adopt(playerName, known, func(*named) (bool, error) { return true, nil })
		if err != nil {
			return err
		}
		if known.Retired && n.games == 0 {
			retired = append(retired, n)
		}
	}
	for i, record := range im.Archive.Games {
		im.progress(i, len(im.Archive.Games))
		if err := im.archived(record); err != nil {
			return err
		}
	}
	for _, n := range retired {
		n.retired = true
	}
	if empty && im.Archive.League != "" {
		s, err := im.leagueNamed(im.Archive.League)
		if err != nil {
			return err
		}
		if err := im.Use(s.owner.league()); err != nil {
			return err
		}
	}
	return im.deck()
}

// adopt finds or makes a player or league of the archive, and learns its other
// names. One that was renamed elsewhere is found by what it is still called
// here, if same agrees.
func (im *importer) adopt(kind nameKind, known exchange.Known, same func(*named) (bool, error)) (*named, error) {
	n, err := im.recognise(kind, known, same)
	if err != nil {
		return nil, err
	}
	if n == nil {
		n = &named{kind: kind}
		if kind == leagueName {
			im.receipt.Leagues = append(im.receipt.Leagues, known.Name)
		}
	}
	for _, alias := range append([]exchange.Known{known}, known.Formerly...) {
		s, err := im.lookUp(kind, alias.Name)
		if err == nil && s == nil {
			_, err = im.addSpelling(n, alias.Name, cmp.Or(alias.Origin, alias.Name.Key()))
		}
		if err != nil {
			return nil, err
		}
	}
	if im.lastID == 0 {
		// A store with no games has no names of its own to stand by.
		err = im.rename(n, known.Name)
	}
	return n, err
}

func (im *importer) recognise(kind nameKind, known exchange.Known, same func(*named) (bool, error)) (*named, error) {
	s, err := im.lookUp(kind, known.Name)
	if err != nil {
		return nil, err
	}
	if s != nil {
		return s.owner, nil
	}
	for _, former := range known.Formerly {
		if s, err = im.lookUp(kind, former.Name); err != nil {
			return nil, err
		}
		if s != nil && s == s.owner.spelling {
			if ok, err := same(s.owner); ok || err != nil {
				return s.owner, err
			}
		}
	}
	return nil, nil
}

// sharedLeague tests whether a league here is the archive's league of some name.
// Every store begins with a league called home, so a name is no proof: they
// must have a game in common.
func (im *importer) sharedLeague(name score.Name) func(*named) (bool, error) {
	return func(here *named) (bool, error) {
		for _, record := range im.Archive.Games {
			if len(record.Log) == 0 || record.Log[0].Setup == nil || record.Log[0].Setup.League.Name != name {
				continue
			}
			if was, err := im.stored("uid", string(record.UID)); err != nil || was != nil && was.league == here.league().ID {
				return err == nil, err
			}
		}
		return im.lastID == 0, nil
	}
}

// archived stores one game, or brings our copy of it up to date.
func (im *importer) archived(theirs score.Record) error {
	where := fmt.Sprintf("game %d", theirs.ID)
	uid, err := uuid.Parse(string(theirs.UID))
	if _, fault := theirs.Path(); err != nil || fault != nil || theirs.Head == 0 || !time.Unix(0, theirs.Started.UnixNano()).Equal(theirs.Started) {
		return score.Unclear("In %s, %s is damaged: its uid, start or log is wrong.", im.Name, where).Try("Export the file again.")
	}
	theirs.UID = score.UID(uid.String())
	if theirs.Log, err = im.localise(theirs.Log, where); err != nil {
		return err
	}
	was, err := im.stored("uid", string(theirs.UID))
	if err != nil {
		return err
	}
	if was == nil {
		return im.store(theirs, nil, where)
	}
	mine, err := im.record(was.id)
	if err != nil {
		return err
	}
	switch relation, err := mine.Follow(&theirs); {
	case err != nil:
		return err
	case relation == score.Level:
		im.receipt.Present++
	case relation == score.Behind || im.Replace:
		return im.store(mine, was, where)
	case relation == score.Ahead:
		im.skip(where, was.id, whyAhead)
	default:
		im.skip(where, was.id, whyDiffers)
	}
	return nil
}

// localise copies a log, with this store's players and leagues for the names in it.
func (im *importer) localise(log []score.Change, where string) ([]score.Change, error) {
	log = slices.Clone(log)
	for i := range log {
		change := &log[i]
		change.Players = slices.Clone(change.Players)
		sound := change.Setup == nil || change.Setup.League.Name != "" && change.Setup.Date != 0 && change.Move == nil
		if !sound || slices.ContainsFunc(change.Players, func(p score.Player) bool { return p.Name == "" }) {
			return nil, score.Unclear("In %s, %s lacks its league, its date or a name.", im.Name, where).Try("Export the file again.")
		}
		for seat, player := range change.Players {
			var err error
			if change.Players[seat], err = im.Enrol(player.Name); err != nil {
				return nil, err
			}
		}
		if change.Setup != nil {
			in, err := im.leagueNamed(change.Setup.League.Name)
			if err != nil {
				return nil, err
			}
			setup := *change.Setup
			setup.League, change.Setup = in.owner.league(), &setup
		}
	}
	return log, nil
}

// deck learns the archive's colour pairs, and keeps ours where they disagree.
func (im *importer) deck() error {
	deck, err := im.Deck()
	if err != nil {
		return err
	}
	for _, face := range im.Archive.Deck {
		if _, err := teach(&deck, face.Pair, colorama.Card(face.Number)); err != nil {
			im.receipt.Notes = append(im.receipt.Notes, fmt.Sprintf("The file's pair %.40q = %d does not fit our deck, and was left out.", face.Pair, face.Number))
		}
	}
	return im.saveDeck(deck, im.id)
}
