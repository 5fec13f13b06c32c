package cmd

import (
	"github.com/spf13/cobra"

	"github.com/colorama/colorama/cmd/internal/text"
	"github.com/colorama/colorama/score"
)

func (a *app) historyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "history",
		Short:   "List the games, newest first",
		Example: "  colorama history\n  colorama history --player Ann --game fundex --limit 0",
		Args:    takes(0, 0),
	}
	limit, player := 20, score.Name("")
	parsedFlag(cmd, &limit, atLeast(0), "limit", "list `N` games, or all with 0 (default 20)")
	parsedFlag(cmd, &player, score.ParseName, "player", "only the games of the player with this `NAME`")
	filter := addFilterFlags(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		return printer(a, (*text.Screen).History)(a.client().History(a.ctx, *filter, player, limit))
	}
	return cmd
}
