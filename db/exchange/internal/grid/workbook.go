package grid

import (
	"archive/zip"
	"bytes"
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
	// dated says of each style whether it shows a number as a date or a time.
	dated []bool
	epoch cell.Epoch
	// stale is set if the formulas have yet to be worked out.
	stale bool
}

// A tab is a sheet, as the workbook lists it.
type tab struct {
	name, part string
	hidden     bool
}

// Workbook gives the sheet of an xlsx file that has a name or, given none,
// every sheet that is not hidden.
func Workbook(data []byte, name string) ([]Grid, error) {
	w, err := unzip(data)
	if err != nil {
		return nil, err
	}
	tabs, err := w.open()
	if err != nil || len(tabs) == 0 {
		return nil, damaged()
	}
	var grids []Grid
	var names []string
	for _, t := range tabs {
		names = append(names, t.name)
		if name == "" && !t.hidden || score.Fold(t.name) == score.Fold(name) {
			if w.parts[t.part] == nil {
				return nil, damaged()
			}
			grids = append(grids, Grid{Sheet: t.name, Epoch: w.epoch, Rows: w.rows(w.parts[t.part])})
			delete(w.parts, t.part) // no two sheets share a part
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
func (w *workbook) open() (tabs []tab, err error) {
	links, err := w.links("")
	if err != nil {
		return nil, err
	}
	main := links["officeDocument"]
	if links, err = w.links(main); err != nil {
		return nil, err
	}
	err = w.list(main, func(m *markup) {
		switch string(m.name) {
		case "workbookPr":
			if m.on("date1904") {
				w.epoch = cell.From1904
			}
		case "calcPr":
			w.stale = m.on("fullCalcOnLoad")
		case "sheet":
			if name := m.value("name"); name != "" {
				tabs = append(tabs, tab{name, links[m.value("id")], strings.HasSuffix(strings.ToLower(m.value("state")), "hidden")})
			}
		}
	})
	if err != nil {
		return nil, err
	}
	if w.strings, err = w.sharedStrings(links["sharedStrings"]); err != nil {
		return nil, err
	}
	w.dated, err = w.dateStyles(links["styles"])
	return tabs, err
}

// links gives the parts that a part refers to, by id and by type.
func (w *workbook) links(from string) (map[string]string, error) {
	folder, file := path.Split(from)
	links := map[string]string{}
	return links, w.list(folder+"_rels/"+file+".rels", func(m *markup) {
		if string(m.name) == "Relationship" {
			target := partName(folder, m.value("Target"))
			links[m.value("Id")], links[path.Base(m.value("Type"))] = target, target
		}
	})
}

func partName(folder, name string) string {
	if name = strings.ToLower(strings.ReplaceAll(name, `\`, "/")); path.IsAbs(name) {
		return name[1:]
	}
	return path.Join(folder, name)
}

// maxListed bounds the elements of a part other than the sheets and their texts.
const maxListed = 1 << 19

// list visits the elements of such a part, if the workbook has it.
func (w *workbook) list(name string, visit func(*markup)) error {
	elements := 0
	return walk(w.parts[name], func(m *markup) error {
		if elements++; elements > maxListed {
			return damaged()
		}
		visit(m)
		return nil
	})
}

func damaged() error {
	return score.Unclear("The file is not an xlsx workbook, or it is damaged or has a password.").
		Try("Open it in a spreadsheet, and save it again as xlsx or CSV.")
}
