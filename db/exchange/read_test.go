package exchange_test

import (
	"bytes"
	"fmt"
	"maps"
	"math/rand/v2"
	"runtime"
	"slices"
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
		"large.csv":   {make([]byte, exchange.MaxFile), "256 MiB"},
		"line.csv":    {bytes.Repeat([]byte(","), 8<<20), "Row 1 is too long"},
		"columns.csv": {lines("Ann,Bob / 9,4 / " + strings.Repeat("1,", 2000)), "Row 3...columns"},
		"crowd.csv":   {lines("match,player,score / " + crowd.String()), "Row 502...500 players"},
		"prose.txt":   {bytes.Repeat([]byte("Not a sheet at all\n"), 1<<19), "headings"},
		"packed.xlsx": {byHand(t, "", map[string]string{"xl/texts.xml": strings.Repeat(" ", 16<<20)}), "unpacks"},
		"sparse.xlsx": {byHand(t, `<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>`, nil), "columns"},
	} {
		var err error
		if used := allocated(func() { _, err = read(name, c.data, options{}) }); err == nil || used > 4<<20 {
			t.Fatalf("%s: got %v, using %d bytes", name, err, used)
		}
		wantPhrases(t, err.Error(), c.refusal)
	}
}

// season is some games of four players from a pool of 40, 14 to a day.
func season(games int) []exchange.Play {
	random, plays := rand.New(rand.NewPCG(1, 2)), make([]exchange.Play, games)
	for i := range plays {
		play := exchange.Play{UID: uid(i), League: "home", Date: score.DateOf(time.Date(2007, 1, 1+i/14, 0, 0, 0, 0, time.UTC))}
		play.Result.Title = "colorama"
		for _, player := range random.Perm(40)[:4] {
			play.Players = append(play.Players, score.Name(fmt.Sprint("Player ", player)))
			play.Result.Placings = append(play.Result.Placings, score.Placing{Total: score.Some(score.Total(5*random.IntN(70) - 50))})
		}
		play.Result.Rank()
		plays[i] = play
	}
	return plays
}

func TestMemoryGrowsWithTheFile(t *testing.T) {
	for name := range sheetWriters {
		cost := func(games int) uint64 {
			plays := season(games)
			data := written(t, name, plays)
			return allocated(func() { outcome{plays: spell(plays)}.check(t, name, data, options{}) })
		}
		if few, many := cost(250), cost(2000); many > 12*few {
			t.Errorf("%s: 8 times the games took %d bytes, against %d", name, many, few)
		}
	}
}

func BenchmarkRead(b *testing.B) {
	const games = 100_000
	plays := season(games)
	for _, name := range []string{"games.csv", "games.xlsx"} {
		b.Run(name, func(b *testing.B) {
			data := written(b, name, plays)
			b.SetBytes(int64(len(data)))
			b.ReportAllocs()
			for b.Loop() {
				if file, err := read(name, data, options{}); err != nil || len(file.Plays) != games {
					b.Fatal(len(file.Plays), err)
				}
			}
		})
	}
}

// wantSound checks that a file gives a fit refusal, or results that can be
// stored, and that come back from an export unchanged.
func wantSound(t *testing.T, name string, data []byte) {
	file, err := read(name, data, options{})
	if err != nil {
		wantRefusal(t, err)
		return
	}
	if told := fmt.Sprint(file.Notes, file.Skipped); strings.ContainsFunc(told, score.IsControl) {
		t.Errorf("not fit to print: %q", told)
	}
	for i, play := range file.Plays {
		players := score.Roster{}
		for _, name := range play.Players {
			if _, err := score.ParseName(string(name)); err != nil || slices.ContainsFunc(slices.Concat(players...), score.Player{Name: name}.Is) {
				t.Errorf("%q cannot be seated: %v", name, err)
			}
			players = append(players, score.Side{{Name: name}})
		}
		var record score.Record
		record.Append(score.Change{Op: score.OpStart, Setup: &score.Setup{Result: &play.Result}, Players: players})
		if _, err := score.Replay(nil, record); err != nil {
			t.Errorf("%s cannot be stored: %v", spell(file.Plays[i:i+1]), err)
		}
		file.Plays[i].UID = uid(i)
	}
	outcome{plays: spell(file.Plays)}.check(t, "games.csv", written(t, "games.csv", file.Plays), options{})
}

