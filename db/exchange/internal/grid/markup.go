package grid

import (
	"archive/zip"
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"html"
	"io"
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
	in *bufio.Reader
	// ahead is what has been read, and is yet to be stepped through.
	ahead []byte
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
	return unpack(part, func(in *bufio.Reader) error {
		m := &markup{in: in}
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

func unpack(part *zip.File, use func(*bufio.Reader) error) error {
	if part == nil {
		return nil
	}
	r, err := part.Open()
	if err != nil {
		return damaged()
	}
	defer func() { _ = r.Close() }()
	return use(bufio.NewReaderSize(r, int(min(part.UncompressedSize64+1, maxToken))))
}

// readOn drops all but the last few bytes that were read, and returns those with
// what follows. At the end of the part it returns nothing.
func readOn(in *bufio.Reader, keep int) ([]byte, error) {
	_, _ = in.Discard(in.Buffered() - keep) // they are there
	switch data, err := in.Peek(in.Size()); {
	case err != nil && !errors.Is(err, io.EOF) || keep == in.Size():
		return nil, damaged()
	case len(data) > keep:
		return data, nil
	}
	return nil, nil
}

// nextTag finds the start of the first tag in some text, and its end, which is 0 if the text stops short.
func nextTag(data []byte) (start, end int) {
	start = slices.Index(data, '<') // for so few bytes, quicker than bytes.IndexByte
	if start < 0 {
		return 0, 0
	}
	if tag := data[start:]; len(tag) > 1 && tag[1] == '!' {
		closing := []byte("-->")
		if bytes.HasPrefix(tag, []byte("<![")) {
			closing = []byte("]]>")
		}
		if i := bytes.Index(tag, closing); i >= 0 {
			return start, start + i + len(closing)
		}
		return 0, 0
	}
	var quote byte
	for i := start; i < len(data); i++ {
		switch b := data[i]; {
		case b > '>': // a letter
		case b == '>' && quote == 0:
			return start, i + 1
		case b == quote:
			quote = 0
		case quote == 0 && (b == '"' || b == '\''):
			quote = b
		}
	}
	return 0, 0
}

// step moves to the next tag. It is false at the end of the part, and at damage.
func (m *markup) step() bool {
	start, end := nextTag(m.ahead)
	for end == 0 {
		if m.ahead, m.err = readOn(m.in, len(m.ahead)); m.ahead == nil {
			return false
		}
		start, end = nextTag(m.ahead)
	}
	tag := m.ahead[start+1 : end-1]
	m.text, m.ahead = m.ahead[:start], m.ahead[end:]
	m.name, m.cdata, m.starts, m.ends = nil, nil, false, false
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

// plain steps to the end of the element that has just started, if all that is
// left of it is some tags, a text with nothing escaped, and the tags that close it.
func (m *markup) plain(opening, closing string) (text []byte, ok bool) {
	rest, ok := bytes.CutPrefix(m.ahead, []byte(opening))
	if !ok || m.ends {
		return nil, false
	}
	end := slices.IndexFunc(rest, func(b byte) bool { return b == '<' || b == '&' })
	if end < 0 || !bytes.HasPrefix(rest[end:], []byte(closing)) {
		return nil, false
	}
	m.ahead, m.depth = rest[end+len(closing):], m.depth-1
	return rest[:end], true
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
