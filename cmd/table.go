package cmd

import (
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/colorama/colorama/cmd/internal/prompt"
	"github.com/colorama/colorama/cmd/internal/text"
	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

func (a *app) tableCommand() *cobra.Command {
	return withID(&cobra.Command{
		Use:   "table",
		Short: "Open a prompt for the whole evening",
		Long: `A line is an entry, or any command without "colorama". Tab completes, the arrows
bring back earlier lines, and double quotes hold a name together. The table
stays with its own game, whatever is scored elsewhere.

It also takes a script from a file or a pipe, where # starts a comment line. A
refused line does not stop the rest, but does set the exit status.`,
		Example: "  colorama table\n  colorama table --json < evening.txt",
		Args:    takes(0, 0),
		RunE:    a.runTable,
	})
}

// notAtTable refuses a command that would take the prompt over.
func (a *app) notAtTable(cmd *cobra.Command) error {
	if a.table == nil {
		return nil
	}
	return score.Unclear("%s cannot run inside table.", cmd.Name()).Try("In another terminal, type: %s", cmd.CommandPath())
}

func (a *app) runTable(cmd *cobra.Command, _ []string) error {
	if err := a.notAtTable(cmd); err != nil {
		return err
	}
	own, g, err := a.client().OpenPrompt(a.ctx)
	a.table = own
	signal.Reset(os.Interrupt, syscall.SIGTERM) // each line catches them for itself
	piped := !isTerminal(os.Stdin)
	if err != nil && (!piped || a.id != 0) { // each line of a script meets the fault, and answers for itself
		return err
	}
	// A line that fails before it has read the config must still answer in JSON.
	inherited := []string{"--json=" + strconv.FormatBool(a.json)}
	cmd.InheritedFlags().VisitAll(func(flag *pflag.Flag) {
		if flag.Changed {
			inherited = append(inherited, "--"+flag.Name+"="+flag.Value.String())
		}
	})
	a.inherited = inherited
	table := prompt.Table{
		History: filepath.Join(xdg.StateHome, "colorama", "history"),
		Run: func(args []string, unreadable error) (int, bool) {
			line := newApp(a.session)
			if unreadable != nil {
				line.json = a.json
				return line.fail(unreadable), !a.muted
			}
			status := line.run(slices.Concat(inherited, line.commandLine(args)))
			if !piped && line.answered {
				status = statusDone // there is nothing in the line to put right
			}
			return status, !a.muted
		},
		Complete: func(args []string, partial string) []string { return a.completeLine(inherited, args, partial) },
	}
	if piped {
		worst, err := table.Script(os.Stdin)
		if err != nil {
			return fileError("read", "standard input", err)
		}
		return quietly(worst)
	}
	a.welcome(g)
	return table.Sit(&a.terminal, func() {
		a.aside(func(s *text.Screen) { s.Tip("Everything is saved. To leave, press Ctrl-C again or type quit.") })
	})
}

func (a *app) welcome(g *score.Game) {
	a.aside(func(s *text.Screen) {
		if g != nil {
			s.Game(view.NewGame(g))
			s.Gap()
		}
		s.Welcome(g)
	})
}

// commandLine makes a command of a line at the table, which may be a bare entry.
func (a *app) commandLine(args []string) []string {
	if len(args) > 1 && strings.EqualFold(args[0], a.root.Name()) {
		args = args[1:]
	}
	if slices.Equal(args, []string{"?"}) {
		return []string{"help"}
	}
	command, _ := a.commandIn(args)
	onlyFlags := !slices.ContainsFunc(args, func(arg string) bool { return !isFlag(arg) })
	if command != "" || onlyFlags && len(args) > 0 {
		return args
	}
	// A lone word that is nearly a command is refused as one, with the suggestion.
	if len(args) == 1 {
		if _, near := score.Closest(args[0], a.commandNames()); near {
			return args
		}
	}
	return append([]string{"score"}, args...)
}
