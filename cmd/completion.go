package cmd

import "github.com/spf13/cobra"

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
			root, out := cmd.Root(), cmd.OutOrStdout()
			switch shell, err := oneOf(shells()...)(args[0]); shell {
			case "bash":
				return root.GenBashCompletionV2(out, true)
			case "zsh":
				return root.GenZshCompletion(out)
			case "fish":
				return root.GenFishCompletion(out, true)
			case "powershell":
				return root.GenPowerShellCompletionWithDesc(out)
			default:
				return err
			}
		},
	}
}
