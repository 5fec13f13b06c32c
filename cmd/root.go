package cmd

import (
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"github.com/colorama/colorama/score"
)

// version is set by the linker in a release.
var version string

// NewRoot returns the tree of commands, for making manual pages from.
func NewRoot() *cobra.Command { return newApp(new(session)).root }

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
	root.SetUsageTemplate(strings.ReplaceAll(root.UsageTemplate(), ".FlagUsages ", ".FlagUsagesWrapped 80 "))
	root.Flags().Bool("version", false, "print the version")
	flags := root.PersistentFlags()
	flags.String("db", "", "the SQLite `FILE` (COLORAMA_DB)")
	flags.String("config", "", "the settings `FILE` (COLORAMA_CONFIG)")
	flags.String("league", "", "the league's `NAME` (COLORAMA_LEAGUE)")
	flags.Bool("json", false, "print one line of JSON")

	section := func(title string, commands ...*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: title, Title: title + ":"})
		for _, cmd := range commands {
			cmd.GroupID = title
		}
		root.AddCommand(commands...)
	}
	section("Start here", a.scoreCommand(), a.checkCommand(), a.standingsCommand())
	section("At the table", a.newCommand(), a.showCommand(), a.endCommand(), a.tableCommand(), a.serveCommand(),
		a.hintCommand(), a.chipsCommand(), a.rulesCommand(), a.deckCommand())
	section("Putting things right", a.undoCommand(), a.redoCommand(), a.amendCommand(), a.gameCommand())
	section("The league", a.historyCommand(), a.statsCommand(), a.reportCommand(), a.resultCommand(), a.leagueCommand(), a.playerCommand())
	section("Your data", a.importCommand(), a.exportCommand(), a.backupCommand(), a.verifyCommand())
	root.AddCommand(completionCommand())
	root.SetHelpCommand(helpCommand())
	root.InitDefaultHelpCmd()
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
			Try("%s", score.DidYouMean(args[0], commandNames(cmd), otherwise))
	}
	return parent
}

func commandNames(parent *cobra.Command) (names []string) {
	for _, cmd := range parent.Commands() {
		if !cmd.Hidden {
			names = append(names, cmd.Name())
		}
	}
	return names
}

func helpCommand() *cobra.Command {
	return &cobra.Command{
		Use: "help [COMMAND]", Short: "Explain a command, with examples", Example: "  colorama help score",
		Annotations: standsAlone(),
		RunE: func(cmd *cobra.Command, args []string) error {
			topic, rest, err := cmd.Root().Find(args)
			if err == nil && topic.HasSubCommands() {
				err = topic.ValidateArgs(rest)
			}
			if err != nil {
				return err
			}
			topic.InitDefaultHelpFlag()
			return topic.Help()
		},
	}
}
