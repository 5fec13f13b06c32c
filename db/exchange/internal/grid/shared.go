package grid

import (
	"encoding/xml"
	"errors"
	"io"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/xuri/nfp"
)

// maxShared cuts short a text that any number of cells may repeat at no cost
// to the file. Nothing that we keep is nearly so long.
const maxShared = 1024

// sharedStrings reads the texts that cells refer to by number.
func (w *workbook) sharedStrings(name string) (texts []string, err error) {
	if w.parts[name] == nil {
		return nil, nil
	}
	err = read(w.parts[name], func(r io.Reader) error {
		return elements(r, func(d *markup, start xml.StartElement) error {
			if start.Name.Local != "si" {
				return nil
			}
			item, err := readContent(d)
			texts = append(texts, strings.Clone(item.text[:min(len(item.text), maxShared)]))
			return err
		})
	})
	return texts, err
}

// elements calls visit at the start of each element that it does not read itself.
func elements(r io.Reader, visit func(*markup, xml.StartElement) error) error {
	d := newMarkup(r, math.MaxInt)
	for {
		token, err := d.Token()
		if start, ok := token.(xml.StartElement); ok {
			err = visit(d, start)
		}
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

// A content is what is inside a cell or a shared string.
type content struct {
	text           string
	value, formula bool
}

// readContent reads to the end of the element that has just started.
func readContent(d *markup) (c content, err error) {
	var text []byte
	inText := false
	for depth := 1; depth > 0 && err == nil; {
		var token xml.Token
		switch token, err = d.Token(); t := token.(type) {
		case xml.CharData:
			if inText && len(text) < maxToken {
				text = append(text, t...)
			}
		case xml.EndElement:
			depth, inText = depth-1, false
		case xml.StartElement:
			switch t.Name.Local {
			case "v", "t":
				c.value, inText = true, true
			case "f":
				c.formula = true
			case "rPh": // how to pronounce the text
				err = d.Skip()
				continue
			}
			depth++
		}
	}
	c.text = unescape(string(text))
	return c, err
}

var escapedRune = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`_x[[:xdigit:]]{4}_`) })

// unescape reads _x000D_, which is how a workbook writes what XML cannot.
func unescape(text string) string {
	if !strings.Contains(text, "_x") {
		return text
	}
	return escapedRune().ReplaceAllStringFunc(text, func(code string) string {
		n, _ := strconv.ParseUint(strings.Trim(code, "_x"), 16, 16)
		return string(rune(n))
	})
}

// dateStyles says of each style whether it shows a number as a date.
func (w *workbook) dateStyles(name string) ([]bool, error) {
	type format struct {
		ID   int    `xml:"numFmtId,attr"`
		Code string `xml:"formatCode,attr"`
	}
	var styles struct {
		Custom []format `xml:"numFmts>numFmt"`
		Cells  []format `xml:"cellXfs>xf"`
	}
	err := w.decode(name, &styles)
	custom := map[int]bool{}
	for _, f := range styles.Custom {
		custom[f.ID] = showsDate(f.Code)
	}
	dated := make([]bool, len(styles.Cells))
	for i, f := range styles.Cells {
		isDate, isCustom := custom[f.ID]
		builtIn := 14 <= f.ID && f.ID <= 22 || 27 <= f.ID && f.ID <= 36 || 50 <= f.ID && f.ID <= 58
		dated[i] = isDate || !isCustom && builtIn
	}
	return dated, err
}

func showsDate(code string) bool {
	const longest = 255
	parser := nfp.NumberFormatParser()
	return len(code) <= longest && slices.ContainsFunc(parser.Parse(code), func(s nfp.Section) bool {
		return slices.ContainsFunc(s.Items, func(t nfp.Token) bool { return t.TType == nfp.TokenTypeDateTimes })
	})
}
