package grid

import (
	"encoding/xml"
	"io"
)

// These bounds are far beyond any real workbook. Without them encoding/xml, which
// holds a whole token and every open element, takes gigabytes for a small file.
const (
	maxToken = 1 << 20
	maxDepth = 100
	// maxListed bounds the elements of a part that is decoded whole, such as the styles.
	maxListed = 1 << 19
)

// A markup is the tokens of one part of a workbook.
type markup struct {
	decoder         *xml.Decoder
	room            *io.LimitedReader
	depth, elements int
	// most is the number of elements that the part may have.
	most int
}

func newMarkup(r io.Reader, most int) *markup {
	room := &io.LimitedReader{R: r}
	return &markup{decoder: xml.NewDecoder(room), room: room, most: most}
}

// Token implements xml.TokenReader.
func (m *markup) Token() (xml.Token, error) {
	m.room.N = maxToken
	token, err := m.decoder.Token()
	switch token.(type) {
	case xml.StartElement:
		m.depth++
		m.elements++
	case xml.EndElement:
		m.depth--
	}
	if m.room.N == 0 || m.depth > maxDepth || m.elements > m.most {
		return nil, damaged()
	}
	return token, err
}

// Skip reads to the end of the element that has just started.
func (m *markup) Skip() (err error) {
	for depth := m.depth; m.depth >= depth && err == nil; {
		_, err = m.Token()
	}
	return err
}
