package sheet_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/colorama/colorama/score"
)

// wantSound checks that a file gives a fit refusal, or results that can be
// stored, and that come back from an export unchanged.
func wantSound(t *testing.T, name string, data []byte, flags string) {
	file, _, err := readSoundly(t, name, data, flags)
	if err != nil {
		return
	}
	for i, game := range file.Games {
		var roster score.Roster
		for _, names := range game.Sides {
			var side score.Side
			for _, name := range names {
				if _, err := score.ParseName(string(name)); err != nil && len(name.Partners()) > 1 {
					return // only a store can cut it into names
				} else if err != nil || slices.ContainsFunc(append(roster, side), func(s score.Side) bool { return s.Has(score.Player{Name: name}) }) {
					t.Errorf("%q cannot be seated: %v", name, err)
				}
				side = append(side, score.Player{Name: name})
			}
			roster = append(roster, side)
		}
		var record score.Record
		record.Append(score.Change{Op: score.OpStart, Setup: &score.Setup{Result: &game.Result}, Players: roster})
		if _, err := score.Replay(nil, record); err != nil {
			t.Errorf("%s cannot be stored: %v", spell(file.Games[i:i+1]), err)
		}
		file.Games[i].UID, file.Games[i].Date = uid(i), 20260501
	}
	outcome{games: spell(file.Games)}.check(t, "games.csv", exported(t, "games.csv", file.Games), "")
}

// jumbled makes a sheet of cells that mean something, since random bytes seldom get past the headings.
func jumbled(random *rand.Rand) string {
	figures := []string{"1", "2", "3", "1", "2", "-5", "1.250", "2nd"}
	names := []string{"Ann", "Bob", "Cy", "ann", "Dee+Eve"}
	columns := map[string][]string{
		"player": names, "winner": append(names, "yes", "no"), "score": figures, "place": figures[:5], "hand": figures[:5], "match": figures[:2],
		"table": figures[:2], "week": figures[:2], "date": {"2026-05-01", "2026-05-01", "13/5/26"}, "game": {"Uno", "7"}, "league": {"Pub"},
		"Ann": figures, "Bob": figures, "Cy": figures, "": {"5"}, "round": figures[:2], "loser": names, "side": {"a", "b"}, "Kuka": names,
		"player1": names, "player2": names, "score1": figures, "score2": figures,
	}
	odd, known := []string{"", "", "", "Total", "Best", "-", "#REF!", "Bob"}, slices.Sorted(maps.Keys(columns))
	layouts := [][]string{{"player", "score"}, {"player", "place"}, {"Ann", "Bob"}, {"winner", "loser"}, {"player1", "score1", "player2", "score2"}}
	headings := slices.Clone(layouts[random.IntN(len(layouts))])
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
	return strings.Join(rows, " / ")
}

func TestJumbledSheetsAreSound(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 3000 {
		rows, flags := jumbled(random), []string{"", "", "--rows games", "--rows hands", "--rows totals"}[random.IntN(5)]
		if wantSound(t, "games.csv", lines(rows), flags); t.Failed() {
			t.Fatal(rows, " ", flags)
		}
	}
}

func FuzzText(f *testing.F) {
	for _, c := range slices.Concat(longSheets, wideSheets, handSheets, rowSheets, sideSheets, guessedSheets) {
		f.Add(lines(c.rows))
	}
	f.Add([]byte("\xff\xfeA\x00\t\x00B\x00\r\x001\x00\t\x002\x00"))
	f.Add([]byte("sep=;\nDate;Ann;Bob\n1.5.26 7:30 pm;1.210,5;(4)\n"))
	f.Add([]byte(" plAYer,sCore\n1\x102 00"))
	f.Fuzz(func(t *testing.T, data []byte) { wantSound(t, "games.csv", data, "") })
}

func FuzzColumns(f *testing.F) {
	for i, c := range slices.Concat(statedSheets, sideSheets) {
		f.Add(lines(c.rows), parseFlags(c.flags).Columns, uint8(i))
	}
	f.Fuzz(func(t *testing.T, data []byte, columns string, way uint8) {
		more := []string{"--rows=", "--rows=games", "--rows=hands", "--rows=totals", "--no-headings", "--ignore=B"}
		wantSound(t, "games.csv", data, score.Typed([]string{"--columns=" + columns, more[int(way)%len(more)]}))
	})
}

// FuzzWorkbook changes the XML, since a change to the zip only fails its checksum.
func FuzzWorkbook(f *testing.F) {
	f.Add(nineFour, "", "")
	f.Add(`<row r="3"><c r="A3" s="0"><f>1</f><v>46143</v></c><c t="inlineStr"><is><t>2nd</t></is></c></row><mergeCell ref="A3:B9"/>`+nineFour,
		"xl/workbook.xml", `<workbook><workbookPr date1904="1"/><sheets><sheet name="A" state="visible" r:id="a"/></sheets></workbook>`)
	f.Add(nineFour, "xl/texts.xml", `<?xml?><sst><!-- a --><si><t><![CDATA[player]]></t></si><si><x:t a='>'>score_x0020_&#32;</x:t></si></sst>`)
	f.Fuzz(func(t *testing.T, rows, part, text string) {
		if !strings.HasSuffix(part, "/") && len(part) < 100 {
			wantSound(t, "games.xlsx", byHand(t, rows, map[string]string{part: text}), "--rows games")
		}
	})
}
