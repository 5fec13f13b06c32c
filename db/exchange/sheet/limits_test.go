package sheet_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/score"
)

// allocated is how many bytes a function asks for.
func allocated(do func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	do()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func TestLimitsAreRefusedInLittleMemory(t *testing.T) {
	var crowd strings.Builder
	for i := range score.MaxResultPlayers + 1 {
		fmt.Fprintf(&crowd, "1,Player %d,5\n", i)
	}
	for name, c := range map[string]struct {
		data    []byte
		refusal string
	}{
		"line.csv":    {bytes.Repeat([]byte(","), 8<<20), "Row 1 is too long"},
		"columns.csv": {lines("Ann,Bob / 9,4 / " + strings.Repeat("1,", 2000)), "Row 3...columns"},
		"crowd.csv":   {lines("match,player,score / " + crowd.String()), "Row 502...500 players"},
		"prose.txt":   {bytes.Repeat([]byte("Not a sheet at all\n"), 1<<19), "headings"},
		"packed.xlsx": {byHand(t, "", map[string]string{"xl/texts.xml": strings.Repeat(" ", 16<<20)}), "unpacks"},
		"sparse.xlsx": {byHand(t, `<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>`, nil), "columns"},
	} {
		var err error
		if used := allocated(func() { _, _, err = read(name, c.data, parseFlags("")) }); err == nil || used > 4<<20 {
			t.Fatalf("%s: got %v, using %d bytes", name, err, used)
		}
		wantPhrases(t, err.Error(), c.refusal)
	}
}

func TestMergedCellsCountTowardsTheLimit(t *testing.T) {
	if testing.Short() {
		t.Skip("fills 20,000,000 cells")
	}
	rows := nineFour + strings.Repeat(`<row><c><v>1</v></c></row>`, 20_000) + `<mergeCell ref="B2:AMJ99999"/>`
	outcome{refusal: "20,000,000 cells"}.check(t, "games.xlsx", byHand(t, rows, nil), "")
}

// season is some games of four players from a pool of 40, 14 to a day.
func season(n int) []exchange.Game {
	random, games := rand.New(rand.NewPCG(1, 2)), make([]exchange.Game, n)
	for i := range games {
		game := exchange.Game{UID: uid(i), League: "home", Date: score.DateOf(time.Date(2007, 1, 1+i/14, 0, 0, 0, 0, time.UTC))}
		game.Result.Title = "colorama"
		for _, player := range random.Perm(40)[:4] {
			game.Sides = append(game.Sides, exchange.Side{score.Name(fmt.Sprint("Player ", player))})
			game.Result.Placings = append(game.Result.Placings, score.Placing{Total: score.Some(score.Total(5*random.IntN(70) - 50))})
		}
		game.Result.Rank()
		games[i] = game
	}
	return games
}

func TestMemoryGrowsWithTheFile(t *testing.T) {
	for name := range writers {
		cost := func(n int) uint64 {
			games := season(n)
			data := exported(t, name, games)
			return allocated(func() { outcome{games: spell(games)}.check(t, name, data, "") })
		}
		if few, many := cost(250), cost(2000); many > 12*few {
			t.Errorf("%s: 8 times the games took %d bytes, against %d", name, many, few)
		}
	}
}

func BenchmarkRead(b *testing.B) {
	games := season(100_000)
	for _, name := range []string{"games.csv", "games.xlsx"} {
		b.Run(name, func(b *testing.B) {
			data := exported(b, name, games)
			b.SetBytes(int64(len(data)))
			b.ReportAllocs()
			for b.Loop() {
				if file, _, err := read(name, data, parseFlags("")); err != nil || len(file.Games) != len(games) {
					b.Fatal(len(file.Games), err)
				}
			}
		})
	}
}
