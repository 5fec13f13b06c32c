package cmd

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/colorama/colorama/score"
)

// withID lets a command address a game other than the current one.
func withID(cmd *cobra.Command) *cobra.Command {
	cmd.Flags().String("id", "", "the game's `ID`, if not the current one (COLORAMA_ID)")
	return cmd
}

func parseID(text string) (score.GameID, error) {
	id, err := atLeast(1)(strings.TrimPrefix(strings.TrimSpace(text), "#"))
	if err != nil {
		return 0, score.Unclear("%.40q is not the id of a game.", text).Try("Type history to see the ids.")
	}
	return score.GameID(id), nil
}
