package cmd

import (
	"github.com/spf13/cobra"

	"github.com/colorama/colorama/cmd/internal/text"
	"github.com/colorama/colorama/db"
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
		var audit db.Audit
		transact := func(fn func(*db.Tx) error) error { return a.store().View(a.ctx, fn) }
		if *repair && a.store().Exists() {
			transact = a.update
		}
		if err := transact(func(tx *db.Tx) (err error) {
			audit, err = tx.Verify(*repair)
			return err
		}); err != nil {
			return err
		}
		ok := len(audit.Broken) == 0 && (len(audit.Stale) == 0 || *repair)
		err := a.reply(struct {
			OK       bool     `json:"ok"`
			Games    int      `json:"games"`
			Repaired bool     `json:"repaired"`
			Stale    []string `json:"stale"`
			Broken   []string `json:"broken"`
		}{ok, audit.Games, *repair && len(audit.Stale) > 0, append([]string{}, audit.Stale...), append([]string{}, audit.Broken...)},
			func(s *text.Screen) { printAudit(s, audit, *repair) })
		if err == nil && !ok {
			err = quietly(statusIllegal)
		}
		return err
	}
	return cmd
}

func printAudit(s *text.Screen, audit db.Audit, repaired bool) {
	for _, findings := range [][]string{audit.Stale, audit.Broken} {
		for _, finding := range findings[:min(len(findings), maxFindings)] {
			s.Say("%s", finding)
		}
	}
	s.Say("Replayed %s.", score.Count(audit.Games, "game"))
	switch stale := score.Count(len(audit.Stale), "stored figure"); {
	case len(audit.Stale) > 0 && repaired:
		s.Say("Repaired %s.", stale)
	case len(audit.Stale) > 0:
		s.Say("Found %s to be wrong. To put that right: verify --repair", stale)
	case len(audit.Broken) == 0:
		s.Say("The file is sound, and every stored figure agrees.")
	}
	if len(audit.Broken) > 0 {
		s.Say("%s will not replay. A stored result still counts.", score.Count(len(audit.Broken), "game"))
	}
}
