package grid

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"io"
	"path"
	"strings"

	"github.com/colorama/colorama/db/exchange/internal/cell"
	"github.com/colorama/colorama/score"
)

// A workbook is an xlsx file. We read its parts ourselves, because excelize's
// stream of rows loses what an import must know: it ends quietly at damage,
// gives a formula with no value as a blank, and does not say what is a date.
type workbook struct {
	// parts are the files in the zip, by their names in lower case.
	parts   map[string]*zip.File
	strings []string
	// dated says of each style whether it shows a number as a date.
	dated []bool
	epoch cell.Epoch
	// stale is set if the formulas have yet to be worked out.
	stale bool
}

// contents is the part that lists the sheets.
type contents struct {
	Properties struct {
		From1904 bool `xml:"date1904,attr"`
	} `xml:"workbookPr"`
	Calculation struct {
		Stale bool `xml:"fullCalcOnLoad,attr"`
	} `xml:"calcPr"`
	Sheets []struct {
		Name  string `xml:"name,attr"`
		State string `xml:"state,attr"`
		Link  string `xml:"id,attr"`
	} `xml:"sheets>sheet"`
}

// Workbook gives the sheet of an xlsx file that has a name or, given none,
// every sheet that is not hidden.
func Workbook(data []byte, name string) ([]Grid, error) {
	w, err := unzip(data)
	if err != nil {
		return nil, err
	}
	book, links, err := w.open()
	if err != nil || len(book.Sheets) == 0 {
		return nil, damaged()
	}
	var grids []Grid
	var names []string
	for _, sheet := range book.Sheets {
		names = append(names, sheet.Name)
		if name == "" && !strings.HasSuffix(strings.ToLower(sheet.State), "hidden") || score.Fold(sheet.Name) == score.Fold(name) {
			part := links[sheet.Link]
			if w.parts[part] == nil || sheet.Name == "" {
				return nil, damaged()
			}
			grids = append(grids, Grid{Sheet: sheet.Name, Epoch: w.epoch, Rows: w.rows(w.parts[part])})
			delete(w.parts, part) // no two sheets share a part
		}
	}
	if len(grids) == 0 {
		return nil, score.Unclear("The workbook shows no sheet called %.40q.", name).
			Try("Give --sheet one of its sheets: %.40q.", names[:min(len(names), 20)])
	}
	return grids, nil
}

// unzip refuses a file that would unpack out of all proportion. Real ones grow
// 10 to 30 times, and archive/zip holds each part to the size that it claims.
func unzip(data []byte) (*workbook, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, damaged()
	}
	w := &workbook{parts: map[string]*zip.File{}, epoch: cell.From1900}
	room := min(4<<20+100*uint64(len(data)), 512<<20)
	for _, part := range archive.File {
		if part.UncompressedSize64 > room {
			return nil, score.Unclear("The workbook unpacks to far too large a size.").Try("Save the sheet of results as CSV, and import that.")
		}
		room -= part.UncompressedSize64
		w.parts[partName("", part.Name)] = part
	}
	return w, nil
}

// open reads what all the sheets share.
func (w *workbook) open() (book contents, links map[string]string, err error) {
	if links, err = w.links(""); err != nil {
		return book, nil, err
	}
	main := links["officeDocument"]
	if err := w.decode(main, &book); err != nil {
		return book, nil, err
	}
	if w.stale = book.Calculation.Stale; book.Properties.From1904 {
		w.epoch = cell.From1904
	}
	if links, err = w.links(main); err != nil {
		return book, nil, err
	}
	if w.strings, err = w.sharedStrings(links["sharedStrings"]); err != nil {
		return book, nil, err
	}
	w.dated, err = w.dateStyles(links["styles"])
	return book, links, err
}

// links gives the parts that a part refers to, by id and by type.
func (w *workbook) links(from string) (map[string]string, error) {
	var list struct {
		Links []struct {
			ID     string `xml:"Id,attr"`
			Type   string `xml:",attr"`
			Target string `xml:",attr"`
		} `xml:"Relationship"`
	}
	folder, file := path.Split(from)
	err := w.decode(folder+"_rels/"+file+".rels", &list)
	links := map[string]string{}
	for _, link := range list.Links {
		target := partName(folder, link.Target)
		links[link.ID], links[path.Base(link.Type)] = target, target
	}
	return links, err
}

func partName(folder, name string) string {
	if name = strings.ToLower(strings.ReplaceAll(name, `\`, "/")); path.IsAbs(name) {
		return name[1:]
	}
	return path.Join(folder, name)
}

// decode reads a whole part, and leaves into alone if there is none.
func (w *workbook) decode(name string, into any) error {
	if w.parts[name] == nil {
		return nil
	}
	return read(w.parts[name], func(r io.Reader) error { return xml.NewTokenDecoder(newMarkup(r, maxListed)).Decode(into) })
}

func read(part *zip.File, use func(io.Reader) error) error {
	r, err := part.Open()
	if err != nil {
		return err
	}
	defer func() { _ = r.Close() }()
	return use(r)
}

func damaged() error {
	return score.Unclear("The file is not an xlsx workbook, or it is damaged or has a password.").
		Try("Open it in a spreadsheet, and save it again as xlsx or CSV.")
}
