package exchange_test

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"iter"
	"regexp"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/score"
)

func all[T any](items []T) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		for _, item := range items {
			if !yield(item, nil) {
				return
			}
		}
	}
}

type sheetWriter func(io.Writer, iter.Seq2[exchange.Game, error]) error

func written(t *testing.T, write sheetWriter, games ...exchange.Game) *bytes.Buffer {
	t.Helper()
	var file bytes.Buffer
	if err := write(&file, all(games)); err != nil {
		t.Fatal(err)
	}
	return &file
}

// gameOf has a name as its league, its title and one of its partners.
func gameOf(name score.Name) exchange.Game {
	return exchange.Game{
		UID: "6707bb74-b2e0-4867-a3c7-2ee864d107d8", League: name, Date: 20260501, Sides: []exchange.Side{{name, "Bob"}, {"Cy"}},
		Result: score.Result{Title: name, LowWins: true, Placings: []score.Placing{{Total: score.Some[score.Total](-1.5), Place: 1}, {Place: 2}}},
	}
}

func TestACSVExport(t *testing.T) {
	const want = `league,match,date,game,player,score,place,side,low_wins
"a;b",6707bb74-b2e0-4867-a3c7-2ee864d107d8,2026-05-01,"a;b","a;b",-1.5,1,"a;b+Bob",true
"a;b",6707bb74-b2e0-4867-a3c7-2ee864d107d8,2026-05-01,"a;b",Bob,-1.5,1,"a;b+Bob",true
"a;b",6707bb74-b2e0-4867-a3c7-2ee864d107d8,2026-05-01,"a;b",Cy,,2,,true
`
	if got := written(t, exchange.WriteCSV, gameOf("a;b")).String(); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestAWorkbookKeepsOddNames(t *testing.T) {
	for _, name := range []string{"R&B <3", `"Jo" O'Neil`, "_x0041_", "Zoë 🂡", "007", "a  b"} {
		book, err := excelize.OpenReader(written(t, exchange.WriteXLSX, gameOf(score.Name(name))))
		if err != nil {
			t.Fatal(err)
		}
		if got, err := book.GetCellValue("Results", "E2"); got != name || err != nil {
			t.Errorf("%q comes back as %q, %v", name, got, err)
		}
	}
}

func TestAWorkbookHasCellsOfTheRightTypes(t *testing.T) {
	book, err := excelize.OpenReader(written(t, exchange.WriteXLSX, gameOf("=1+1")))
	if err != nil {
		t.Fatal(err)
	}
	shown, _ := book.GetRows("Results")
	raw, _ := book.GetRows("Results", excelize.Options{RawCellValue: true})
	if got := strings.Join(shown[1][2:], " "); got != "2026-05-01 =1+1 =1+1 -1.5 1 =1+1+Bob TRUE" || raw[1][2] != "46143" {
		t.Errorf("the first row shows %s, and its date is %s", got, raw[1][2])
	}
	for _, cell := range []string{"A2", "D2", "E2", "H2"} {
		if kind, err := book.GetCellType("Results", cell); err != nil || kind != excelize.CellTypeInlineString {
			t.Errorf("%s has the type %d, %v", cell, kind, err)
		}
	}
}

// FuzzNamesInCSV checks that a name comes back as it was, and that no separator,
// with or without heed of quotes, makes a formula of any part of it.
func FuzzNamesInCSV(f *testing.F) {
	for _, name := range []string{`Al;=2+3;x`, `Lee, "Jo"`, "@home", "=1+1", "+1", "-x", "＝A1", "'=1+1", "''", "'Tis", "O'Brien", `"=1`, `a|" =1`, "a;'=1", ";;=;'", "Zoë"} {
		f.Add(name)
	}
	formula := regexp.MustCompile(`(^|[,;|\t])[ "]*[=+@＝＋－＠-]`)
	f.Fuzz(func(t *testing.T, text string) {
		name, err := score.ParseName(text)
		if err != nil {
			return
		}
		cell := exchange.CSVName(name)
		row, err := csv.NewReader(strings.NewReader(cell)).Read()
		if err != nil || len(row) != 1 || exchange.Unescape(row[0]) != string(name) || formula.MatchString(cell) {
			t.Errorf("%q is written as %q, and read as %q, %v", name, cell, row, err)
		}
	})
}

func TestWritersPassOnAFailure(t *testing.T) {
	failure := errors.New("the store has gone")
	for _, write := range []sheetWriter{exchange.WriteCSV, exchange.WriteXLSX} {
		if err := write(io.Discard, func(yield func(exchange.Game, error) bool) { yield(exchange.Game{}, failure) }); !errors.Is(err, failure) {
			t.Errorf("got %v", err)
		}
	}
	games := func(yield func(score.Record, error) bool) { yield(score.Record{}, failure) }
	if err := exchange.WriteArchive(io.Discard, exchange.Archive{}, games); !errors.Is(err, failure) {
		t.Errorf("archive: got %v", err)
	}
}
