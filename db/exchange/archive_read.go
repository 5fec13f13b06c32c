package exchange

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/colorama/colorama/score"
)

// readArchive reads any version, since each has only added fields.
func readArchive(text []byte, version float64, opts Options) (File, error) {
	switch {
	case version > archiveVersion:
		return File{}, score.Unclear("The file is from a newer colorama: its version is %v, and this one reads %d.", version, archiveVersion).
			Try("Upgrade colorama.")
	case version < 1 || version != float64(int(version)):
		return File{}, score.Unclear("The file does not say which version of colorama's JSON it is.").Try(exportAgain)
	case opts.Game != "":
		return File{}, score.Unclear("colorama's own JSON is imported whole.").Try("Leave out --game, or import a CSV export.")
	}
	var archive Archive
	if err := unmarshal(text, &archive, sharedSides(), json.UnmarshalFunc(unmarshalTotal)); err != nil {
		return File{}, err
	}
	if where, err := archive.check(opts.Catalog); err != nil {
		return File{}, score.Unclear("%s of the file: %s", where, score.AsRefusal(err).What).Try(exportAgain)
	}
	return File{Archive: &archive}, nil
}

// sharedSides reads each side once, however many games it is in.
func sharedSides() *json.Unmarshalers {
	sides := map[string]score.Side{}
	return json.UnmarshalFunc(func(text []byte, side *score.Side) error {
		if *side = sides[string(text)]; *side != nil {
			return nil
		}
		err := side.UnmarshalJSON(text)
		sides[string(text)] = *side
		return err
	})
}

// unmarshalTotal is quicker than the type's own method, which suits any value.
func unmarshalTotal(text []byte, total *score.Maybe[score.Total]) error {
	if bytes.Equal(text, []byte("null")) {
		return nil
	}
	value, err := strconv.ParseFloat(string(text), 64)
	*total = score.Some(score.Total(value))
	return err
}

// check finds the first part of an archive that has the wrong shape.
func (a *Archive) check(catalog score.Catalog) (where string, err error) {
	for i, l := range a.Leagues {
		if err := l.check(); err != nil {
			return fmt.Sprint("League ", i+1), err
		}
	}
	for i, player := range a.Players {
		if err := checkKnown(player.Known, player.RetiredOn); err != nil {
			return fmt.Sprint("Player ", i+1), err
		}
	}
	for i, title := range a.Titles {
		if err := title.check(catalog); err != nil {
			return fmt.Sprint("Title ", i+1), err
		}
	}
	for i := range a.Games {
		if err := tidy(&a.Games[i]); err != nil {
			return fmt.Sprint("Game ", i+1), err
		}
	}
	return "", nil
}

func (l League) check() error {
	if err := checkKnown(l.Known, l.Season.Ruled, l.Season.Closed); err != nil {
		return err
	}
	if slices.ContainsFunc(l.Season.Champions, nameless) {
		return score.Unclear("One of its champions has no name.")
	}
	return l.Season.Check()
}

func (t Title) check(catalog score.Catalog) error {
	if err := checkKnown(Known{Name: t.Title}, t.Given); err != nil {
		return err
	}
	if t.Given.IsZero() || len(t.Rules) == 0 || len(t.Rules.OfTitle()) != len(t.Rules) {
		return score.Unclear("Its rules are not a direction and a target, with the time that they were given.")
	}
	var err error
	if pad, ok := catalog.Find(score.Pad); ok {
		_, err = pad.Adopt(t.Rules, pad.MinPlayers)
	}
	return err
}

func checkKnown(known Known, times ...time.Time) error {
	if !known.named() {
		return score.Unclear("It has no name, or a former name that is empty.")
	}
	if slices.ContainsFunc(times, func(t time.Time) bool { return !t.IsZero() && !storable(t) }) {
		return score.Unclear("It has a time that cannot be.")
	}
	return nil
}

func (k Known) named() bool {
	return k.Name != "" && !slices.ContainsFunc(k.Formerly, func(former Known) bool { return !former.named() })
}

func nameless(p score.Player) bool { return p.Name == "" }

// storable reports whether a time fits in the nanoseconds that a store counts.
func storable(t time.Time) bool { return time.Unix(0, t.UnixNano()).Equal(t) }

// asStored formats a move as encoding/json does, since moves are compared as bytes.
var asStored = json.JoinOptions(lenient, jsontext.PreserveRawStrings(true), jsontext.EscapeForHTML(true), jsontext.EscapeForJS(true))

// tidy checks the shape of a record, and compacts its moves as they are stored.
func tidy(record *score.Record) (err error) {
	switch record.UID = UIDOf(string(record.UID)); {
	case record.UID == "":
		return score.Unclear("Its uid is not a UUID.")
	case len(record.Log) == 0 || record.Head == 0:
		return score.Unclear("It has no log, or no change in force.")
	case !storable(record.Started):
		return score.Unclear("Its start is not a time that can be.")
	}
	for i, change := range record.Log {
		if slices.ContainsFunc(change.Players, func(s score.Side) bool { return len(s) == 0 || slices.ContainsFunc(s, nameless) }) {
			return score.Unclear("One of its players has no name.")
		}
		if setup := change.Setup; setup != nil && (setup.League.Name == "" || setup.Date == 0 || change.Move != nil) {
			return score.Unclear("A set-up lacks its league or its date, or comes with a move.")
		}
		if change.Move != nil {
			if record.Log[i].Move, err = jsontext.AppendFormat(nil, change.Move, asStored); err != nil {
				return err
			}
		}
	}
	_, err = record.Path()
	return err
}
