package exchange

import (
	"bytes"
	"encoding/json"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/colorama/colorama/db/exchange/internal/grid"
	"github.com/colorama/colorama/score"
)

// Read reads a file, whose format it tells by the extension of name, or else
// by its look. It leaves data as it is. Every error is a [score.Refusal].
func Read(name string, data []byte, opts Options) (File, error) {
	if len(data) >= MaxFile {
		return File{}, score.Unclear("The file is too large: the limit is %d MiB.", MaxFile>>20).Try("Split it into smaller files.")
	}
	extension := strings.ToLower(filepath.Ext(name))
	if slices.Contains([]string{".xlsx", ".xlsm", ".xls", ".ods"}, extension) || bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		grids, err := grid.Workbook(data, opts.Sheet)
		if err != nil {
			return File{}, err
		}
		return readSheet(grids, opts)
	}
	text, err := decode(data, opts.Encoding)
	switch start := bytes.TrimSpace(text); {
	case err != nil:
		return File{}, err
	case len(start) == 0:
		return File{}, score.Unclear("The file is empty.").Try("Save or export it again.")
	case opts.Sheet != "":
		return File{}, score.Unclear("Only an xlsx workbook has sheets to choose from.").Try("Leave out --sheet.")
	case extension == ".json" || extension == ".bgsplay" || extension != ".csv" && extension != ".tsv" && start[0] == '{':
		return readJSON(text, opts)
	}
	grids, err := grid.Delimited(text)
	if err != nil {
		return File{}, err
	}
	return readSheet(grids, opts)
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

func readJSON(text []byte, opts Options) (File, error) {
	// A record takes room whatever it holds, and a real one has at least a field.
	if bytes.Count(text, []byte("{")) > 1<<16+len(text)/len(`{"id":1},`) {
		return File{}, score.Unclear("The file is mostly empty records.").Try("Export it again.")
	}
	var look struct {
		Format  scalar      `json:"format"`
		Version scalar      `json:"version"`
		Plays   *[]struct{} `json:"plays"`
	}
	switch err := unmarshal(text, &look); {
	case err != nil:
		return File{}, err
	case look.Format == archiveFormat:
		return readArchive(text, look.Version.number(), opts)
	case look.Plays != nil:
		return readBGStats(text, opts)
	}
	return File{}, score.Unclear("The file is JSON, but neither colorama's nor a BG Stats export.").
		Try("Make one with colorama export, or with the export in BG Stats.")
}

// unmarshal decodes JSON, and says in plain words where it is at fault.
func unmarshal[T any](text []byte, into *T) error {
	const fix = "Export the file again."
	err := json.Unmarshal(text, into)
	if err == nil {
		return nil
	}
	if fault, ok := errors.AsType[*json.SyntaxError](err); ok {
		return score.Unclear("Line %d is not JSON: %v.", lineAt(text, int(fault.Offset)), err).Try(fix)
	}
	if fault, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return score.Unclear("Line %d: the JSON has the wrong kind of value (%.40s) at %.80q.",
			lineAt(text, int(fault.Offset)), fault.Value, "."+fault.Field).Try(fix)
	}
	if fault, ok := errors.AsType[*time.ParseError](err); ok {
		return score.Unclear("The JSON has %.40q where a date and time belong.", fault.Value).Try(fix)
	}
	return score.Unclear("The JSON holds a value that cannot be used. %s", score.AsRefusal(err).What).Try(fix)
}

// at says where in a file a refusal applies.
func at(where string, err error) error {
	refusal := score.AsRefusal(err)
	return score.Unclear("%s: %s", where, refusal.What).Try("%s", refusal.Fix)
}
