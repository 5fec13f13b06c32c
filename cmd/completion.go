package cmd

import (
	"io"

	"github.com/spf13/cobra"
)

func shells() []string { return []string{"bash", "zsh", "fish", "powershell"} }

func completionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "completion bash|zsh|fish|powershell",
		Short: "Print a script that makes Tab complete in your shell",
		Long: `Print a script that completes commands, players, leagues, game ids and the words
of the game under way. Put its line below in your shell's start-up file.`,
		Example: `  source <(colorama completion bash)
  source <(colorama completion zsh)
  colorama completion fish | source
  colorama completion powershell | Out-String | Invoke-Expression`,
		Args: takes(1, 1), Annotations: standsAlone(),
		RunE: func(cmd *cobra.Command, args []string) error {
			shell, err := oneOf(shells()...)(args[0])
			if err != nil {
				return err
			}
			text, err := script(cmd.Root(), shell)
			if err == nil {
				_, err = io.WriteString(cmd.OutOrStdout(), text)
			}
			return err
		},
	}
}
