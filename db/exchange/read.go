package exchange

import (
	"bytes"
	"errors"
	"reflect"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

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
	decoder := jsontext.NewDecoder(bytes.NewBuffer(text), lenient)
	_, err := decoder.ReadToken()
	for err == nil && !m.hasPlays && (m.format != archiveFormat || m.version == "") {
		switch token, _ := decoder.ReadToken(); {
		case token.Kind() != '"':
			return m
		case token.String() == "format":
			err = json.UnmarshalDecode(decoder, &m.format)
		case token.String() == "version":
			err = json.UnmarshalDecode(decoder, &m.version)
		case strings.EqualFold(token.String(), "plays"):
			m.hasPlays = true
		default:
			err = decoder.SkipValue()
		}
	}
	return m
}

// lenient reads JSON as encoding/json would, which takes over twice as long.
var lenient = json.JoinOptions(jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true), json.MatchCaseInsensitiveNames(true))

// unmarshal decodes JSON, and says in plain words where it is at fault.
func unmarshal[T any](text []byte, into *T, unmarshalers ...*json.Unmarshalers) error {
	err := json.Unmarshal(text, into, lenient, json.WithUnmarshalers(json.JoinUnmarshalers(unmarshalers...)))
	if fault, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		return score.Unclear("Line %d is not JSON: %v.", lineAt(text, int(fault.ByteOffset)), fault.Err).Try(exportAgain)
	}
	fault, ok := errors.AsType[*json.SemanticError](err)
	if !ok {
		return err
	}
	what := "It is the wrong kind of value."
	if refusal, ok := errors.AsType[*score.Refusal](err); ok {
		what = refusal.What
	} else if fault.GoType == reflect.TypeFor[time.Time]() {
		what = "It is not a date and a time."
	}
	return score.Unclear("Line %d: the JSON cannot be used at %.80q. %s", lineAt(text, int(fault.ByteOffset)), fault.JSONPointer, what).Try(exportAgain)
}
