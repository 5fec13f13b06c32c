package grid

import (
	"archive/zip"
	"bufio"
	"bytes"
	"cmp"
	"html"
	"slices"
)

// These bounds are far beyond any real workbook.
const (
	maxToken = 1 << 20
	maxDepth = 100
)

// A markup steps through the tags of one part of a workbook. It stands in for
// encoding/xml, which takes several times as long over a sheet's millions of tags.
type markup struct {
	scanner *bufio.Scanner
	// text is what stood before the tag. It, the name and the rest of the tag last until the next step.
	text, name, rest []byte
	// A tag such as <a/> both starts and ends its element.
	starts, ends bool
	// cdata is set where the step met a section of literal text, and no tag.
	cdata []byte
	// open holds the names of the elements that have yet to end, the first depth of them.
	open  [maxDepth][]byte
	depth int
	err   error
}

// walk calls visit at the start of each element that visit does not read
// itself. A part that is not there has none.
func walk(part *zip.File, visit func(*markup) error) error {
	return scan(part, func(scanner *bufio.Scanner) error {
		m := &markup{scanner: scanner}
		scanner.Split(throughTag)
		for m.err == nil && m.step() {
			if m.starts {
				m.err = cmp.Or(visit(m), m.err)
			}
		}
		if m.err == nil && m.depth > 0 {
			return damaged()
		}
		return m.err
	})
}

func scan(part *zip.File, use func(*bufio.Scanner) error) error {
	if part == nil {
		return nil
	}
	r, err := part.Open()
	if err != nil {
		return damaged()
	}
	defer func() { _ = r.Close() }()
	scanner := bufio.NewScanner(r)
	scanner.Buffer(make([]byte, 64<<10), maxToken)
	if err := use(scanner); err != nil || scanner.Err() == nil {
		return err
	}
	return damaged()
}

// throughTag is a [bufio.SplitFunc] for some text and the tag after it.
func throughTag(data []byte, _ bool) (int, []byte, error) {
	start := slices.Index(data, '<') // for so few bytes, quicker than bytes.IndexByte
	if start < 0 {
		return 0, nil, nil
	}
	if tag := data[start:]; len(tag) > 1 && tag[1] == '!' {
		end := []byte("-->")
		if bytes.HasPrefix(tag, []byte("<![")) {
			end = []byte("]]>")
		}
		if i := bytes.Index(tag, end); i >= 0 {
			return start + i + len(end), data[:start+i+len(end)], nil
		}
		return 0, nil, nil
	}
	var quote byte
	for i := start; i < len(data); i++ {
		switch b := data[i]; {
		case b > '>': // a letter
		case b == '>' && quote == 0:
			return i + 1, data[:i+1], nil
		case b == quote:
			quote = 0
		case quote == 0 && (b == '"' || b == '\''):
			quote = b
		}
	}
	return 0, nil, nil
}

// step moves to the next tag. It is false at the end of the part, and at damage.
func (m *markup) step() bool {
	if !m.scanner.Scan() {
		return false
	}
	token := m.scanner.Bytes()
	start := slices.Index(token, '<')
	tag := token[start+1 : len(token)-1]
	m.text, m.name, m.cdata, m.starts, m.ends = token[:start], nil, nil, false, false
	switch {
	case len(tag) == 0 || m.depth == maxDepth:
		m.err = damaged()
	case tag[0] == '!' || tag[0] == '?':
		if literal, ok := bytes.CutPrefix(tag, []byte("![CDATA[")); ok {
			m.cdata = bytes.TrimSuffix(literal, []byte("]]"))
		}
	case tag[0] == '/':
		m.name, _ = cutName(tag[1:])
		if m.ends, m.depth = true, m.depth-1; m.depth < 0 || !bytes.Equal(m.name, m.open[m.depth]) {
			m.err = damaged()
		}
	default:
		m.name, m.rest = cutName(tag)
		if m.starts, m.ends = true, tag[len(tag)-1] == '/'; !m.ends {
			m.open[m.depth] = append(m.open[m.depth][:0], m.name...)
			m.depth++
		}
	}
	return m.err == nil
}

// cutName takes the name, less its namespace, off the front of a tag or of its attributes.
func cutName(tag []byte) (name, rest []byte) {
	start := 0
	for i, b := range tag {
		switch {
		case b == ':' || b <= ' ' && i == start:
			start = i + 1
		case b <= ' ' || b == '/' || b == '=':
			return tag[start:i], tag[i:]
		}
	}
	return tag[start:], nil
}

// attributes gives the tag's attributes, with their values as they are written.
func (m *markup) attributes(yield func(name, value []byte) bool) {
	for name, rest := cutName(m.rest); ; name, rest = cutName(rest) {
		open := slices.IndexFunc(rest, func(b byte) bool { return b == '"' || b == '\'' })
		if open < 0 {
			return
		}
		length := slices.Index(rest[open+1:], rest[open])
		if length < 0 || !yield(name, rest[open+1:][:length]) {
			return
		}
		rest = rest[open+length+2:]
	}
}

// value is an attribute as text, and on is one as a yes or a no.
func (m *markup) value(wanted string) string {
	for name, value := range m.attributes {
		if string(name) == wanted {
			return html.UnescapeString(string(value))
		}
	}
	return ""
}

func (m *markup) on(name string) bool { return m.value(name) == "1" || m.value(name) == "true" }

// within reports whether an element with this name has yet to end.
func (m *markup) within(name string) bool {
	for _, open := range m.open[:m.depth] {
		if string(open) == name {
			return true
		}
	}
	return false
}
