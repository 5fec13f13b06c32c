package cmd

import "github.com/spf13/cobra"

func (a *app) nightCommand() *cobra.Command {
	return &cobra.Command{Use: "night", Hidden: true, Example: "  colorama night"}
}
