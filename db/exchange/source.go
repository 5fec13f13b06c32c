package exchange

import (
	"bytes"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/colorama/colorama/score"
)

// A Format is a kind of file that can be imported.
type Format string

// The formats. The first two are sheets.
const (
	Workbook  Format = "xlsx"
	Delimited Format = "csv"
	JSON      Format = "json"
	XML       Format = "xml"
)

// A Source is a file whose format is known. Text is in UTF-8, with no byte-order mark.
type Source struct {
	Format Format
	Data   []byte
}

// IsSheet reports whether the file is a spreadsheet.
func (s Source) IsSheet() bool { return s.Format == Workbook || s.Format == Delimited }

// Open tells a file's format by how it starts and by the extension of its name,
// and decodes it if it is text. It leaves data as it is.
func Open(name string, data []byte, encoding string) (Source, error) {
	if len(data) >= MaxFile {
		return Source{}, score.Unclear("The file is too large: the limit is %d MiB.", MaxFile>>20).Try("Split it into smaller files.")
	}
	extension := strings.ToLower(filepath.Ext(name))
	is := func(extensions ...string) bool { return slices.Contains(extensions, extension) }
	if kind := otherSpreadsheet(extension, data); kind != "" {
		return Source{}, score.Unclear("The file is %s, which cannot be imported.", kind).Try(saveAsSheet)
	}
	if is(".xlsx", ".xlsm") || bytes.HasPrefix(data, []byte(zipStart)) {
		return Source{Workbook, data}, nil
	}
	text, err := decode(data, encoding)
	switch start := bytes.TrimSpace(text); {
	case err != nil:
		return Source{}, err
	case len(start) == 0:
		return Source{}, score.Unclear("The file is empty.").Try("Save or export it again.")
	case is(".xml") || bytes.HasPrefix(start, []byte("<?xml")) || !is(".csv", ".tsv") && start[0] == '<':
		return Source{XML, text}, nil
	case is(".json", ".bgsplay") || !is(".csv", ".tsv") && start[0] == '{':
		return Source{JSON, text}, nil
	}
	return Source{Delimited, text}, nil
}

const (
	saveAsSheet = "Open it in a spreadsheet, and save it as xlsx or CSV."
	zipStart    = "PK\x03\x04"
	// oleStart begins an old workbook, and also a new one that has a password.
	oleStart = "\xd0\xcf\x11\xe0"
)

// otherSpreadsheet names a kind of spreadsheet that we do not read, or is empty.
func otherSpreadsheet(extension string, data []byte) string {
	zipped := bytes.HasPrefix(data, []byte(zipStart))
	// A zip starts with the name of its first part, and OpenDocument's holds its type.
	starts := func(text string) bool { return zipped && bytes.Contains(data[:min(len(data), 128)], []byte(text)) }
	switch {
	case extension == ".ods" || starts("vnd.oasis.opendocument.spreadsheet"):
		return "an OpenDocument spreadsheet (.ods)"
	case extension == ".numbers" || starts("Index/Document.iwa"):
		return "an Apple Numbers spreadsheet (.numbers)"
	case extension == ".xls" && !zipped:
		return "an old Excel workbook (.xls)"
	case bytes.HasPrefix(data, []byte(oleStart)):
		return "an old Excel workbook (.xls) or one with a password"
	}
	return ""
}

// decode returns data in UTF-8, and copies it only if it is not that already.
func decode(data []byte, name string) (text []byte, err error) {
	decoder := encoding.UTF8Validator
	if name != "" {
		named, err := htmlindex.Get(name)
		if err != nil {
			return nil, score.Unclear("%.40q is not the name of an encoding.", name).
				Try("Give --encoding a name such as windows-1252, shift_jis or utf-16le.")
		}
		decoder = named.NewDecoder()
	}
	if text = bytes.TrimPrefix(data, []byte("\ufeff")); name != "" || !utf8.Valid(text) {
		text, _, err = transform.Bytes(transform.Chain(unicode.BOMOverride(decoder), encoding.UTF8Validator), data)
	}
	// A decoder puts U+FFFD for bytes that do not fit, and no text holds a NUL.
	misfit := bytes.IndexByte(text, 0)
	if replacement := []byte("\ufffd"); misfit < 0 && !bytes.Contains(data, replacement) {
		misfit = bytes.Index(text, replacement)
	}
	if err == nil && misfit < 0 {
		return text, nil
	}
	if misfit < 0 {
		misfit = len(text)
	}
	return nil, score.Unclear("Line %d has bytes that are not text in the file's encoding.", lineAt(text, misfit)).
		Try("Save the file as UTF-8, or name its encoding, as in --encoding windows-1252.")
}

func lineAt(text []byte, offset int) int {
	return 1 + bytes.Count(text[:min(offset, len(text))], []byte("\n"))
}
