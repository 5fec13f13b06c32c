package db

import (
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/colorama/colorama/rules/colorama"
	"github.com/colorama/colorama/score"
)

// archive stores one of our own exports, from this machine or another.
func (im *importer) archive() error {
	empty := im.lastID == 0
	for _, known := range im.Archive.Leagues {
		if _, err := im.adopt(leagueName, known); err != nil {
			return err
		}
	}
	// Whoever is retired there stays so, unless they still play here.
	var retired []*named
	for _, known := range im.Archive.Players {
		n, err := im.adopt(playerName, known)
		if err != nil {
			return err
		}
		if known.Retired && (n.games == 0 || n.retired()) {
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
		n.retiredAt = n.games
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
	was, err := im.find(theirs.UID)
	if err != nil {
		return err
	}
	if was == nil {
		return im.add(theirs, where)
	}
	mine, err := im.record(was.id)
	if err != nil {
		return err
	}
	// Two machines that imported one sheet each gave its games a start. Both
	// take the earlier, and so agree on the order.
	earlier := theirs.Started.Before(mine.Started)
	if earlier {
		mine.Started = theirs.Started
	}
	switch relation, err := mine.Follow(&theirs); {
	case err != nil:
		return err
	case relation == score.Level:
		if im.receipt.Present++; earlier {
			return im.store(mine, was, where)
		}
	case relation == score.Behind || im.Replace:
		im.receipt.Updated++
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
		if !sound || slices.ContainsFunc(slices.Concat(change.Players...), func(p score.Player) bool { return p.Name == "" }) {
			return nil, score.Unclear("In %s, %s lacks its league, its date or a name.", im.Name, where).Try("Export the file again.")
		}
		for seat, side := range change.Players {
			change.Players[seat] = make(score.Side, len(side))
			for i, player := range side {
				var err error
				if change.Players[seat][i], err = im.EnrolPlayer(player.Name); err != nil {
					return nil, err
				}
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
		if err := teach(&deck, face.Pair, colorama.Card(face.Number)); err != nil {
			im.receipt.Notes = append(im.receipt.Notes, fmt.Sprintf("The file's pair %.40q = %d does not fit our deck, and was left out.", face.Pair, face.Number))
		}
	}
	return im.saveDeck(deck, im.id)
}
