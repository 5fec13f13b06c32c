package db

import (
	"bytes"
	"context"
	"fmt"
	"strings"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/rules/colorama"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games"
)

// load imports a file, with any changes to the usual options.
func (c *club) load(name, data string, options ...func(*Import)) (receipt Receipt, err error) {
	file, err := exchange.Read(name, []byte(data), exchange.Options{Catalog: games.All(colorama.Deck{})})
	if err != nil {
		return receipt, err
	}
	in := Import{File: file, Name: name, Data: []byte(data), Date: score.DateOf(c.now)}
	for _, option := range options {
		option(&in)
	}
	err = c.Import(context.Background(), in, func(_ *Tx, r Receipt) error {
		receipt = r
		return nil
	})
	return receipt, err
}

func replacing(in *Import) { in.Replace = true }
func dryRun(in *Import)    { in.DryRun = true }

// wantImport imports a file, and checks what became of its games: "2 added, 1 present".
func (c *club) wantImport(name, data, outcome string, options ...func(*Import)) Receipt {
	c.t.Helper()
	r, err := c.load(name, data, options...)
	c.must(err)
	var parts []string
	for i, n := range []int{r.Added, r.Updated, r.Present, len(r.Skipped)} {
		if n > 0 {
			parts = append(parts, fmt.Sprint(n, " ", []string{"added", "updated", "present", "skipped"}[i]))
		}
	}
	want(c.t, "import "+name, strings.Join(parts, ", "), outcome)
	c.wantSound()
	return r
}

func (c *club) undoImport() (recall Recall, err error) {
	err = c.Update(context.Background(), func(tx *Tx) (err error) {
		recall, err = tx.UndoImport()
		return err
	})
	return recall, err
}

// export writes a league, or all with 0, as json, csv or xlsx.
func (c *club) export(format string, l score.LeagueID) string {
	c.t.Helper()
	var out bytes.Buffer
	c.must(c.View(context.Background(), func(tx *Tx) error {
		switch format {
		case "csv":
			return exchange.WriteCSV(&out, tx.Results(l))
		case "xlsx":
			return exchange.WriteXLSX(&out, tx.Results(l))
		}
		head, err := tx.FrontMatter(l)
		if err != nil {
			return err
		}
		return exchange.WriteArchive(&out, head, tx.Records(l))
	}))
	return out.String()
}
