package text

import (
	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

// Receipt prints what an import did, or would do.
func (s *Screen) Receipt(r view.Receipt) {
	verb := "Imported"
	if r.DryRun {
		verb = "Would import"
	}
	s.Say("%s %s.", verb, score.Count(r.Imported, "game"))
	if r.Updated > 0 {
		s.Say("Of those, %d took the place of the version that was here.", r.Updated)
	}
	if len(r.NewLeagues) > 0 {
		s.Say("New leagues: %s. To see one: standings --league %s", some(r.NewLeagues, 20), r.NewLeagues[0].Typed())
	}
	s.newPlayers(r.NewPlayers)
	if r.Present > 0 {
		s.Say("Skipped %s: here already.", score.Count(r.Present, "game"))
	}
	for _, skip := range r.Skips {
		s.Say("Skipped %s: %s.", score.Count(len(skip.Games), "game"), skip.Why)
		s.hang("  ", dim, some(skip.Games, 8))
	}
	switch {
	case r.DryRun:
		s.DryRun()
	case r.Imported > 0:
		s.Tip("Type standings to see the league, or import --undo to take this back.")
	}
}
