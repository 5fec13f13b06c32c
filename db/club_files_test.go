package db

import (
	"bytes"
	"context"
	"fmt"
	"regexp"
	"strings"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/db/exchange/sheet"
	"github.com/colorama/colorama/rules/colorama"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games"
)

// load imports a file, with any changes to the usual options.
func (c *club) load(name, data string, options ...func(*Import)) (receipt Receipt, err error) {
	in := Import{Name: name, Data: []byte(data)}
	if in.File, err = readFile(name, in.Data, exchange.Options{}); err != nil {
		return receipt, err
	}
	for _, option := range options {
		option(&in)
	}
	_, err = c.Import(context.Background(), in, func(_ *Tx, r Receipt) error {
		receipt = r
		return nil
	})
	return receipt, err
}

func readFile(name string, data []byte, opts exchange.Options) (exchange.File, error) {
	opts.Catalog = games.All(colorama.Deck{})
	src, err := exchange.Open(name, data, "")
	switch {
	case err != nil:
		return exchange.File{}, err
	case src.IsSheet():
		// A sheet of nothing but players does not say what its rows are.
		stated := sheet.Options{Options: opts}
		if onlyPlayers.Match(data) {
			stated.Rows = sheet.RowGames
		}
		file, _, err := sheet.Read(src, stated)
		return file, err
	}
	return exchange.Read(src, opts)
}

var onlyPlayers = regexp.MustCompile(`^(league,)?[A-Z]`)

func replacing(in *Import) { in.Choice = TakeTheirs }
func adding(in *Import)    { in.Choice = KeepBoth }
func dryRun(in *Import)    { in.DryRun = true }

// wantImport imports a file, and checks what became of its games: "2 added, 1 present".
func (c *club) wantImport(name, data, outcome string, options ...func(*Import)) Receipt {
	c.t.Helper()
	r, err := c.load(name, data, options...)
	c.must(err)
	var parts []string
	for i, n := range []int{r.Added, len(r.CaughtUp) + len(r.Replaced), r.Present, len(r.Skipped) + len(r.Differences)} {
		if n > 0 {
			parts = append(parts, fmt.Sprint(n, " ", []string{"added", "updated", "present", "skipped"}[i]))
		}
	}
	want(c.t, "import "+name, strings.Join(parts, ", "), outcome)
	c.wantSound()
	return r
}

func (c *club) undoImport() (ImportUndone, error) { return c.UndoImport(context.Background(), false) }

// export writes a league, or all with 0, as json, csv or xlsx.
func (c *club) export(format string, l score.LeagueID) string {
	c.t.Helper()
	var out bytes.Buffer
	c.must(c.View(context.Background(), func(tx *Tx) error {
		names, err := tx.Names()
		only := score.League{ID: l}
		if l != 0 {
			only.Name = names.League(l)
		}
		if err == nil {
			_, err = tx.Export(&out, exchange.Format(format), only)
		}
		return err
	}))
	return out.String()
}
