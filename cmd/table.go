package cmd

import (
	"context"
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

	"github.com/colorama/colorama/cmd/internal/keeper"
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
bring back earlier lines, and double quotes hold a name together. The prompt
shows the seats of its own game, and stays with it whatever is scored elsewhere.

It also takes a script from a file or a pipe, where # starts a comment line. A
refused line does not stop the rest, but does set the exit status.`,
		Example: "  colorama table\n  colorama table --json < evening.txt",
		Args:    takes(0, 0),
		RunE:    a.runTable,
	})
}

func (a *app) runTable(cmd *cobra.Command, _ []string) error {
	if a.atPrompt() {
		return score.Unclear("The prompt is open already.").Try("For a second one, use another terminal.")
	}
	own, _, err := a.client().OpenPrompt(a.ctx)
	piped := !isTerminal(os.Stdin)
	if err != nil && (!piped || a.id != 0) { // each line of a script meets the fault, and answers for itself
		return err
	}
	if a.prompt, a.inherited = own, a.globalFlags(); cmd.Flags().Changed("id") {
		a.id = 0 // it only says where to begin
	}
	defer a.stopJobs()
	if piped {
		return a.runScript()
	}
	// Ctrl-C is now for each line to catch, and must not stop the prompt.
	signal.Reset(os.Interrupt, syscall.SIGTERM)
	a.welcome()
	return prompt.Loop{
		History: filepath.Join(xdg.StateHome, "colorama", "history"),
		Run:     a.runTyped, Complete: a.completeLine, Label: a.promptLabel,
		Hint: func() {
			a.aside(func(s *text.Screen) { s.Tip("Everything is saved. To leave, press Ctrl-C again or type quit.") })
		},
	}.Interact(&a.terminal)
}

// runScript runs the lines of standard input, until they end or Ctrl-C is pressed.
func (a *app) runScript() error {
	run := func(args []string, unreadable error) (int, bool) { return a.runLine(a.ctx, args, unreadable) }
	worst, err := prompt.Loop{Run: run}.Script(stoppableReader{a.ctx, os.Stdin})
	switch {
	case a.ctx.Err() != nil:
		return exitStatus(statusStopped)
	case err != nil:
		return fileError("read", "standard input", err)
	}
	return exitStatus(worst)
}

// globalFlags are those that this line hands on to the lines that it runs. One
// that fails before it has read the config must still answer in JSON.
func (a *app) globalFlags() []string {
	flags := []string{"--json=" + strconv.FormatBool(a.json)}
	a.root.PersistentFlags().VisitAll(func(flag *pflag.Flag) {
		if flag.Changed {
			flags = append(flags, "--"+flag.Name+"="+flag.Value.String())
		}
	})
	return flags
}

// runLine runs one line of the prompt, and says whether to go on.
func (a *app) runLine(ctx context.Context, args []string, unreadable error) (status int, more bool) {
	line := newApp(ctx, a.process)
	if unreadable != nil {
		line.json = a.json
		status = line.fail(unreadable)
	} else {
		status = line.run(slices.Concat(a.inherited, a.commandLine(args)))
	}
	return status, !a.muted && a.ctx.Err() == nil
}

// runTyped is runLine on a terminal, where only SIGTERM ends the prompt with the line.
func (a *app) runTyped(args []string, unreadable error) (status int, more bool) {
	terminated, stop := signal.NotifyContext(a.ctx, syscall.SIGTERM)
	defer stop()
	ctx, done := interruptible(a.ctx)
	defer done()
	status, more = a.runLine(ctx, args, unreadable)
	return status, more && terminated.Err() == nil
}

// ownGame is the open game that the prompt's entries go to, or nil. A prompt
// that has had none adopts one that has been started elsewhere.
func (a *app) ownGame() *score.Game {
	if a.prompt.Game() == 0 {
		if own, _, err := a.client().OpenPrompt(a.ctx); err == nil && own.Game() != 0 {
			*a.prompt = *own
		}
	}
	// A fault is for the next line to report.
	if g, _ := a.client().Current(a.ctx); g != nil && g.Status() == score.Open && a.prompt.Game() != 0 {
		return g
	}
	return nil
}

func (a *app) promptLabel() (label string) {
	var seats []score.Name
	if g := a.ownGame(); g != nil {
		seats = view.NewGame(g).Seated()
	}
	a.aside(func(s *text.Screen) { label = s.Prompt(seats) })
	return label
}

func (a *app) welcome() {
	current, _ := a.client().Current(a.ctx) // opening the prompt has just read it
	a.aside(func(s *text.Screen) {
		switch own := a.ownGame(); {
		case own != nil:
			s.Welcome(own)
		case current != nil && current.Status() == score.Open:
			s.Say("More than one table is playing. The names in your first entry say which this is.")
		default:
			s.HowToStart(current != nil)
		}
	})
}

// everyday maps the other words that people use for a command, alone on a line, to that command.
var everyday = map[string]string{"oops": "undo", "done": "end", "rematch": "new", "totals": "show", "?": "help"}

// commandLine makes a command of a line at the prompt, which may be a bare entry.
func (a *app) commandLine(args []string) []string {
	if len(args) > 1 && strings.EqualFold(args[0], a.root.Name()) {
		args = args[1:]
	}
	command, _ := a.commandIn(args)
	onlyFlags := !slices.ContainsFunc(args, func(arg string) bool { return !isFlag(arg) })
	if command != "" || onlyFlags && len(args) > 0 {
		return args
	}
	if len(args) == 1 {
		if command, ok := everyday[strings.TrimRight(strings.ToLower(args[0]), ".!")]; ok {
			return []string{command}
		}
		if a.mistypedCommand(args[0]) {
			return args // to be refused as one, with the suggestion
		}
	}
	return append([]string{"score"}, args...)
}

// mistypedCommand reports whether a lone word is nearly a command, and means
// nothing in the game: in Sorter, red is no slip for redo.
func (a *app) mistypedCommand(word string) bool {
	if _, near := score.Closest(word, a.commandNames()); !near {
		return false
	}
	_, err := a.client().Try(a.ctx, keeper.Entry{Words: []string{word}})
	return err != nil && !score.AsRefusal(err).Illegal
}
