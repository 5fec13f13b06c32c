package cmd

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"time"

	"github.com/spf13/cobra"

	"github.com/colorama/colorama/cmd/internal/text"
	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/score"
)

func (a *app) importCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "import FILE",
		Short: "Bring in games from a spreadsheet, BG Stats or an export",
		Long: `Read our own JSON, a spreadsheet (CSV, TSV or xlsx) or a BG Stats export.
A sheet may have columns such as player, score and date, or the players' names
as its headings. It is all or nothing, and importing a file again adds only the
games that are new.`,
		Example: `  colorama import results.csv --dry-run
  colorama import club.xlsx --sheet 2026 --ignore Snacks --date-order dmy
  colorama import BGStatsExport.json --game Hearts
  colorama import --undo`,
		Args: takes(0, 1),
	}
	var in db.Import
	opts, flags := exchange.Options{Catalog: a.kinds}, cmd.Flags()
	undo := flags.Bool("undo", false, "take the last import back")
	a.addDryRunFlag(cmd)
	flags.BoolVar(&in.Replace, "replace", false, "take the file's version of a game that differs")
	flags.BoolVar(&opts.LowWins.Value, "low-wins", false, "the lowest score in a sheet wins")
	flags.StringVar(&opts.Sheet, "sheet", "", "the `NAME` of a workbook's sheet")
	flags.StringVar(&opts.Encoding, "encoding", "", "the `NAME` of the text's encoding, if not UTF-8")
	flags.StringArrayVar(&opts.Ignore, "ignore", nil, "a `COLUMN` that is not a player; can be repeated")
	parsedFlag(cmd, &opts.Game, score.ParseName, "game", "take only the game with this `NAME`")
	parsedFlag(cmd, &opts.DateOrder, oneOf(exchange.DayFirst, exchange.MonthFirst), "date-order", "the `ORDER` in 01/02/2027: dmy or mdy")
	addDateFlag(cmd, &in.Date, "date", "the `DATE` of undated games, if not today")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		switch {
		case *undo && len(args) > 0:
			return score.Unclear("--undo takes back the last import, whatever its file.").Try("Type just: import --undo")
		case *undo:
			return a.undoImport()
		case len(args) == 0:
			return takes(1, 1)(cmd, args)
		}
		return a.importFile(args[0], in, opts)
	}
	return cmd
}

// importFile reads the whole file before it takes the lock on the database.
func (a *app) importFile(name string, in db.Import, opts exchange.Options) (err error) {
	a.wrote = true
	// The file's games are all held at once, and by default the heap would grow to twice that.
	defer debug.SetGCPercent(debug.SetGCPercent(50))
	if in.League, err = read(a, func(v visit) (score.Name, error) { return v.league.Name, nil }); err != nil {
		return err
	}
	if name == "-" && a.table == nil {
		in.Data, err = readAll(os.Stdin, "standard input", exchange.MaxFile)
	} else {
		in.Data, err = readFile(name, exchange.MaxFile)
	}
	if err != nil {
		return err
	}
	if opts.DateGiven = in.Date != 0; !opts.DateGiven {
		in.Date = score.DateOf(time.Now())
	}
	if in.File, err = exchange.Read(name, in.Data, opts); err != nil {
		return err
	}
	in.Name, in.DryRun = filepath.Base(name), a.dryRun
	var (
		receipt view.Receipt
		wipe    func()
	)
	in.Progress, wipe = progressLine()
	err = a.store().Import(a.ctx, in, func(tx *db.Tx, r db.Receipt) (err error) {
		receipt, err = view.NewReceipt(tx, r)
		return err
	})
	if wipe(); err != nil {
		return err
	}
	receipt.DryRun = a.dryRun
	defer a.note(receipt.Notes)
	return a.reply(receipt, func(s *text.Screen) { s.Receipt(receipt) })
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
			fmt.Fprintf(os.Stderr, "\r%*s\r", text.Width/2, "")
		}
	}
}

func (a *app) undoImport() error {
	var recall db.Recall
	if err := a.update(func(tx *db.Tx) (err error) {
		recall, err = tx.UndoImport()
		return err
	}); err != nil {
		return err
	}
	result := struct {
		File     string         `json:"file"`
		Removed  int            `json:"removed"`
		Reverted int            `json:"reverted"`
		Kept     []score.GameID `json:"kept"`
		DryRun   bool           `json:"dryRun,omitempty"`
	}{recall.File, recall.Removed, recall.Reverted, append([]score.GameID{}, recall.Kept...), a.dryRun}
	return a.reply(result, func(s *text.Screen) {
		s.Say("Took back the import of %s: %s removed, and %d put back as before.", recall.File, score.Count(recall.Removed, "game"), recall.Reverted)
		for _, id := range recall.Kept {
			s.Say("Game %d has been changed here since, so it is kept.", id)
		}
		if a.dryRun {
			s.DryRun()
		}
	})
}
