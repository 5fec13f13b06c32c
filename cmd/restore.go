package cmd

import (
	"context"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/colorama/colorama/cmd/internal/keeper"
	"github.com/colorama/colorama/cmd/internal/text"
	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/score"
)

func (a *app) restoreCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "restore FILE",
		Short: "Put a backup in the database's place",
		Long: `Check a backup or a safety copy, and put it in the database's place. This is safe
even if the database is damaged, or a table or a scoreboard is running. What was
there is kept as a safety copy. To bring back a void game, see game restore.`,
		Example: "  colorama restore safe.db",
		Args:    takes(1, 1),
		RunE: func(_ *cobra.Command, args []string) error {
			draw := func(s *text.Screen, restored view.Restored) { s.Restored(restored, args[0]) }
			return present(a, draw, func(c keeper.Client, ctx context.Context) (view.Restored, error) {
				return c.Restore(ctx, expandHome(args[0]))
			})
		},
	}
}

// reportUpgrade tells of a migration, apart from the output of whichever command it came before.
func reportUpgrade(upgrade db.Upgrade) {
	const most = 10
	fmt.Fprintf(os.Stderr, "The database is now in this version's format. A safety copy of it as it was: %s\n", upgrade.SafetyCopy)
	var ids []string
	for _, id := range upgrade.Corrected[:min(len(upgrade.Corrected), most)] {
		ids = append(ids, id.String())
	}
	if more := len(upgrade.Corrected) - most; more > 0 {
		ids = append(ids, fmt.Sprint(more, " more"))
	}
	if ids != nil {
		fmt.Fprintf(os.Stderr, "A place is now earned by playing, which changed %s: %s.\n", score.Count(len(upgrade.Corrected), "game"), score.List(ids, "and"))
	}
}
