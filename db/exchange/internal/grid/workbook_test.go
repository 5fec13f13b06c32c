package grid_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/colorama/colorama/db/exchange/internal/grid"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// randomBook writes a sheet with gaps in it and cells of every kind, by either of excelize's two writers.
func randomBook(t *testing.T, random *rand.Rand) *excelize.File {
	book := excelize.NewFile()
	must(t, book.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: new(random.IntN(2) == 0)}))
	dated, err := book.NewStyle(&excelize.Style{CustomNumFmt: new("yyyy-mm-dd")})
	must(t, err)
	texts := []string{"Ann", " Bob ", `<b>"&amp;'`, "two\nlines", "Zoë 🎲", "小明", "]]>", "007", "a\tb"}
	var stream *excelize.StreamWriter
	if random.IntN(2) == 0 {
		stream, err = book.NewStreamWriter("Sheet1")
		must(t, err)
	}
	for y := 1; y < 40; y += 1 + random.IntN(3) {
		var row []any
		for x := range random.IntN(30) {
			at, _ := excelize.CoordinatesToCellName(x+1, y)
			day := time.Date(2026, 1, 1+random.IntN(999), random.IntN(24), 0, 0, 0, time.UTC)
			rich := []excelize.RichTextRun{{Text: "Ann ", Font: &excelize.Font{Bold: true}}, {Text: "Lee"}}
			kinds := []any{nil, texts[random.IntN(len(texts))], random.IntN(2000) - 1000, float64(random.IntN(999)) / 4, random.IntN(2) == 0, day, rich}
			switch value := kinds[random.IntN(len(kinds))]; {
			case stream != nil && value == any(day):
				row = append(row, excelize.Cell{StyleID: dated, Value: day})
			case stream != nil:
				row = append(row, value)
			case value == any(day):
				must(t, book.SetCellValue("Sheet1", at, day))
				must(t, book.SetCellStyle("Sheet1", at, at, dated))
			default:
				if _, isRich := value.([]excelize.RichTextRun); isRich {
					must(t, book.SetCellRichText("Sheet1", at, rich))
				} else {
					must(t, book.SetCellValue("Sheet1", at, value))
				}
			}
		}
		if stream != nil {
			must(t, stream.SetRow(fmt.Sprint("A", y), row))
		}
	}
	if stream != nil {
		must(t, stream.Flush())
	}
	return book
}

func TestWorkbooksReadAsExcelizeReadsThem(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for range 20 {
		file, err := randomBook(t, random).WriteToBuffer()
		must(t, err)
		grids, err := grid.Workbook(file.Bytes(), "")
		must(t, err)
		ours := map[int][]string{}
		for row, err := range grids[0].Rows {
			must(t, err)
			ours[row.Number] = slices.Clone(row.Cells)
		}
		book, err := excelize.OpenReader(file)
		must(t, err)
		theirs, err := book.GetRows("Sheet1")
		must(t, err)
		for y, want := range theirs {
			if !slices.EqualFunc(ours[y+1], want, func(a, b string) bool { return strings.EqualFold(a, strings.TrimSpace(b)) }) {
				t.Fatalf("row %d is %q, and excelize has %q", y+1, ours[y+1], want)
			}
			delete(ours, y+1)
		}
		if len(ours) > 0 || len(theirs) == 0 {
			t.Fatalf("beyond excelize's %d rows: %v", len(theirs), ours)
		}
	}
}

func TestColumnsAreLetteredAsExcelizeLettersThem(t *testing.T) {
	for n := 1; n <= excelize.MaxColumns; n++ {
		if want, _ := excelize.ColumnNumberToName(n); grid.ColumnLetter(n) != want || grid.ColumnNumber(want) != n {
			t.Fatalf("column %d is %s, and %s is %d", n, grid.ColumnLetter(n), want, grid.ColumnNumber(want))
		}
	}
}
