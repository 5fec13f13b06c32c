package sheet_test

import (
	"bytes"
	"fmt"
	"io"
	"iter"
	"reflect"
	"testing"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/score"
)

func uid(n int) score.UID { return score.UID(fmt.Sprintf("00000000-0000-4000-8000-%012x", n)) }

var writers = map[string]func(io.Writer, iter.Seq2[exchange.Game, error]) error{"games.csv": exchange.WriteCSV, "games.xlsx": exchange.WriteXLSX}

func exported(t testing.TB, name string, games []exchange.Game) []byte {
	t.Helper()
	var file bytes.Buffer
	err := writers[name](&file, func(yield func(exchange.Game, error) bool) {
		for i := 0; i < len(games) && yield(games[i], nil); {
			i++
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// awkward has a game for each of some names, as its league, its title and one of its winners.
func awkward() (games []exchange.Game) {
	for i, name := range []score.Name{
		`Lee, "Jo"`, "@home", "=1+1", "+1", "-x", "＝A1", "'=1+1", "''", "'Tis", "O'Brien", `"`, "a;b", "a|b", `\.`, "<b>&amp;", "Zoë 🎲", "小明",
		"007", "1e3", "500", "2026-05-01", "Total", "player", "TRUE", "n/a", "#N/A", "#FORMULA!", "_x0041_", "_x005F_x0041_", "sep=;", "a  b",
		"Bob+Cy", "Al;=2+3;x", "Err:502", "Golf",
	} {
		placings := []score.Placing{{Place: 1}, {Total: score.Some[score.Total](1.125), Place: 2}, {Total: score.Some[score.Total](-999999999), Place: 2}}
		games = append(games, exchange.Game{
			UID: uid(i), League: name, Date: 20260501, Sides: []exchange.Side{exchange.Side{name, "Dee"}[:1+i%2], {"Bob"}, {"Cy", "Eve"}},
			Result: score.Result{Title: name, LowWins: i%3 == 0, Placings: placings},
		})
	}
	return games
}

func TestExportsReadBack(t *testing.T) {
	games := awkward()
	for name := range writers {
		// Each is read alone too, since a column is judged as a whole.
		for i := range len(games) + 1 {
			want := games
			if i < len(games) {
				want = games[i : i+1]
			}
			file, _, err := readSoundly(t, name, exported(t, name, want), "")
			for i := range file.Games {
				file.Games[i].Label, file.Games[i].Where = "", ""
			}
			if err != nil || !reflect.DeepEqual(file, exchange.File{Games: want, Verbatim: true}) {
				t.Errorf("%s: %s came back as %+v, %v", name, spell(want), file, err)
			}
		}
		outcome{}.check(t, name, exported(t, name, nil), "")
	}
}

func TestAnExportOfVersion1IsOurs(t *testing.T) {
	rows := fmt.Sprintf("league,match,date,game,player,score,place / home,%s,2026-05-01,500,Ann+Cy,9,1 / home,%[1]s,2026-05-01,500,Cy,4,2", uid(1))
	if file, _, err := readSoundly(t, "games.csv", lines(rows), ""); err != nil || !file.Verbatim || file.Games[0].UID != uid(1) {
		t.Errorf("got %+v, %v", file, err)
	}
}

func TestAnExportMayGainATotal(t *testing.T) {
	games := season(2)
	data := append(exported(t, "games.csv", games), "Total,,,,,999,20\n"...)
	outcome{games: spell(games), told: "row 10"}.check(t, "games.csv", data, "")
}
