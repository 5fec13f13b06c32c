package keeper

import (
	"context"
	"path/filepath"
	"strings"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/db"
	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/db/exchange/sheet"
	"github.com/colorama/colorama/score"
)

// An Import is a file to bring in, and what the user has said of it.
type Import struct {
	Name    string
	Data    []byte
	Options sheet.Options
	// Date is for the games that state none, if it is not today.
	Date score.Date
	// LeagueNamed says that the client's league was named for this very file.
	LeagueNamed bool
	// Choice settles the games that differ from ours: all of them, or the client's Game.
	Choice db.Choice
	// Progress, if set, is told how many games are done.
	Progress func(done, total int)
}

// Import stores a file's games, all or none. It reads the whole file before it
// takes the lock on the database.
func (c Client) Import(ctx context.Context, in Import) (receipt view.Receipt, err error) {
	titles, err := c.Titles(ctx)
	if err != nil {
		return receipt, err
	}
	opts, lowest := in.Options, map[score.Name]bool{}
	opts.Catalog, opts.DateGiven = titles.Catalog, in.Date != 0
	opts.Lowest = func(title score.Name) bool {
		if _, met := lowest[title]; !met {
			lowest[title] = titles.LowWins(title)
		}
		return lowest[title]
	}
	file, reading, err := readFile(in.Name, in.Data, opts)
	if err != nil {
		return receipt, err
	}
	safetyCopy, err := c.Store.Import(ctx, db.Import{
		File: file, Name: filepath.Base(in.Name), Sheet: opts.Sheet, Data: in.Data,
		League: c.League, LeagueNamed: in.LeagueNamed, Date: in.Date, Directed: opts.LowWins.Known,
		Choice: in.Choice, Only: c.Game, DryRun: c.Rehearsing, Progress: in.Progress,
	}, func(tx *db.Tx, r db.Receipt) (err error) {
		receipt, err = view.NewReceipt(tx, r)
		return err
	})
	receipt.Reading, receipt.DryRun, receipt.SafetyCopy = reading, c.Rehearsing, safetyCopy
	if in.Choice == db.KeepOurs {
		receipt.OfferChoices()
	}
	return receipt, err
}

func readFile(name string, data []byte, opts sheet.Options) (exchange.File, *view.Reading, error) {
	src, err := exchange.Open(name, data, opts.Encoding)
	switch {
	case err != nil:
		return exchange.File{}, nil, err
	case src.IsSheet():
		file, account, err := sheet.Read(src, opts)
		return file, view.NewReading(account), err
	case opts.Reading != sheet.Reading{} || opts.Sheet != "":
		return exchange.File{}, nil, score.Unclear("The file is %s, and not a sheet.", strings.ToUpper(string(src.Format))).
			Try("Leave out --columns, --rows, --no-headings and --sheet.")
	}
	file, err := exchange.Read(src, opts.Options)
	return file, nil, err
}

// UndoImport takes back the last import that changed anything.
func (c Client) UndoImport(ctx context.Context) (view.ImportUndone, error) {
	undone, err := c.Store.UndoImport(ctx, c.Rehearsing)
	return view.NewImportUndone(undone, c.Rehearsing), err
}
