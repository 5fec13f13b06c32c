package cmd

import (
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/colorama/colorama/cmd/internal/text"
	"github.com/colorama/colorama/score"
)

// everyCommand is the topic that lists the commands, even at the prompt.
const everyCommand = "all"

func (a *app) helpCommand() *cobra.Command {
	return &cobra.Command{
		Use: "help [COMMAND]", Short: "Explain a command, with examples", Example: "  colorama help score",
		Long:        `Explain a command. At the prompt, "help" alone is about the game in play, and "help all" lists the commands.`,
		Annotations: standsAlone(),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 && a.atPrompt() {
				return a.promptHelp(cmd)
			}
			if slices.Equal(args, []string{everyCommand}) {
				args = nil
			}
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

func (a *app) promptHelp(cmd *cobra.Command) error {
	if err := a.load(cmd); err != nil {
		return err
	}
	g, _ := a.client().Current(a.ctx) // help must work without the database
	a.drawHelp(cmd, func(s *text.Screen) { s.PromptHelp(g) })
	return nil
}

// printHelp stands in for cobra's template, which knows nothing of the screen's width.
func (a *app) printHelp(cmd *cobra.Command, _ []string) {
	help := text.Help{About: cmd.Long, Usage: cmd.UseLine(), Examples: cmd.Example}
	if help.About == "" {
		help.About = cmd.Short
	}
	if cmd.HasAvailableSubCommands() {
		help.Usage, help.More = cmd.CommandPath()+" COMMAND [flags]", score.Do("help", path(cmd.Commands()[0])...)
	}
	for _, group := range append(slices.Clone(cmd.Groups()), &cobra.Group{Title: "Commands:"}) {
		list := text.Terms{Title: group.Title}
		for _, child := range cmd.Commands() {
			if child.GroupID == group.ID && !child.Hidden {
				list.Add(child.Name(), child.Short)
			}
		}
		help.Lists = append(help.Lists, list)
	}
	help.Lists = append(help.Lists, flagTerms("Flags:", cmd.LocalFlags()), flagTerms("Global flags:", cmd.InheritedFlags()))
	a.drawHelp(cmd, func(s *text.Screen) { s.Help(help) })
}

func flagTerms(title string, flags *pflag.FlagSet) text.Terms {
	list := text.Terms{Title: title}
	flags.VisitAll(func(flag *pflag.Flag) {
		value, usage := pflag.UnquoteUsage(flag)
		if flag.NoOptDefVal != "" {
			value = ""
		} else if !slices.Contains([]string{"", "0", "[]"}, flag.DefValue) {
			usage += " (default " + flag.DefValue + ")"
		}
		if !flag.Hidden {
			list.Add(strings.TrimSpace("--"+flag.Name+" "+value), usage)
		}
	})
	return list
}

// drawHelp makes a document, which is printed once the command has run.
func (a *app) drawHelp(cmd *cobra.Command, draw func(*text.Screen)) {
	s := a.screenOf(os.Stdout)
	if a.json {
		s.Width, s.Colour = text.Width, false
	}
	draw(s)
	_, _ = s.WriteTo(cmd.OutOrStdout()) // a buffer
}
