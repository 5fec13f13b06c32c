package exchange

import (
	"bytes"
	"encoding/json"
	"errors"
	"time"

	"github.com/colorama/colorama/db/exchange/internal/grid"
	"github.com/colorama/colorama/score"
)

// Read reads a file, whose format it tells by the extension of name, or else
// by its look. It leaves data as it is. Every error is a [score.Refusal].
func Read(name string, data []byte, opts Options) (File, error) {
	src, err := Open(name, data, opts.Encoding)
	var grids []grid.Grid
	switch {
	case err != nil:
	case src.Format == Workbook:
		grids, err = grid.Workbook(src.Data, opts.Sheet)
	case opts.Sheet != "":
		return File{}, score.Unclear("Only an xlsx workbook has sheets to choose from.").Try("Leave out --sheet.")
	case src.Format == JSON:
		return readJSON(src.Data, opts)
	default:
		grids, err = grid.Delimited(src.Data)
	}
	if err != nil {
		return File{}, err
	}
	return readSheet(grids, opts)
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
