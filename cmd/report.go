package cmd

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/colorama/colorama/cmd/internal/page"
	"github.com/colorama/colorama/score"
)

func (a *app) reportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "report FILE.html",
		Short: "Write the league as one web page, to send round or print",
		Long: `The page has the standings, a chart of the ratings, the records, who beats whom
and the recent games; for one night, all of its games. It needs no other file,
and has no scripts.`,
		Example: "  colorama report league.html\n  colorama report spring.html --since 2027-03 --until 2027-05",
		Args:    takes(1, 1),
	}
	ranking, filter := addRankingFlags(cmd), addFilterFlags(cmd)
	force := addForceFlag(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		result := written{File: args[0]}
		if err := a.publishFile(result.File, *force, func(w io.Writer) error {
			report, err := a.client().Report(a.ctx, *filter, *ranking)
			if err != nil {
				return err
			}
			result.Games = report.Games
			return page.WriteReport(w, report)
		}); err != nil {
			return err
		}
		return a.say(result, "Wrote a report of %s to %s. Open it in any browser.", score.Count(result.Games, "game"), result.File)
	}
	return cmd
}
