package cmd

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
)

// A section is a heading in the help, and the commands under it.
type section struct {
	title    string
	commands []listing
}

// A listing lets a command be found without making it.
type listing struct {
	name string
	make func() *cobra.Command
}

func (a *app) sections() []section {
	return []section{
		{"Start here", []listing{
			{"score", a.scoreCommand}, {"check", a.checkCommand}, {"standings", a.standingsCommand},
		}},
		{"At the table", []listing{
			{"new", a.newCommand}, {"show", a.showCommand}, {"end", a.endCommand},
			{"table", a.tableCommand}, {"serve", a.serveCommand}, {"hint", a.hintCommand},
			{"chips", a.chipsCommand}, {"rules", a.rulesCommand}, {"deck", a.deckCommand},
		}},
		{"Putting things right", []listing{
			{"undo", a.undoCommand}, {"redo", a.redoCommand}, {"amend", a.amendCommand},
			{"game", a.gameCommand},
		}},
		{"The league", []listing{
			{"history", a.historyCommand}, {"stats", a.statsCommand}, {"report", a.reportCommand},
			{"result", a.resultCommand}, {"league", a.leagueCommand}, {"player", a.playerCommand},
		}},
		{"For a club", []listing{{"seat", a.seatCommand}, {"night", a.nightCommand}}},
		{"Your data", []listing{
			{"import", a.importCommand}, {"export", a.exportCommand}, {"backup", a.backupCommand},
			{"restore", a.restoreCommand}, {"verify", a.verifyCommand},
		}},
		{"More", []listing{{"completion", completionCommand}, {"help", a.helpCommand}}},
	}
}

// addCommands makes the command with a name, or all of them with none. Making
// them all takes longer than most of them take to run.
func (a *app) addCommands(only string) {
	for _, section := range a.sections() {
		a.root.AddGroup(&cobra.Group{ID: section.title, Title: section.title + ":"})
		for _, listed := range section.commands {
			if only != listed.name && only != "" && only != "help" {
				continue
			}
			cmd := listed.make()
			cmd.GroupID = section.title
			if a.root.AddCommand(cmd); listed.name == "help" {
				a.root.SetHelpCommand(cmd)
			}
		}
	}
}

func (a *app) commandNames() (names []string) {
	for _, section := range a.sections() {
		for _, listed := range section.commands {
			names = append(names, listed.name)
		}
	}
	return names
}

// commandIn finds the command that a line names, if any, and moves it in front
// of the flags that stand before it.
func (a *app) commandIn(args []string) (name string, line []string) {
	names, before := a.commandNames(), ""
	for i, arg := range args {
		global := a.root.PersistentFlags().Lookup(strings.TrimPrefix(before, "--"))
		switch name := strings.ToLower(arg); {
		case isFlag(arg) || isFlag(before) && global != nil && global.NoOptDefVal == "":
		case slices.Contains(names, name):
			return name, slices.Concat([]string{name}, args[:i], args[i+1:])
		case !isFlag(before) || strings.Contains(before, "="): // it is no flag's value either
			return "", args
		}
		before = arg
	}
	return "", args
}
