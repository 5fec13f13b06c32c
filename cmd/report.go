package cmd

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/colorama/colorama/cmd/internal/page"
	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

func (a *app) reportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "report FILE.html",
		Short: "Write the league as one web page, to send round or print",
		Long: `The page has the standings, a chart of the ratings, the records, who beats whom
and the recent games. It needs no other file, and has no scripts.`,
		Example: "  colorama report league.html\n  colorama report spring.html --since 2027-03-01 --until 2027-05-31",
		Args:    takes(1, 1),
	}
	ranking, scoped := addRankingFlags(cmd), addScopeFlags(cmd)
	force := addForceFlag(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		result := written{File: args[0]}
		if err := a.writeFile(result.File, *force, func(w io.Writer) error {
			report, err := readScope(a, scoped, func(v visit, scope view.Scope) (*page.Report, error) {
				return page.NewReport(v.Tx, scope, *ranking)
			})
			if err != nil {
				return err
			}
			result.Games = report.Table.Games
			return report.Write(w)
		}); err != nil {
			return err
		}
		return a.say(result, "Wrote a report of %s to %s. Open it in any browser.", score.Count(result.Games, "game"), result.File)
	}
	return cmd
}
