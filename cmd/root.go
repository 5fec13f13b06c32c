package cmd

import (
	"context"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"github.com/colorama/colorama/score"
)

// version is set by the linker in a release.
var version string

// NewRoot returns the tree of commands, for making manual pages from.
func NewRoot() *cobra.Command {
	a := newApp(context.Background(), new(process))
	a.addCommands("")
	return a.root
}

func (a *app) newRoot() *cobra.Command {
	root := &cobra.Command{
		Use:   "colorama",
		Short: "Keep the score of games played with real cards",
		Long: `Colorama referees and scores Allan's Colorama, banks the chips of Fundex
Michigan Rummy, follows the two Color games, and keeps your league's standings.`,
		Example: `  colorama score Ann 8+9 3-4-5 1+16 out  Bob 10+7 left 5  Cy left 6
  colorama check 4 6 7
  colorama standings`,
		SilenceErrors: true, SilenceUsage: true, DisableAutoGenTag: true,
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
	}
	group(root)
	root.RunE = a.rootOrVersion
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error { return a.configure(cmd) }
	root.SetFlagErrorFunc(badFlag)
	root.SetHelpFunc(a.printHelp)
	root.Flags().Bool("version", false, "print the version")
	flags := root.PersistentFlags()
	flags.String("db", "", "the SQLite `FILE` (COLORAMA_DB)")
	flags.String("config", "", "the settings `FILE` (COLORAMA_CONFIG)")
	flags.String("league", "", "the league's `NAME` (COLORAMA_LEAGUE)")
	flags.BoolVar(&a.yes, "yes", false, "answer yes to every doubt")
	flags.Bool("json", false, "print one line of JSON")
	return root
}

func (a *app) rootOrVersion(root *cobra.Command, _ []string) error {
	if !root.Flags().Changed("version") {
		return root.Help()
	}
	name := version
	if info, ok := debug.ReadBuildInfo(); ok && name == "" {
		name = strings.Trim(info.Main.Version, "()")
	}
	return a.say(struct {
		Version string `json:"version"`
	}{name}, "colorama %s", name)
}

// group makes a command the parent of others, which refuses any that it does not have.
func group(parent *cobra.Command, children ...*cobra.Command) *cobra.Command {
	parent.AddCommand(children...)
	parent.Args = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return nil
		}
		otherwise := "Type " + cmd.CommandPath() + " --help to see them."
		if !cmd.HasParent() {
			otherwise = "To record a hand, put score first. " + otherwise
		}
		return score.Unclear("%.40q is not one of the commands of %s.", args[0], cmd.Name()).
			Try("%s", score.DidYouMean(args[0], subcommandNames(cmd), otherwise))
	}
	return parent
}

func subcommandNames(parent *cobra.Command) (names []string) {
	for _, cmd := range parent.Commands() {
		if !cmd.Hidden {
			names = append(names, cmd.Name())
		}
	}
	return names
}
