package sheet_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"maps"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/colorama/colorama/score"
)

type row = []any

// A book is a workbook being made, whose first sheet is Sheet1.
type book struct {
	*excelize.File
	t testing.TB
}

func newBook(t testing.TB, rows ...row) book {
	return book{excelize.NewFile(), t}.with("Sheet1", rows...)
}

func (b book) must(err error) book {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
	return b
}

func (b book) with(sheet string, rows ...row) book {
	_, err := b.NewSheet(sheet)
	b.must(err)
	for i, cells := range rows {
		b.must(b.SetSheetRow(sheet, fmt.Sprint("A", i+1), &cells))
	}
	return b
}

func (b book) formatted(cell, format string) book {
	style, err := b.NewStyle(&excelize.Style{CustomNumFmt: &format})
	return b.must(err).must(b.SetCellStyle("Sheet1", cell, cell, style))
}

func (b book) formula(cell, formula string) book {
	return b.must(b.SetCellFormula("Sheet1", cell, formula))
}

func (b book) merged(from, to string) book { return b.must(b.MergeCell("Sheet1", from, to)) }

func (b book) hiding(sheet string) book { return b.must(b.SetSheetVisible(sheet, false)) }

func (b book) bytes() []byte {
	buffer, err := b.WriteToBuffer()
	b.must(err)
	return buffer.Bytes()
}

