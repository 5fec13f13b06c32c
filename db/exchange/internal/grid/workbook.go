package grid

import (
	"archive/zip"
	"bytes"
	"iter"

	"github.com/xuri/excelize/v2"

	"github.com/colorama/colorama/db/exchange/internal/cell"
	"github.com/colorama/colorama/score"
)

// A Workbook is an open xlsx file.
type Workbook struct{ file *excelize.File }

// OpenWorkbook opens an xlsx file, unless it would unpack out of all
// proportion. Real ones grow 10 to 30 times.
func OpenWorkbook(data []byte) (*Workbook, error) {
	parts, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, damaged()
	}
	room := min(1<<20+100*uint64(len(data)), 1<<30)
	for _, part := range parts.File {
		if part.UncompressedSize64 > room {
			return nil, score.Unclear("The workbook unpacks to far too large a size.").Try("Save the sheet of results as CSV, and import that.")
		}
		room -= part.UncompressedSize64
	}
	file, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{RawCellValue: true})
	if file == nil {
		return nil, damaged()
	}
	book := &Workbook{file}
	if err != nil || len(file.GetSheetList()) == 0 {
		book.Close()
		return nil, damaged()
	}
	return book, nil
}

func damaged() error {
	return score.Unclear("The file is not an xlsx workbook, or it is damaged or has a password.").
		Try("Open it in a spreadsheet, and save it again as xlsx or CSV.")
}

// Close removes the temporary files that a large workbook is unpacked to.
func (w *Workbook) Close() { _ = w.file.Close() }

// Grids gives the sheet with a name or, given none, every sheet not hidden.
func (w *Workbook) Grids(name string) ([]Grid, error) {
	props, err := w.file.GetWorkbookProps()
	if err != nil {
		return nil, damaged()
	}
	epoch := cell.From1900
	if props.Date1904 != nil && *props.Date1904 {
		epoch = cell.From1904
	}
	var grids []Grid
	sheets := w.file.GetSheetList()
	for _, sheet := range sheets {
		if visible, _ := w.file.GetSheetVisible(sheet); name == "" && visible || score.Fold(sheet) == score.Fold(name) {
			grids = append(grids, Grid{Sheet: sheet, Epoch: epoch, Rows: w.rows(sheet)})
		}
	}
	if len(grids) == 0 {
		return nil, score.Unclear("The workbook shows no sheet called %.40q.", name).
			Try("Give --sheet one of its sheets: %.200q.", sheets[:min(len(sheets), 20)])
	}
	return grids, nil
}

func (w *Workbook) rows(sheet string) iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		rows, err := w.file.Rows(sheet)
		if err != nil {
			yield(Row{}, damaged())
			return
		}
		defer func() { _ = rows.Close() }()
		for number := 1; rows.Next(); number++ {
			cells, err := rows.Columns()
			switch {
			case err != nil:
				yield(Row{}, damaged())
				return
			case len(cells) > MaxColumns: // even if blank, since each such row is slow to read
				yield(Row{}, tooWide(number))
				return
			case !send(yield, number, cells):
				return
			}
		}
		if rows.Error() != nil {
			yield(Row{}, damaged())
		}
	}
}
