package exchange

import (
	"cmp"
	"encoding/csv"
	"errors"
	"io"
	"iter"
	"strconv"

	"github.com/xuri/excelize/v2"

	"github.com/colorama/colorama/db/exchange/internal/cell"
	"github.com/colorama/colorama/score"
)

// exportHeadings name the columns of the sheets that we write.
func exportHeadings() []string {
	return []string{"league", "match", "date", "game", "player", "score", "place"}
}

// eachRow calls write for every player of every play, with the text of the
// first five columns, its names escaped.
func eachRow(plays iter.Seq2[Play, error], escape func(string) string, write func([]string, score.Placing) error) error {
	row := make([]string, 0, len(exportHeadings()))
	for play, err := range plays {
		if err != nil {
			return err
		}
		date := ""
		if play.Date != 0 {
			date = play.Date.String()
		}
		match := cmp.Or(string(play.UID), play.Label)
		row = append(row[:0], escape(string(play.League)), escape(match), date, escape(string(play.Result.Title)))
		for seat, player := range play.Players {
			if err := write(append(row, escape(string(player))), play.Result.Placings[seat]); err != nil {
				return err
			}
		}
	}
	return nil
}

// WriteCSV writes a row for each player in each play. A name that a
// spreadsheet would run gets an apostrophe in front, which [Read] takes off.
func WriteCSV(w io.Writer, plays iter.Seq2[Play, error]) error {
	out := csv.NewWriter(w)
	if err := out.Write(exportHeadings()); err != nil {
		return err
	}
	err := eachRow(plays, cell.Escape, func(texts []string, placing score.Placing) error {
		total := ""
		if placing.Total.Known {
			total = placing.Total.Value.String()
		}
		return out.Write(append(texts, total, strconv.Itoa(int(placing.Place))))
	})
	if err != nil {
		return err
	}
	out.Flush()
	return out.Error()
}

// WriteXLSX writes the rows of [WriteCSV] as a workbook. Names are cells of
// text, which no spreadsheet runs, and scores and places are numbers.
func WriteXLSX(w io.Writer, plays iter.Seq2[Play, error]) error {
	return writeXLSX(w, plays, excelize.TotalRows)
}

func writeXLSX(w io.Writer, plays iter.Seq2[Play, error], maxRows int) (err error) {
	const name = "Results"
	book := excelize.NewFile()
	defer func() { err = errors.Join(err, book.Close()) }()
	if err := book.SetSheetName(book.GetSheetName(0), name); err != nil {
		return err
	}
	sheet, err := book.NewStreamWriter(name)
	if err != nil {
		return err
	}
	rows := 0
	add := func(texts []string, numbers ...any) error {
		if rows++; rows > maxRows {
			return score.Unclear("The results need more than the %d rows that a sheet holds.", maxRows).
				Try("Export them as CSV, or one league at a time.")
		}
		var values []any
		for _, text := range texts {
			values = append(values, text)
		}
		return sheet.SetRow("A"+strconv.Itoa(rows), append(values, numbers...))
	}
	frozen := &excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}
	if err := errors.Join(sheet.SetColWidth(1, 5, 14), sheet.SetPanes(frozen), add(exportHeadings())); err != nil {
		return err
	}
	// Only a name that looks escaped already needs escaping here.
	escape := func(text string) string {
		if cell.Unescape(text) != text {
			return cell.Escape(text)
		}
		return text
	}
	err = eachRow(plays, escape, func(texts []string, placing score.Placing) error {
		if !placing.Total.Known {
			return add(texts, nil, int(placing.Place))
		}
		return add(texts, float64(placing.Total.Value.Rounded()), int(placing.Place))
	})
	if err != nil {
		return err
	}
	if err := sheet.Flush(); err != nil {
		return err
	}
	return book.Write(w)
}
