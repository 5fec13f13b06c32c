package exchange

import (
	"bufio"
	"errors"
	"io"
	"iter"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/colorama/colorama/score"
)

// ByteOrderMark starts a CSV file, so that Excel reads it as UTF-8.
const ByteOrderMark = "\ufeff"

const exportHeadings = "league,match,date,game,player,score,place,side,low_wins"

// An exportRow is one player's part in a game.
type exportRow struct {
	*Game
	score.Placing
	// side is empty for one who plays alone.
	player, side score.Name
}

func eachRow(games iter.Seq2[Game, error], write func(exportRow) error) error {
	for g, err := range games {
		if err != nil {
			return err
		}
		for seat, side := range g.Sides {
			row := exportRow{Game: &g, Placing: g.Result.Placings[seat]}
			if len(side) > 1 {
				row.side = side.Name()
			}
			for _, row.player = range side {
				if err := write(row); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// WriteCSV writes a row for each player in each game.
func WriteCSV(w io.Writer, games iter.Seq2[Game, error]) error {
	out := bufio.NewWriter(w)
	if _, err := out.WriteString(exportHeadings + "\n"); err != nil {
		return err
	}
	err := eachRow(games, func(r exportRow) error {
		total := ""
		if r.Total.Known {
			total = r.Total.Value.String()
		}
		_, err := out.WriteString(strings.Join([]string{
			CSVName(r.League), string(r.UID), r.Date.String(), CSVName(r.Result.Title), CSVName(r.player),
			total, strconv.Itoa(int(r.Place)), CSVName(r.side), strconv.FormatBool(r.Result.LowWins),
		}, ",") + "\n")
		return err
	})
	if err != nil {
		return err
	}
	return out.Flush()
}

// CSVName is a name as a cell that no spreadsheet runs. Unlike encoding/csv it
// quotes for every separator that one may split at, and not just the comma.
func CSVName(name score.Name) string {
	text := Escape(string(name))
	if strings.ContainsAny(text, `",;|`) {
		return `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
	}
	return text
}

// WriteXLSX writes the rows of [WriteCSV] as a workbook. Names are cells of text,
// which no spreadsheet runs, and dates, numbers and switches have their own types.
func WriteXLSX(w io.Writer, games iter.Seq2[Game, error]) (err error) {
	const name = "Results"
	book := excelize.NewFile()
	defer func() { err = errors.Join(err, book.Close()) }()
	dateStyle, err := book.NewStyle(&excelize.Style{CustomNumFmt: new("yyyy-mm-dd")})
	if err := errors.Join(err, book.SetSheetName(book.GetSheetName(0), name)); err != nil {
		return err
	}
	sheet, err := book.NewStreamWriter(name)
	if err != nil {
		return err
	}
	rows := 0
	add := func(cells ...any) error {
		if rows++; rows > excelize.TotalRows {
			return score.Unclear("The results need more than the %d rows that a sheet holds.", excelize.TotalRows).
				Try("Export them as CSV, or one league at a time.")
		}
		return sheet.SetRow("A"+strconv.Itoa(rows), cells)
	}
	var headings []any
	for heading := range strings.SplitSeq(exportHeadings, ",") {
		headings = append(headings, heading)
	}
	frozen := &excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}
	if err := errors.Join(sheet.SetColWidth(1, len(headings), 14), sheet.SetPanes(frozen), add(headings...)); err != nil {
		return err
	}
	err = eachRow(games, func(r exportRow) error {
		var total any
		if r.Total.Known {
			total = float64(r.Total.Value.Rounded())
		}
		return add(xlsxName(r.League), string(r.UID), xlsxDate(r.Date, dateStyle), xlsxName(r.Result.Title), xlsxName(r.player),
			total, int(r.Place), xlsxName(r.side), r.Result.LowWins)
	})
	if err != nil {
		return err
	}
	if err := sheet.Flush(); err != nil {
		return err
	}
	return book.Write(w)
}

// xlsxName is a name as a cell. Only one that looks escaped already needs escaping.
func xlsxName(name score.Name) any {
	switch text := string(name); {
	case text == "":
		return nil
	case Unescape(text) != text:
		return Escape(text)
	default:
		return text
	}
}

// xlsxDate is a date as a cell. Spreadsheets disagree about the days before March 1900.
func xlsxDate(date score.Date, style int) any {
	if day, err := time.Parse(time.DateOnly, date.String()); err == nil && date >= 19000301 {
		return excelize.Cell{StyleID: style, Value: day}
	}
	return date.String()
}
