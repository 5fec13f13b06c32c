package cmd

import (
	"fmt"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/colorama/colorama/cmd/internal/keeper"
	"github.com/colorama/colorama/cmd/internal/text"
	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/score"
)

func (a *app) importCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "import FILE",
		Short: "Bring in games from a spreadsheet, another app or an export",
		Long: `Read a spreadsheet (CSV, TSV or xlsx), the plays of BG Stats or BoardGameGeek, or
our own JSON. It says how it read a sheet, and --columns can say otherwise. It is
all or nothing, and importing a file again adds only the games that are new.`,
		Example: `  colorama import results.csv --dry-run
  colorama import club.xlsx --sheet 2026 --columns date=A,players=B:E
  colorama import BGStatsExport.json --game Hearts
  colorama import --undo`,
		Args: takes(0, 1),
	}
	var in keeper.Import
	opts, flags := &in.Options, cmd.Flags()
	undo := flags.Bool("undo", false, "take the last import back")
	replace := flags.Bool("replace", false, "take the file's version of a game that differs")
	add := flags.Bool("add", false, "keep both versions of a sheet's game that may be a correction")
	flags.String("id", "", "replace or add only for the game with this `ID`")
	a.addDryRunFlag(cmd)
	flags.BoolVar(&opts.LowWins.Value, "low-wins", false, "the lowest score wins, whatever the game")
	addReadingFlags(cmd, opts)
	flags.StringVar(&opts.Encoding, "encoding", "", "the `NAME` of the text's encoding, if not UTF-8")
	parsedFlag(cmd, &opts.Game, score.ParseName, "game", "take only the game with this `NAME`")
	parsedFlag(cmd, &opts.DateOrder, oneOf(exchange.DayFirst, exchange.MonthFirst), "date-order", "the `ORDER` in 01/02/2027: dmy or mdy")
	addDateFlag(cmd, &in.Date, "date", "the `DATE` of undated games, if not today")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		// A league or a game from the environment says nothing about this file.
		in.LeagueNamed, opts.LowWins.Known = flags.Changed("league"), flags.Changed("low-wins")
		if !flags.Changed("id") {
			a.id = 0
		}
		switch {
		case *undo && (len(args) > 0 || *replace || *add || a.id != 0):
			return score.Unclear("--undo takes back the whole of the last import, whatever its file.").
				Try("Leave out the file and any --replace, --add or --id.")
		case *undo:
			return a.undoImport()
		case len(args) == 0:
			return takes(1, 1)(cmd, args)
		case *replace && *add:
			return score.Unclear("--replace takes the file's version of a game, and --add keeps both.").Try("Choose one of the two.")
		case *replace:
			in.Choice = db.TakeTheirs
		case *add:
			in.Choice = db.KeepBoth
		case a.id != 0:
			return score.Unclear("--id picks the game for --replace or --add.").Try("Give one of those too, or leave it out.")
		}
		in.Name = args[0]
		return a.importFile(in)
	}
	return cmd
}

func (a *app) importFile(in keeper.Import) (err error) {
	a.wrote = true
	// The file's games are all held at once, and by default the heap would grow to twice that.
	defer debug.SetGCPercent(debug.SetGCPercent(50))
	in.Data, err = stoppable(a.ctx, func() ([]byte, error) {
		if in.Name == "-" && !a.atPrompt() {
			return readAll(os.Stdin, "standard input", exchange.MaxFile)
		}
		return readFile(in.Name, exchange.MaxFile)
	})
	if err != nil {
		return err
	}
	receipt, err := a.withReading(&in.Options, func(dryRun bool) (view.Receipt, error) {
		c := a.client()
		show, wipe := progressLine()
		defer wipe()
		c.Rehearsing, in.Progress = dryRun, show
		return c.Import(a.ctx, in)
	})
	if err != nil {
		return err
	}
	defer a.note(receipt.Notes)
	return a.reply(receipt, func(s *text.Screen) {
		s.Receipt(receipt)
		offerSafetyCopy(s, receipt.SafetyCopy)
	})
}

// progressLine counts a long job on a terminal, on one line that wipe clears.
func progressLine() (show func(done, total int), wipe func()) {
	const every = 1000
	shown := false
	if isTerminal(os.Stderr) {
		show = func(done, total int) {
			if done%every == 0 && total > every {
				shown = true
				fmt.Fprintf(os.Stderr, "\rImporting: %d of %d games", done, total)
			}
		}
	}
	return show, func() {
		if shown {
			fmt.Fprintf(os.Stderr, "\r%*s\r", len("Importing: 1000000 of 1000000 games"), "")
		}
	}
}

func (a *app) undoImport() error {
	undone, err := carryOut(a, keeper.Client.UndoImport)
	if err != nil {
		return err
	}
	return a.reply(undone, func(s *text.Screen) {
		s.ImportUndone(undone)
		offerSafetyCopy(s, undone.SafetyCopy)
	})
}

func offerSafetyCopy(s *text.Screen, path string) {
	if path != "" {
		s.Offer("What was here is in a safety copy. To go back to it", view.Restoring(path))
	}
}
