package grid

import (
	"cmp"
	"html"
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
	err = walk(w.parts[name], func(m *markup) error {
		if string(m.name) == "si" {
			text := m.content().text
			texts = append(texts, strings.Clone(text[:min(len(text), maxShared)]))
		}
		return nil
	})
	return texts, err
}

// A content is what is inside a cell or a shared string.
type content struct {
	text           string
	value, formula bool
}

// content reads to the end of the element that has just started.
func (m *markup) content() (c content) {
	// Nearly every cell is written in one of two ways, which are much quicker to match whole.
	plain, ok := m.plain("<v>", "</v></c>")
	if !ok {
		plain, ok = m.plain("<is><t>", "</t></is></c>")
	}
	if ok {
		return content{text: unescape(string(plain)), value: true}
	}
	var buffers [2][64]byte
	value, text := buffers[0][:0], buffers[1][:0]
	inValue, inText := false, false
	for depth, empty := m.depth, m.ends; !empty && m.depth >= depth && m.step(); {
		switch {
		case len(value)+len(text) > maxToken:
		case inValue:
			value = m.appendText(value)
		case inText:
			text = m.appendText(text)
		}
		if m.name != nil {
			isValue, isText := string(m.name) == "v", string(m.name) == "t" && !m.within("rPh") // how to pronounce the text
			inValue, inText = isValue && !m.ends, isText && !m.ends
			c.value, c.formula = c.value || isValue || isText, c.formula || string(m.name) == "f"
		}
	}
	// Some programs give an inline text a value as well.
	c.text = unescape(cmp.Or(string(text), string(value)))
	return c
}

func (m *markup) appendText(to []byte) []byte {
	if slices.Contains(m.text, '&') {
		return append(append(to, html.UnescapeString(string(m.text))...), m.cdata...)
	}
	return append(append(to, m.text...), m.cdata...)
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

// dateStyles says of each style whether it shows a number as a date or a time.
func (w *workbook) dateStyles(name string) ([]bool, error) {
	var formats []int
	custom := map[int]bool{}
	err := w.list(name, func(m *markup) {
		switch id, _ := strconv.Atoi(m.value("numFmtId")); {
		case string(m.name) == "numFmt" && m.within("numFmts"):
			custom[id] = showsDate(m.value("formatCode"))
		case string(m.name) == "xf" && m.within("cellXfs"):
			formats = append(formats, id)
		}
	})
	dated := make([]bool, len(formats))
	for i, id := range formats {
		isDate, isCustom := custom[id]
		builtIn := 14 <= id && id <= 22 || 27 <= id && id <= 36 || 45 <= id && id <= 47 || 50 <= id && id <= 58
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
