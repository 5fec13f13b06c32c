package exchange

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"
	"time"

	"github.com/colorama/colorama/score"
)

// Read reads a source that is not a sheet. Every error is a [score.Refusal].
func Read(src Source, opts Options) (File, error) {
	if src.Format == XML {
		return readGeek(src.Data, opts)
	}
	if err := mostlyEmpty(src.Data, "{", len(`{"id":1},`)); err != nil {
		return File{}, err
	}
	switch maker := makerOf(src.Data); {
	case maker.format == archiveFormat:
		return readArchive(src.Data, maker.version.number(), opts)
	case maker.hasPlays:
		return readBGStats(src.Data, opts)
	}
	if err := unmarshal(src.Data, &struct{}{}); err != nil {
		return File{}, err
	}
	return File{}, score.Unclear("The file is JSON, but neither colorama's nor a BG Stats export.").
		Try("Give a JSON export of ours, or one made by BG Stats.")
}

// mostlyEmpty refuses text with more records than it has room for real ones,
// since a record takes memory whatever it holds.
func mostlyEmpty(text []byte, recordStart string, leastSize int) error {
	if bytes.Count(text, []byte(recordStart)) > 1<<16+len(text)/leastSize {
		return score.Unclear("The file is mostly empty records.").Try(exportAgain)
	}
	return nil
}

const exportAgain = "Export the file again."

// A maker is what the top of a JSON object says of the program that wrote it.
type maker struct {
	format, version scalar
	hasPlays        bool
}

// makerOf reads no further than it must, and leaves any fault to be found by the
// reading of the whole.
func makerOf(text []byte) (m maker) {
	decoder := json.NewDecoder(bytes.NewReader(text))
	if token, _ := decoder.Token(); token != json.Delim('{') {
		return m
	}
	for err := error(nil); err == nil && !m.hasPlays && (m.format != archiveFormat || m.version == ""); {
		token, _ := decoder.Token()
		switch key, isKey := token.(string); {
		case !isKey:
			return m
		case key == "format":
			err = decoder.Decode(&m.format)
		case key == "version":
			err = decoder.Decode(&m.version)
		case strings.EqualFold(key, "plays"):
			m.hasPlays = true
		default:
			err = decoder.Decode(new(json.RawMessage))
		}
	}
	return m
}

// unmarshal decodes JSON, and says in plain words where it is at fault.
func unmarshal[T any](text []byte, into *T) error {
	err := json.Unmarshal(text, into)
	if err == nil {
		return nil
	}
	if fault, ok := errors.AsType[*json.SyntaxError](err); ok {
		return score.Unclear("Line %d is not JSON: %v.", lineAt(text, int(fault.Offset)), err).Try(exportAgain)
	}
	if fault, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return score.Unclear("Line %d: the JSON has the wrong kind of value (%.40s) at %.80q.",
			lineAt(text, int(fault.Offset)), fault.Value, "."+fault.Field).Try(exportAgain)
	}
	if fault, ok := errors.AsType[*time.ParseError](err); ok {
		return score.Unclear("The JSON has %.40q where a date and time belong.", fault.Value).Try(exportAgain)
	}
	return score.Unclear("The JSON holds a value that cannot be used. %s", score.AsRefusal(err).What).Try(exportAgain)
}
