package exchange_test

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"reflect"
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

func uid(n int) score.UID { return score.UID(fmt.Sprintf("00000000-0000-4000-8000-%012x", n)) }

var sheetWriters = map[string]func(io.Writer, iter.Seq2[exchange.Play, error]) error{"games.csv": exchange.WriteCSV, "games.xlsx": exchange.WriteXLSX}

func written(t testing.TB, name string, plays []exchange.Play) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := sheetWriters[name](&file, all(plays)); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// awkward has a play for each of some names, as its league, game and winner.
func awkward() (plays []exchange.Play) {
	for i, name := range []score.Name{
		`Lee, "Jo"`, "@home", "=1+1", "+1", "-x", "＝A1", "'=1+1", "''", "'Tis", "O'Brien", `"`, "a;b", "a|b", `\.`, "<b>&amp;", "Zoë 🎲", "小明",
		"007", "1e3", "500", "2026-05-01", "Total", "player", "TRUE", "n/a", "#N/A", "#FORMULA!", "_x0041_", "_x005F_x0041_", "sep=;", "a  b",
	} {
		placings := []score.Placing{{Place: 1}, {Total: score.Some[score.Total](1.125), Place: 2}, {Total: score.Some[score.Total](-999999999), Place: 2}}
		plays = append(plays, exchange.Play{
			UID: uid(i), League: name, Date: 20260501, Players: []score.Name{name, "Bob", "Cy"}, Result: score.Result{Title: name, Placings: placings},
		})
	}
	return plays
}

func TestExportsReadBack(t *testing.T) {
	plays := awkward()
	for name := range sheetWriters {
		// Each is read alone too, since a column is judged as a whole.
		for i := range len(plays) + 1 {
			want := plays
			if i < len(plays) {
				want = plays[i : i+1]
			}
			file, err := read(name, written(t, name, want), options{})
			if err != nil || spell(file.Plays) != spell(want) || file.Plays[0].UID != want[0].UID || len(file.Notes)+len(file.Skipped) > 0 {
				t.Errorf("%s: %s came back as %s, %v, %v", name, spell(want), spell(file.Plays), file.Notes, err)
			}
		}
		outcome{}.check(t, name, written(t, name, nil), options{})
	}
}

func TestAnExportMayGainATotal(t *testing.T) {
	plays := season(2)
	data := append(written(t, "games.csv", plays), "Total,,,,,999,20\n"...)
	outcome{plays: spell(plays), told: "row 10"}.check(t, "games.csv", data, options{})
}

func TestNoCellOfAnExportRuns(t *testing.T) {
	rows, err := csv.NewReader(bytes.NewReader(written(t, "games.csv", awkward()))).ReadAll()
	if err != nil || strings.Join(rows[0], ",") != "league,match,date,game,player,score,place" {
		t.Fatalf("got %v, %v", rows, err)
	}
	book, err := excelize.OpenReader(bytes.NewReader(written(t, "games.xlsx", awkward())))
	if err != nil {
		t.Fatal(err)
	}
	for y, cells := range rows {
		for x, text := range cells[:5] {
			if strings.ContainsAny(string([]rune(text)[0]), "=+-@＝") {
				t.Errorf("the CSV has the cell %s", text)
			}
			at, _ := excelize.CoordinatesToCellName(x+1, y+1)
			if kind, err := book.GetCellType("Results", at); err != nil || kind != excelize.CellTypeInlineString {
				t.Errorf("the workbook has %s as type %d, %v", text, kind, err)
			}
		}
	}
}

func TestWritersPassOnAFailure(t *testing.T) {
	failure := errors.New("the store has gone")
	for name, write := range sheetWriters {
		if err := write(io.Discard, func(yield func(exchange.Play, error) bool) { yield(exchange.Play{}, failure) }); !errors.Is(err, failure) {
			t.Errorf("%s: got %v", name, err)
		}
	}
	games := func(yield func(score.Record, error) bool) { yield(score.Record{}, failure) }
	if err := exchange.WriteArchive(io.Discard, exchange.Archive{}, games); !errors.Is(err, failure) {
		t.Errorf("archive: got %v", err)
	}
}

const archive = `{"format":"colorama","version":1,"league":"home","leagues":[{"name":"home"}],` +
	`"players":[{"name":"Lee, \"Jo\"","origin":"jo","retired":true,"formerly":[{"name":"Jo"}]}],"deck":[{"pair":"green/white","number":3}],` +
	`"games":[{"id":1,"uid":"00000000-0000-4000-8000-00000000000a","started":"2026-05-01T19:00:00.000000001Z","log":[` +
	`{"op":"start","players":["Ann","Bob"],"setup":{"league":"home","date":"2026-05-01","game":"pad"}},` +
	`{"op":"add","after":1,"move":{"points":[5,-30]}}],"head":2}]}` + "\n"

func TestAnArchiveReadsBack(t *testing.T) {
	var indented, again bytes.Buffer
	if err := json.Indent(&indented, []byte(strings.Replace(archive, "000a", "000A", 1)), "", "\t"); err != nil {
		t.Fatal(err)
	}
	file, err := read("all.json", []byte(archive), options{})
	if err != nil {
		t.Fatal(err)
	}
	if err := exchange.WriteArchive(&again, *file.Archive, all(file.Archive.Games)); err != nil || again.String() != archive {
		t.Errorf("written again as %s, %v", &again, err)
	}
	if edited, err := read("all.txt", append([]byte("\ufeff"), indented.Bytes()...), options{}); err != nil || !reflect.DeepEqual(edited, file) {
		t.Errorf("after an editor: %+v, %v", edited.Archive, err)
	}
}

func TestDamagedArchives(t *testing.T) {
	for _, c := range []struct{ old, damage, refusal string }{
		{`"version":1`, `"version":2`, "newer"},
		{`"version":1,`, ``, "version"},
		{`"name":"Jo"`, `"nom":"Jo"`, "no name"},
		{`"Ann"`, `null`, "Game 1...no name"},
		{`"Ann"`, `"A\u001bnn"`, "control"},
		{`"date":"2026-05-01"`, `"date":"May"`, "not a date"},
		{`19:00:00.000000001Z`, `\u001b`, "where a date and time belong"},
		{`-4000-`, `-`, "Game 1...uid"},
		{`"log"`, `"blog"`, "Game 1...no log"},
		{`"after":1`, `"after":2`, "Game 1...out of order"},
		{`"head":2`, `"head":3`, "Game 1...out of order"},
		{`"head":2`, `"head":"2"`, "games.head"},
	} {
		outcome{refusal: c.refusal}.check(t, "all.json", []byte(strings.Replace(archive, c.old, c.damage, 1)), options{})
	}
	outcome{refusal: "--game"}.check(t, "all.json", []byte(archive), options{Game: "pad"})
	outcome{refusal: "--sheet"}.check(t, "all.json", []byte(archive), options{Sheet: "Games"})
}
