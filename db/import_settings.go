package db

import (
	"cmp"
	"encoding/json"
	"maps"
	"time"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/rules/colorama"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// takePlayers makes the players who are new here what they are in the archive:
// guests, retired, or known with no games. Of the rest it tells how they differ.
func (a *archiveImporter) takePlayers() error {
	for i, theirs := range a.Archive.Players {
		n := a.players[i]
		if !a.strangers[n] {
			a.comparePlayer(n, theirs)
			continue
		}
		if !n.isKnown() && theirs.Added {
			a.Newcomers = append(a.Newcomers, n.player())
		}
		was := n.nameState
		if n.added, n.guest = theirs.Added, theirs.Guest; theirs.Retired {
			n.retire(cmp.Or(theirs.RetiredOn, a.Now))
		}
		if n.nameState != was {
			a.settings.Players = append(a.settings.Players, n.id)
		}
	}
	return nil
}

func (a *archiveImporter) comparePlayer(n *named, theirs exchange.Player) {
	add := score.Do("player add", string(n.name))
	switch {
	case theirs.Retired && !n.retired():
		a.offer(score.Do("player retire", string(n.name)), "%s is retired in the file, but not here. To agree with the file", n.name)
	case !theirs.Retired && n.retired():
		a.note("%s is retired here, but not in the file.", n.name)
	case theirs.Guest && !n.guest:
		a.offer(add.With("guest", ""), "%s is a guest in the file, but a member here. To agree with the file", n.name)
	case !theirs.Guest && n.guest:
		a.offer(add, "%s is a member in the file, but a guest here. To agree with the file", n.name)
	}
}

// takeSeasons merges each league's rules, champions, adjustments and latest night with ours.
func (a *archiveImporter) takeSeasons() error {
	for i, l := range a.Archive.Leagues {
		if err := a.takeSeason(a.leagues[i].league(), l.Season); err != nil {
			return err
		}
		if err := a.takeNight(a.leagues[i].league(), l.Night); err != nil {
			return err
		}
	}
	return nil
}

// takeSeason keeps the rules that were set last, and the champions named last.
func (a *archiveImporter) takeSeason(l score.League, theirs league.Season) error {
	season, err := a.Season(l.ID)
	if err != nil {
		return err
	}
	undo := seasonUndo{League: l.ID, Before: season}
	undo.Before.Adjustments = nil
	if theirs.Ruled.After(season.Ruled) {
		season.Rules, season.Ruled, undo.Ruled = theirs.Rules, theirs.Ruled, theirs.Ruled
		a.note("The league %s has taken the file's rules, which were set last.", l.Name)
	} else if theirs.Ruled.Before(season.Ruled) {
		a.note("The league %s keeps its rules, which were set later than the file's.", l.Name)
	}
	if theirs.Closed.After(season.Closed) {
		if season.Champions, err = a.enrol(theirs.Champions); err != nil {
			return err
		}
		season.Closed, undo.Closed = theirs.Closed, theirs.Closed
		a.note("The league %s is closed, with the file's champions.", l.Name)
	}
	if err := a.takeAdjustments(&season, theirs.Adjustments, &undo); err != nil {
		return err
	}
	if changed := len(undo.Added) + len(undo.Deleted); changed > 0 {
		a.note("The league %s has taken %s from the file.", l.Name, score.Count(changed, "adjustment"))
	} else if undo.Ruled.IsZero() && undo.Closed.IsZero() {
		return nil
	}
	a.settings.Seasons = append(a.settings.Seasons, undo)
	return a.SaveSeason(l.ID, season)
}

// takeAdjustments adds those that are new. One that either machine has deleted is deleted.
func (a *archiveImporter) takeAdjustments(season *league.Season, theirs []league.Adjustment, undo *seasonUndo) error {
	index := map[score.UID]int{}
	for i, adjustment := range season.Adjustments {
		index[adjustment.UID] = i
	}
	for _, adjustment := range theirs {
		switch i, here := index[adjustment.UID]; {
		case !here:
			players, err := a.enrol([]score.Player{adjustment.Player})
			if err != nil {
				return err
			}
			adjustment.Player, index[adjustment.UID] = players[0], len(season.Adjustments)
			season.Adjustments, undo.Added = append(season.Adjustments, adjustment), append(undo.Added, adjustment.UID)
		case adjustment.Deleted && !season.Adjustments[i].Deleted:
			season.Adjustments[i].Deleted, undo.Deleted = true, append(undo.Deleted, adjustment.UID)
		}
	}
	return nil
}

// takeTitles keeps the rules that each title was given last.
func (a *archiveImporter) takeTitles() error {
	titles, err := a.givenTitles()
	if err != nil {
		return err
	}
	ours := map[string]exchange.Title{}
	for _, title := range titles {
		ours[title.Title.Key()] = title
	}
	for _, theirs := range a.Archive.Titles {
		before := ours[theirs.Title.Key()]
		if !theirs.Given.After(before.Given) {
			continue
		}
		if ours[theirs.Title.Key()] = theirs; before.Title != "" && !maps.Equal(before.Rules, theirs.Rules) {
			a.note("New games of %s will follow the file's direction and target, which are the later.", theirs.Title)
		}
		before.Title = cmp.Or(before.Title, theirs.Title)
		a.settings.Titles = append(a.settings.Titles, titleUndo{before, theirs.Given})
		if err := a.putTitle(theirs); err != nil {
			return err
		}
	}
	return nil
}

// givenTitles lists the titles' rules, with when they were given.
func (tx *Tx) givenTitles() (titles []exchange.Title, err error) {
	taught, err := tx.TaughtTitles()
	for _, rules := range taught {
		var given int64
		if err := tx.get("SELECT given FROM title_rules WHERE key = ?", rules.Title.Key()).Scan(&given); err != nil {
			return nil, err
		}
		titles = append(titles, exchange.Title{TitleRules: rules, Given: time.Unix(0, given).UTC()})
	}
	return titles, err
}

// putTitle replaces a title's rules. One that was never given any is forgotten.
func (tx *Tx) putTitle(title exchange.Title) error {
	rules, err := json.Marshal(title.Rules)
	if err != nil || title.Given.IsZero() {
		return cmp.Or(err, tx.exec("DELETE FROM title_rules WHERE key = ?", title.Title.Key()))
	}
	return tx.exec("INSERT OR REPLACE INTO title_rules (key, title, rules, given) VALUES (?, ?, ?, ?)",
		title.Title.Key(), title.Title, string(rules), title.Given.UnixNano())
}

// takeDeck learns the archive's colour pairs, and keeps ours where they disagree.
func (a *archiveImporter) takeDeck() error {
	deck, err := a.Deck()
	if err != nil {
		return err
	}
	for _, face := range a.Archive.Deck {
		if err := teach(&deck, face.Pair, colorama.Card(face.Number)); err != nil {
			a.note("The file's pair %.40q = %d does not fit our deck, and was left out.", face.Pair, face.Number)
		}
	}
	return a.saveDeck(deck, a.id)
}
