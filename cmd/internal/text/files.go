package text

import (
	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

// maxFindings is the number of faults that verify lists on screen.
const maxFindings = 20

// Audit prints what verify found.
func (s *Screen) Audit(audit view.Audit) {
	for _, findings := range [][]string{audit.Stale, audit.Broken} {
		for _, finding := range findings[:min(len(findings), maxFindings)] {
			s.Say("%s", finding)
		}
	}
	s.Say("Replayed %s.", score.Count(audit.Games, "game"))
	switch stale := score.Count(len(audit.Stale), "stored figure"); {
	case audit.Repaired:
		s.Say("Repaired %s.", stale)
	case len(audit.Stale) > 0:
		s.Offer("Found "+stale+" to be wrong. To put that right", score.Do("verify").With("repair", ""))
	case audit.OK:
		s.Say("The file is sound, and every stored figure agrees.")
	}
	if len(audit.Broken) > 0 {
		s.Say("%s will not replay. A stored result still counts.", score.Count(len(audit.Broken), "game"))
	}
}

// Restored prints the receipt of a restore, with the file's name as it was typed.
func (s *Screen) Restored(v view.Restored, typed string) {
	s.Say("Restored %s from %s.", score.Count(v.Games, "game"), typed)
	if v.SafetyCopy != "" {
		s.Offer("What was here is in a safety copy. To go back to it", view.Restoring(v.SafetyCopy))
	}
}
