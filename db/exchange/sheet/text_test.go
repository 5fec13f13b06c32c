package sheet_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// cleanSheets hold the same games in every layout.
var cleanSheets = map[string]string{
	"labelled":   "date,match,player,score / 2026-05-21,1,Zoë,1210 / 2026-05-21,1,Bob,-15 / 2026-06-02,2,Zoë,90 / 2026-06-02,2,Bob,200",
	"unlabelled": "player,score,date / Zoë,1210,2026-05-21 / Bob,-15,2026-05-21 / Zoë,90,2026-06-02 / Bob,200,2026-06-02",
	"wide":       "Date,Game,Zoë,Bob / 2026-05-21,Colorama,1210,-15 / 2026-06-02,Colorama,90,200",
	"rounds":     "Date,Hand,Zoë,Bob / 2026-05-21,1,1210,-15 / 2026-06-02,1,0,200 / 2026-06-02,2,90,0",
}

const cleanGames = "2026-05-21 Zoë=1210#1 Bob=-15#2 / 2026-06-02 Zoë=90#2 Bob=200#1"

func swap(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }

func around(before, after string) func(string) string {
	return func(text string) string { return before + text + after }
}

func encoded(e encoding.Encoding) func(string) string {
	return func(text string) string {
		text, _ = e.NewEncoder().String(text)
		return text
	}
}

// columnAdded puts a column before the others.
func columnAdded(heading, text string) func(string) string {
	return func(sheet string) string {
		return heading + "," + strings.ReplaceAll(strings.TrimSpace(sheet), "\n", "\n"+text+",")
	}
}

func TestUntidySheetsReadAsCleanOnesDo(t *testing.T) {
	for change, untidy := range map[string]func(string) string{
		"as it is":           swap(),
		"semicolons":         swap(",", ";"),
		"tabs":               swap(",", "\t"),
		"bars":               swap(",", " | "),
		"named separator":    func(s string) string { return "sep=;\r\n" + swap(",", ";")(s) },
		"spaces":             swap(",", " , ", "\n", "\u00a0\n"),
		"quotes":             func(s string) string { return `"` + swap(",", `","`, "\n", "\"\n\"")(s) + `"` },
		"Windows line ends":  swap("\n", "\r\n"),
		"Mac line ends":      swap("\n", "\r"),
		"doubled line ends":  swap("\n", "\r\r\n"),
		"no last line end":   strings.TrimSpace,
		"trailing commas":    swap("\n", ",,\n"),
		"empty rows":         swap("\n", "\n\n,,,\n \n"),
		"UTF-8 mark":         around("\ufeff", ""),
		"UTF-16":             encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"UTF-16, big-endian": encoded(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
		"heading case":       swap("date", "DATE", "Date", "date:", "player", "Player Name", "score", "Score (pts)", "Hand", "HAND #"),
		"title":              around("Friday league\n\n", ""),
		"title with commas":  around("Cards, crisps and quarrels,,,\nKept by:,Ann\nExported,2026-07-01\n", ""),
		"title with quotes":  around("The \"Friday\" league\n", ""),
		"footer":             around("", "\nKept by Ann\n"),
		"headings again":     func(s string) string { return s + strings.SplitAfter(s, "\n")[0] },
		"empty first column": columnAdded("", ""),
		"notes":              columnAdded("Notes", "\"close; very,\nvery close\""),
		"venue":              columnAdded("Venue", "No. 12"),
		"unknown column":     columnAdded("Mood", "merry"),
		"day first":          swap("2026-05-21", "21/05/2026", "2026-06-02", "2/6/2026"),
		"month first":        swap("2026-05-21", "5/21/26", "2026-06-02", "6/2/26"),
		"month names":        swap("2026-05-21", `"Thursday, May 21st, 2026"`, "2026-06-02", "02-Jun-26"),
		"times":              swap("2026-05-21", "2026-05-21T23:30:00-08:00", "2026-06-02", "2026/06/02 7:05 PM"),
		"counts of days":     swap("2026-05-21", "46163", "2026-06-02", "46175.9"),
		"thousands":          swap("1210", `"1,210"`),
		"decimal commas":     swap(",", ";", "1210", "1.210,0", "-15", "-15,00"),
		"other numerals":     swap("1210", "1 210", "-15", "−15", "90", "+90.0", "200", "２００"),
	} {
		for layout, rows := range cleanSheets {
			t.Run(layout+"/"+change, func(t *testing.T) {
				outcome{games: cleanGames}.check(t, "games.csv", []byte(untidy(string(lines(rows)))), "")
			})
		}
	}
}

func TestEncodings(t *testing.T) {
	text := string(lines(cleanSheets["wide"]))
	latin, bare := encoded(charmap.Windows1252)(text), encoded(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM))(text)
	clean, misfit := outcome{games: cleanGames}, outcome{refusal: "Line ...--encoding"}
	for name, c := range map[string]struct {
		text, encoding string
		want           outcome
	}{
		"not named":           {latin, "", outcome{refusal: "Line 1...--encoding"}},
		"named":               {latin, "Latin1", clean},
		"wrongly named":       {latin, "utf-8", misfit},
		"no such name":        {latin, "klingon", outcome{refusal: "klingon...--encoding"}},
		"UTF-16 with no mark": {bare, "", misfit},
		"UTF-16 named":        {bare, "utf-16le", clean},
		"UTF-16 cut short":    {"\xff\xfe" + bare + "1", "", misfit},
		"a mark wins":         {"\ufeff" + text, "windows-1252", clean},
		"a mark that lies":    {"\ufeff" + latin, "", misfit},
		"a late misfit":       {text + "2026-06-03,Caf\xe9,1,2\n", "", outcome{refusal: "Line 4"}},
		"nothing":             {"\ufeff \n", "", outcome{refusal: "empty"}},
	} {
		t.Run(name, func(t *testing.T) { c.want.check(t, "games.csv", []byte(c.text), "--encoding="+c.encoding) })
	}
}