// byHand makes the least that is a workbook, of the XML of some rows and any other parts.
func byHand(t testing.TB, rows string, more map[string]string) []byte {
	t.Helper()
	parts := map[string]string{
		"_rels/.rels":     `<Relationships><Relationship Id="a" Type="x/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
		"xl/workbook.xml": `<workbook><sheets><sheet name="Games" r:id="a"/></sheets></workbook>`,
		"xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="a" Type="x/worksheet" Target="/xl/Games.xml"/>` +
			`<Relationship Id="b" Type="x/sharedStrings" Target="texts.xml"/></Relationships>`,
		"xl/texts.xml": `<sst><si><r><t>A</t></r><r><rPr><b/></rPr><t>nn</t></r><rPh><t>an</t></rPh></si><si><t>B_x006F_b</t></si></sst>`,
		"xl/Games.xml": `<worksheet><sheetData><row><c t="s"><v>0</v></c><c t="s"><v>1</v></c></row>` + rows + `</sheetData></worksheet>`,
	}
	maps.Copy(parts, more)
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for name, text := range parts {
		header := &zip.FileHeader{Name: name}
		if len(text) > 1<<20 {
			header.Method = zip.Deflate // too slow to start for every part, when fuzzing
		}
		part, err := archive.CreateHeader(header)
		if err == nil {
			_, err = io.WriteString(part, text)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

const nineFour = `<row><c><v>9</v></c><c><v>4</v></c></row>`

func TestWorkbooks(t *testing.T) {
	names, dated, mayDay := row{"Ann", "Bob"}, row{"Date", "Ann", "Bob"}, time.Date(2026, 5, 1, 23, 30, 0, 0, time.UTC)
	one, oneDated := outcome{games: "Ann=9#1 Bob=4#2"}, outcome{games: "2026-05-01 Ann=9#1 Bob=4#2"}
	two := func() book { return newBook(t, names, row{9, 4}).with("Last year", names, row{2, 7}) }
	old := newBook(t)
	old.must(old.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: new(true)}))
	damaged := outcome{refusal: "damaged"}
	for name, c := range map[string]struct {
		data  []byte
		sheet string
		want  outcome
	}{
		"a date":                  {newBook(t, dated, row{mayDay, 9, 4}).bytes(), "", oneDated},
		"a date from 1904":        {old.with("Sheet1", dated, row{mayDay, 9, 4}).bytes(), "", oneDated},
		"a date as text":          {newBook(t, dated, row{"1 May 2026", "9", " 4 "}).bytes(), "", oneDated},
		"a date with no format":   {newBook(t, dated, row{46143, 9, 4}).bytes(), "", oneDated},
		"a date, whatever headed": {newBook(t, row{"Soirée", "Ann", "Bob"}, row{46143, 9, 4}).formatted("A2", "dd/mm").bytes(), "", oneDated},
		"a date for a score":      {newBook(t, names, row{9, 4}, row{mayDay, 4}).bytes(), "", outcome{refusal: "Row 3, column Ann...2026-05-01"}},
		"a score with a unit": {
			newBook(t, names, row{46143, 1.125}).formatted("A2", `[Red]0 "days"`).bytes(), "", outcome{games: "Ann=46143#1 Bob=1.125#2"},
		},
		"thousands or decimals": {newBook(t, names, row{"1.210", 95}).bytes(), "", outcome{refusal: "Row 2...1.210"}},
		"true and false":        {newBook(t, row{"player", "winner"}, row{"Ann", true}, row{"Bob", false}).bytes(), "", outcome{games: "Ann#1 Bob#2"}},
		"true for a score":      {newBook(t, names, row{9, 4}, row{true, 4}).bytes(), "", outcome{refusal: "Row 3"}},
		"rows keep their numbers": {
			newBook(t, row{"League"}, nil, nil, names, nil, row{9, "4ish"}).bytes(), "", outcome{refusal: "Row 6, column Bob"},
		},
		"merged cells": {
			newBook(t, row{"Friday league"}, dated, row{mayDay, 9, 4}, row{nil, 2, 7}, row{nil, 1, 0}).merged("A1", "C1").merged("A3", "A4").bytes(), "",
			outcome{games: "2026-05-01 Ann=9#1 Bob=4#2 / 2026-05-01 Ann=2#2 Bob=7#1 / Ann=1#1 Bob=0#2"},
		},
		"a score merged across partners": {
			newBook(t, row{"Ann", "Bob", "Cy", "Dee"}, row{9, nil, 4}, row{2026}).merged("A2", "B2").merged("C2", "D2").merged("A3", "D3").bytes(), "",
			outcome{games: "Ann=9#1 Bob=9#1 Cy=4#3 Dee=4#3", refusal: "--rows games", told: "row 3 fewer than two"},
		},
		"a heading merged above the names": {
			newBook(t, row{"Date", "Scores"}, row{nil, "Ann", "Bob"}, row{mayDay, 9, 4}).merged("A1", "A2").merged("B1", "C1").bytes(), "", oneDated,
		},
		"a time of day": {newBook(t, row{"Began", "Ann", "Bob"}, row{0.8125, 9, 4}).formatted("A2", "h:mm").bytes(), "", one},
		"a text that has a value too": {
			byHand(t, `<row><c t="inlineStr"><v>9</v><is><t>9</t></is></c><c t="inlineStr"><is><t>4</t></is><v>4</v></c></row>`, nil), "", one,
		},
		"markup of every kind": {byHand(t, `<!-- <row> --><x:row><x:c t = 'n' a=">"><x:v>&#57;</x:v></x:c><c><v><![CDATA[4]]></v></c></x:row >`, nil), "", one},
		"an error in any language": {
			byHand(t, `<row><c t="e"><v>Fel</v></c><c><v>4</v></c></row>`, nil), "", outcome{refusal: "Row 2, column Ann...formula"},
		},

		"a formula":            {byHand(t, `<row><c><f>4+5</f><v>9</v></c><c><v>4</v></c><c t="str"><f>""</f><v></v></c></row>`, nil), "", one},
		"a formula that fails": {byHand(t, nineFour+`<row><c t="e"><f>1/0</f><v>#DIV/0!</v></c><c><v>4</v></c></row>`, nil), "", outcome{refusal: "Row 3...#DIV/0!"}},
		"a formula with no value": {
			newBook(t, row{"Ann", "Bob", "Cy"}, row{9, nil, 1}).formula("B2", "2+2").bytes(), "", outcome{refusal: "Row 2, column Bob...formula"},
		},
		"a formula with 0 for now": {
			byHand(t, `<row><c><f>4+5</f><v>0</v></c><c><v>4</v></c></row>`, map[string]string{
				"xl/workbook.xml": `<workbook><sheets><sheet name="Games" r:id="a"/></sheets><calcPr fullCalcOnLoad="1"/></workbook>`,
			}), "", outcome{refusal: "Row 2, column Ann...formula"},
		},
		"totals with no value": {
			newBook(t, row{"Hand", "Ann", "Bob", "Total"}, row{1, 9, 4}, row{"Total"}).formula("D2", "B2+C2").formula("B3", "B2").bytes(), "", one,
		},

		"two sheets of results": {two().bytes(), "", outcome{refusal: `--sheet Sheet1...--sheet "Last year"`, games: one.games}},
		"one of them chosen":    {two().bytes(), "last YEAR", outcome{games: "Ann=2#2 Bob=7#1"}},
		"one of them hidden":    {two().hiding("Last year").bytes(), "", one},
		"no such sheet":         {two().bytes(), "Next year", outcome{refusal: "Next year...Last year"}},
		"a cover first": {
			newBook(t, row{"Our league"}).with("Blank").with("Games", names, row{9, 4}).bytes(), "", outcome{games: one.games, told: "sheet Games"},
		},
		"no results":      {newBook(t).bytes(), "", outcome{refusal: "headings"}},
		"a sheet of text": {lines("Ann,Bob / 9,4"), "", outcome{refusal: "not an xlsx"}},

		"cut short":          {two().bytes()[:2000], "", damaged},
		"broken XML":         {byHand(t, nineFour+`<row><c><v>2</c></row>`+nineFour, nil), "", damaged},
		"a text is missing":  {byHand(t, nineFour+`<row><c t="s"><v>2</v></c></row>`, nil), "", damaged},
		"rows out of order":  {byHand(t, nineFour+`<row r="2"/>`, nil), "", damaged},
		"a vast claim":       {byHand(t, `<dimension ref="A1:XFD1048576"/><row r="1048576"><c><v>9</v></c><c><v>4</v></c><c r="XFD1048576"/></row>`, nil), "", one},
		"a far cell":         {byHand(t, nineFour+`<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>`, nil), "", outcome{refusal: "Row 1048576...columns"}},
		"nested without end": {byHand(t, strings.Repeat("<a>", 200)+strings.Repeat("</a>", 200), nil), "", damaged},
		"too far a row":      {byHand(t, nineFour+`<row r="2000000000"/>`, nil), "", damaged},
		"unpacks huge":       {byHand(t, strings.Repeat(nineFour, 300_000), nil), "", outcome{refusal: "unpacks"}},
	} {
		t.Run(name, func(t *testing.T) { c.want.check(t, "games.XLSX", c.data, score.Typed([]string{"--sheet=" + c.sheet})) })
	}
}

func TestSheetsReadTheSameInAWorkbook(t *testing.T) {
	for layout, text := range cleanSheets {
		var rows []row
		for line := range strings.SplitSeq(text, " / ") {
			var cells row
			for text := range strings.SplitSeq(line, ",") {
				cells = append(cells, text)
			}
			rows = append(rows, cells)
		}
		t.Run(layout, func(t *testing.T) {
			outcome{games: cleanGames}.check(t, "no extension", newBook(t, rows...).bytes(), "")
		})
	}
}
