package cmd

import "github.com/spf13/cobra"

func (a *app) seatCommand() *cobra.Command {
	return &cobra.Command{Use: "seat", Hidden: true, Example: "  colorama seat"}
}