func TestAColumnSettlesItsSpellings(t *testing.T) {
	const unclear = "Date,Ann,Bob / 01/02/2026,9,4"
	checkSheets(t, []sheetCase{
		{name: "day or month", rows: unclear, refusal: "Row 2...01/02/2026...--date-order"},
		{name: "dmy", rows: unclear, flags: "--date-order dmy", games: "2026-02-01 Ann=9#1 Bob=4#2"},
		{name: "mdy", rows: unclear, flags: "--date-order mdy", games: "2026-01-02 Ann=9#1 Bob=4#2"},
		{name: "no such order", rows: unclear, flags: "--date-order dym", refusal: "--date-order dmy"},
		{name: "a later date tells", rows: unclear + " / 13/02/2026,2,7", games: "2026-02-01 Ann=9#1 Bob=4#2 / 2026-02-13 Ann=2#2 Bob=7#1"},
		{name: "an ISO date does not", rows: unclear + " / 2026-02-13,2,7", refusal: "Row 2...--date-order"},
		{name: "either way the same", rows: "Date,Ann,Bob / 02/02/2026,9,4", games: "2026-02-02 Ann=9#1 Bob=4#2"},
		{name: "both orders", rows: "Date,Ann,Bob / 13/02/2026,9,4 / 02/14/2026,2,7", refusal: "Row 3...13/02/2026"},
		{name: "against the flag", rows: "Date,Ann,Bob / 13/02/2026,9,4", flags: "--date-order mdy", refusal: "Row 2...mdy"},
		{name: "no such day", rows: "Date,Ann,Bob / 2026-02-30,9,4", refusal: "Row 2...not a date"},
		{name: "no year", rows: "Date,Ann,Bob / 3 May,9,4", refusal: "Row 2...not a date"},
		{name: "three decimals", rows: "Ann,Bob / 12.125,4", games: "Ann=12.125#1 Bob=4#2", told: "decimals"},
		{name: "three decimals throughout", rows: "Ann,Bob / 12.500,4.000", games: "Ann=12.5#1 Bob=4#2"},
		{name: "thousands or decimals", rows: "Ann;Bob / 1.210;95", refusal: "Row 2...1.210"},
		{name: "another score tells", rows: "Ann;Bob / 1.210;9,5", games: "Ann=1210#1 Bob=9.5#2"},
		{name: "or tells otherwise", rows: "Ann;Bob / 1.210;9.5", games: "Ann=1.21#2 Bob=9.5#1"},
		{name: "a comma before three digits", rows: "Ann;Bob / 1,210;95", games: "Ann=1210#1 Bob=95#2"},
		{name: "the same beside a decimal comma", rows: "Ann;Bob / 7,5;7,125", games: "Ann=7.5#1 Bob=7.125#2"},
		{name: "the same beside both kinds", rows: "Ann;Bob;Cy / 7,5;7.5;7,125", refusal: "Row 2, column Cy...7,125"},
	})
}

func TestQuotes(t *testing.T) {
	checkSheets(t, []sheetCase{
		{name: "doubled", rows: `player,score / "Lee, ""Jo""",9 / Bob,4`, games: `Lee, "Jo"=9#1 Bob=4#2`},
		{name: "not needed between semicolons", rows: "Lee, Jo;Kim, Al / 1,5;2,5", games: "Lee, Jo=1.5#2 Kim, Al=2.5#1"},
		{name: "inside a cell", rows: `player,score / Jo "Ace" Lee,9 / Bob,4`, games: `Jo "Ace" Lee=9#1 Bob=4#2`},
		{name: "never closed", rows: `player,score,notes / Ann,9,"close / Bob,4, / Cy,3,`, refusal: "Row 2...quote"},
		{name: "never closed, wide", rows: `Ann,Bob / "9,4 / 2,7`, refusal: "Row 2...quote"},
		{name: "round other headings", rows: `"1","2" / "3","4"`, refusal: "headings"},
	})
}
