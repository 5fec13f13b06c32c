package exchange

import (
	"archive/zip"
	"bufio"
	"cmp"
	"encoding/xml"
	"fmt"
	"io"
	"iter"
	"strconv"
	"strings"
	"time"

	"github.com/colorama/colorama/score"
)

// The workbook is always the same one sheet, so its parts are written out here.
// Merely linking excelize makes every command a fifth slower, past the goal for
// score. The tests open what is written with it.
const (
	schemas     = "http://schemas.openxmlformats.org/"
	spreadsheet = ` xmlns="` + schemas + `spreadsheetml/2006/main"`
	links       = `<Relationships xmlns="` + schemas + `package/2006/relationships">`
	linkTo      = schemas + "officeDocument/2006/relationships"
	mediaType   = "application/vnd.openxmlformats-"

	// sheetStart freezes the headings, and widens the columns.
	sheetStart = `<worksheet` + spreadsheet + `><sheetViews><sheetView workbookViewId="0">
<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>
<cols><col min="1" max="9" width="14" customWidth="1"/></cols><sheetData>`
	sheetEnd = `</sheetData></worksheet>`

	// sheetRows is the most that a spreadsheet opens.
	sheetRows = 1 << 20
)

// workbookParts are all but the sheet. The second style is for dates.
var workbookParts = []struct{ name, text string }{
	{"[Content_Types].xml", `<Types xmlns="` + schemas + `package/2006/content-types">
<Default Extension="rels" ContentType="` + mediaType + `package.relationships+xml"/>
<Override PartName="/xl/workbook.xml" ContentType="` + mediaType + `officedocument.spreadsheetml.sheet.main+xml"/>
<Override PartName="/xl/styles.xml" ContentType="` + mediaType + `officedocument.spreadsheetml.styles+xml"/>
<Override PartName="/xl/worksheets/sheet1.xml" ContentType="` + mediaType + `officedocument.spreadsheetml.worksheet+xml"/></Types>`},
	{"_rels/.rels", links + `<Relationship Id="rId1" Type="` + linkTo + `/officeDocument" Target="xl/workbook.xml"/></Relationships>`},
	{"xl/_rels/workbook.xml.rels", links + `<Relationship Id="rId1" Type="` + linkTo + `/worksheet" Target="worksheets/sheet1.xml"/>
<Relationship Id="rId2" Type="` + linkTo + `/styles" Target="styles.xml"/></Relationships>`},
	{"xl/workbook.xml", `<workbook` + spreadsheet + ` xmlns:r="` + linkTo + `"><bookViews><workbookView/></bookViews>
<sheets><sheet name="Results" sheetId="1" r:id="rId1"/></sheets></workbook>`},
	{"xl/styles.xml", `<styleSheet` + spreadsheet + `><numFmts count="1"><numFmt numFmtId="164" formatCode="yyyy-mm-dd"/></numFmts>
<fonts count="1"><font><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs>
<cellXfs count="2"><xf xfId="0"/><xf numFmtId="164" xfId="0" applyNumberFormat="1"/></cellXfs></styleSheet>`},
}

// WriteXLSX writes the rows of [WriteCSV] as a workbook. Names are cells of text,
// which no spreadsheet runs, and dates, numbers and switches have their own types.
func WriteXLSX(w io.Writer, games iter.Seq2[Game, error]) error {
	book := zip.NewWriter(w)
	begin := func(name, text string) (io.Writer, error) {
		part, err := book.Create(name)
		if err == nil {
			_, err = io.WriteString(part, xml.Header+text)
		}
		return part, err
	}
	for _, part := range workbookParts {
		if _, err := begin(part.name, part.text); err != nil {
			return err
		}
	}
	part, err := begin("xl/worksheets/sheet1.xml", sheetStart)
	if err != nil {
		return err
	}
	sheet := bufio.NewWriter(part)
	if err := writeRows(sheet, games); err != nil {
		return err
	}
	fmt.Fprint(sheet, sheetEnd) // Flush reports any failure
	return cmp.Or(sheet.Flush(), book.Close())
}

func writeRows(sheet *bufio.Writer, games iter.Seq2[Game, error]) error {
	rows := 0
	add := func(cells ...xlsxCell) error {
		if rows++; rows > sheetRows {
			return score.Unclear("The results need more than the %d rows that a sheet holds.", sheetRows).
				Try("Export them as CSV, or one league at a time.")
		}
		fmt.Fprintf(sheet, `<row r="%d">`, rows)
		for column, cell := range cells {
			if cell != "" {
				fmt.Fprintf(sheet, `<c r="%c%d"%s</c>`, 'A'+column, rows, cell)
			}
		}
		_, err := sheet.WriteString("</row>")
		return err
	}
	var headings []xlsxCell
	for heading := range strings.SplitSeq(exportHeadings, ",") {
		headings = append(headings, textCell(heading))
	}
	if err := add(headings...); err != nil {
		return err
	}
	return eachRow(games, func(r exportRow) error {
		total, lowWins := xlsxCell(""), valueCell(` t="b"`, "0")
		if r.Total.Known {
			total = valueCell("", r.Total.Value.String())
		}
		if r.Result.LowWins {
			lowWins = valueCell(` t="b"`, "1")
		}
		return add(textCell(r.League), textCell(r.UID), dateCell(r.Date), textCell(r.Result.Title), textCell(r.player),
			total, valueCell("", strconv.Itoa(int(r.Place))), textCell(r.side), lowWins)
	})
}

// An xlsxCell is a cell's XML, from after its address to before its end. An empty one is left out.
type xlsxCell string

func valueCell(attributes, value string) xlsxCell {
	return xlsxCell(attributes + "><v>" + value + "</v>")
}

func textCell[S ~string](name S) xlsxCell {
	text := string(name)
	if text == "" {
		return ""
	}
	if Unescape(text) != text { // it looks guarded already, and import would take that off
		text = Escape(text)
	}
	var escaped strings.Builder
	// In a workbook _x0041_ stands for A, and _x005F_ for an underscore. A builder cannot fail.
	_ = xml.EscapeText(&escaped, []byte(strings.ReplaceAll(text, "_x", "_x005F_x")))
	return xlsxCell(` t="inlineStr"><is><t>` + escaped.String() + "</t></is>")
}

// dateCell counts days as spreadsheets do. They disagree about those before March 1900.
func dateCell(date score.Date) xlsxCell {
	const secondsADay, daysBefore1970 = 24 * 60 * 60, 25569
	day, err := time.Parse(time.DateOnly, date.String())
	if err != nil || date < 19000301 {
		return textCell(date.String())
	}
	return valueCell(` s="1"`, strconv.FormatInt(day.Unix()/secondsADay+daysBefore1970, 10))
}
