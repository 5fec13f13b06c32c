package text

import (
	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

// Receipt prints what an import did, or would do.
func (s *Screen) Receipt(r view.Receipt) {
	if r.Reading != nil {
		s.Reading(*r.Reading)
	}
	verb := "Imported"
	if r.DryRun {
		verb = "Would import"
	}
	s.Say("%s %s.", verb, score.Count(r.Imported, "game"))
	s.gameIDs("Caught up with the file", r.CaughtUp)
	s.gameIDs("Replaced by the file's version", r.Replaced)
	if len(r.NewLeagues) > 0 {
		s.Say("New leagues: %s.", some(r.NewLeagues, 20))
	}
	s.newPlayers(r.NewPlayers)
	if r.Present > 0 {
		s.Say("Skipped %s: here already.", score.Count(r.Present, "game"))
	}
	for _, skip := range r.Skips {
		s.Say("Skipped %s: %s.", score.Count(len(skip.Games), "game"), skip.Why)
		// Every difference from our games is named.
		s.hang("  ", dim, some(skip.Games, max(len(skip.IDs), 8)))
		for _, offer := range skip.Offers {
			s.Offer(offer.Text, offer.Action)
		}
	}
	switch {
	case r.DryRun:
		s.DryRun()
	case r.Imported > 0:
		standings := score.Do("standings")
		if r.Elsewhere != "" {
			standings = standings.With("league", string(r.Elsewhere))
		}
		s.Offer("To see the league", standings)
		s.Offer("To take this back", score.Do("import").With("undo", ""))
	}
}

func (s *Screen) gameIDs(what string, ids []score.GameID) {
	games := make([]string, len(ids))
	for i, id := range ids {
		games[i] = "game " + id.String()
	}
	if len(games) > 0 {
		s.Say("%s: %s.", what, score.List(games, "and"))
	}
}

// ImportUndone prints what taking an import back did, or would do.
func (s *Screen) ImportUndone(u view.ImportUndone) {
	s.Say("Took back the import of %s: %s removed, and %d put back as before.", u.File, score.Count(u.Removed, "game"), u.Reverted)
	s.gameIDs("Changed here since, and so kept", u.Kept)
	if u.DryRun {
		s.DryRun()
	}
}
