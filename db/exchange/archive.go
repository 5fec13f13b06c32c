package exchange

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"iter"
	"slices"

	"github.com/colorama/colorama/score"
)

const (
	archiveFormat  = "colorama"
	archiveVersion = 1
)

// An Archive is everything in a store.
type Archive struct {
	// League is the league in use.
	League  score.Name     `json:"league,omitempty"`
	Leagues []Known        `json:"leagues,omitempty"`
	Players []Known        `json:"players,omitempty"`
	Deck    []Face         `json:"deck,omitempty"`
	Games   []score.Record `json:"games,omitempty"`
}

// A Known is a player or a league, with the names that still find it.
type Known struct {
	Name     score.Name `json:"name"`
	Origin   string     `json:"origin,omitempty"`
	Retired  bool       `json:"retired,omitempty"`
	Formerly []Known    `json:"formerly,omitempty"`
}

// A Face is a colour pair of the Colorama deck, and its number.
type Face struct {
	Pair   string `json:"pair"`
	Number int    `json:"number"`
}

// A stamp says whose JSON a file is.
type stamp struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// WriteArchive writes head and games as one JSON object on one line, holding
// one game at a time. It takes no games from head.
func WriteArchive(w io.Writer, head Archive, games iter.Seq2[score.Record, error]) error {
	head.Games = nil
	opening, err := json.Marshal(struct {
		stamp
		Archive
	}{stamp{archiveFormat, archiveVersion}, head})
	if err != nil {
		return err
	}
	out := bufio.NewWriter(w)
	pending := append(bytes.TrimSuffix(opening, []byte("}")), `,"games":[`...)
	comma := ""
	for game, err := range games {
		if err != nil {
			return err
		}
		record, err := json.Marshal(game)
		if err != nil {
			return err
		}
		if _, err := out.Write(append(append(pending, comma...), record...)); err != nil {
			return err
		}
		pending, comma = pending[:0], ","
	}
	if _, err := out.Write(append(pending, "]}\n"...)); err != nil {
		return err
	}
	return out.Flush()
}

func readArchive(text []byte, version float64, opts Options) (File, error) {
	switch {
	case version > archiveVersion:
		return File{}, score.Unclear("The file is from a newer colorama: its version is %v, and this one reads %d.", version, archiveVersion).
			Try("Upgrade colorama.")
	case version != archiveVersion:
		return File{}, score.Unclear("The file does not say which version of colorama's JSON it is.").Try("Export it again.")
	case opts.Game != "":
		return File{}, score.Unclear("colorama's own JSON is imported whole.").Try("Leave out --game, or import a CSV export.")
	}
	var archive Archive
	if err := unmarshal(text, &archive); err != nil {
		return File{}, err
	}
	if !allNamed(archive.Leagues) || !allNamed(archive.Players) {
		return File{}, score.Unclear("The file lists a player or a league with no name.").Try("Export it again.")
	}
	for i := range archive.Games {
		if err := restore(&archive.Games[i]); err != nil {
			return File{}, score.Unclear("Game %d of the file: %s", i+1, score.AsRefusal(err).What).Try("Export it again.")
		}
	}
	return File{Archive: &archive}, nil
}

func allNamed(list []Known) bool {
	return !slices.ContainsFunc(list, func(k Known) bool { return k.Name == "" || !allNamed(k.Formerly) })
}

// restore checks the shape of a record, and compacts its moves as they are stored.
func restore(record *score.Record) (err error) {
	if record.UID = uidOf(string(record.UID)); record.UID == "" {
		return score.Unclear("Its uid is not a UUID.")
	}
	if len(record.Log) == 0 {
		return score.Unclear("It has no log.")
	}
	for i, change := range record.Log {
		if slices.ContainsFunc(slices.Concat(change.Players...), func(p score.Player) bool { return p.Name == "" }) {
			return score.Unclear("One of its players has no name.")
		}
		if change.Move != nil {
			if record.Log[i].Move, err = json.Marshal(change.Move); err != nil {
				return err
			}
		}
	}
	_, err = record.Path()
	return err
}