// Random bytes seldom get past the headings, so these sheets are made of cells that mean something.
func TestJumbledSheetsAreSound(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	figures := []string{"1", "2", "3", "1", "2", "-5", "1.250", "2nd"}
	names := []string{"Ann", "Bob", "Cy", "ann"}
	columns := map[string][]string{
		"player": names, "winner": append(names, "yes", "no"), "score": figures, "place": figures[:5], "hand": figures[:5], "match": figures[:2],
		"table": figures[:2], "week": figures[:2], "date": {"2026-05-01", "2026-05-01", "13/5/26"}, "game": {"Uno", "7"}, "league": {"Pub"},
		"Ann": figures, "Bob": figures, "Cy": figures, "": {"5"},
	}
	odd, known := []string{"", "", "", "Total", "Best", "-", "#REF!", "Bob"}, slices.Sorted(maps.Keys(columns))
	for range 5000 {
		headings := slices.Clone([][]string{{"player", "score"}, {"player", "place"}, {"Ann", "Bob"}}[random.IntN(3)])
		for _, i := range random.Perm(len(known))[:random.IntN(4)] {
			headings = slices.Insert(headings, random.IntN(len(headings)), known[i])
		}
		rows := []string{strings.Join(headings, ",")}
		for range 1 + random.IntN(6) {
			cells := make([]string, len(headings))
			for i, heading := range headings {
				choices := columns[heading]
				if random.IntN(8) == 0 {
					choices = odd
				}
				cells[i] = choices[random.IntN(len(choices))]
			}
			rows = append(rows, strings.Join(cells, ","))
		}
		if wantSound(t, "games.csv", lines(strings.Join(rows, " / "))); t.Failed() {
			t.Fatal(strings.Join(rows, " / "))
		}
	}
}

func FuzzText(f *testing.F) {
	for _, c := range slices.Concat(longSheets, wideSheets, roundSheets) {
		f.Add(lines(c.rows))
	}
	f.Add([]byte("\xff\xfeA\x00\t\x00B\x00\r\x001\x00\t\x002\x00"))
	f.Add([]byte("sep=;\nDate;Ann;Bob\n1.5.26 7:30 pm;1.210,5;(4)\n"))
	f.Fuzz(func(t *testing.T, data []byte) { wantSound(t, "games.csv", data) })
}

// FuzzWorkbook changes the XML, since a change to the zip only fails its checksum.
func FuzzWorkbook(f *testing.F) {
	f.Add(nineFour, "", "")
	f.Add(`<row r="3"><c r="A3" s="0"><f>1</f><v>46143</v></c><c t="inlineStr"><is><t>2nd</t></is></c></row><mergeCell ref="A3:A9"/>`+nineFour,
		"xl/workbook.xml", `<workbook><workbookPr date1904="1"/><sheets><sheet name="A" state="visible" r:id="a"/></sheets></workbook>`)
	f.Add(nineFour, "xl/texts.xml", `<sst><si><t>player</t></si><si><t>score_x0020_</t></si></sst>`)
	f.Fuzz(func(t *testing.T, rows, part, text string) {
		if !strings.HasSuffix(part, "/") && len(part) < 100 {
			wantSound(t, "games.xlsx", byHand(t, rows, map[string]string{part: text}))
		}
	})
}

func FuzzBGStats(f *testing.F) {
	f.Add(export(play(`"playDate": "2026-05-01 19:00:00", "uuid": "a"`, `1 "87+77"`, `2 "21,7" "winner": true`, `4 null "rank": 2`)))
	f.Add(export(play(`"scoringSetting": 2, "ignored": 0`, `5 "3*-4+"`, `3 7`), play(`"gameRefId": 3`)))
	f.Fuzz(func(t *testing.T, data []byte) { wantSound(t, "export.json", data) })
}

func FuzzArchive(f *testing.F) {
	f.Add([]byte(archive))
	f.Fuzz(func(t *testing.T, data []byte) { wantSound(t, "all.json", data) })
}
