package cmd

import (
	"github.com/spf13/cobra"

	"github.com/colorama/colorama/cmd/internal/text"
	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

// maxFindings is the number of faults that verify lists on screen.
const maxFindings = 20

func (a *app) verifyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "verify",
		Short: "Check the database against a replay of every game",
		Long: `Check the file, replay every game from its entries, and compare every stored
figure. It exits with 1 if any differs.`,
		Example: "  colorama verify\n  colorama verify --repair",
		Args:    takes(0, 0),
	}
	repair := cmd.Flags().Bool("repair", false, "work the figures that differ out again")
	cmd.RunE = func(*cobra.Command, []string) error {
		audit, err := a.client().Verify(a.ctx, *repair)
		if err != nil {
			return err
		}
		a.wrote = audit.Repaired
		if err = a.reply(audit, func(s *text.Screen) { printAudit(s, audit) }); err == nil && !audit.OK {
			err = quietly(statusIllegal)
		}
		return err
	}
	return cmd
}

func printAudit(s *text.Screen, audit view.Audit) {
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
