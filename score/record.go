package score

import (
	"bytes"
	"maps"
	"slices"
	"strings"
	"time"
	"unicode/utf8"
)

// A GameID is a game's number within one store.
type GameID int64

// A UID is a game's identity on every machine: a UUID in lower case.
type UID string

// A Record is all that is stored of a game.
//
// Changes are only ever appended. Each names the change that it follows, so
// the log is a tree, and the game is the path from a start to the head. Undo
// and redo move the head, and what was undone stays on its own branch.
type Record struct {
	ID  GameID `json:"id"`
	UID UID    `json:"uid"`
	// Started orders the games of one day.
	Started time.Time `json:"started"`
	Log     []Change  `json:"log"`
	// Head is the last change in force. Zero hides the game.
	Head Step `json:"head"`
	// Version is set by the store, and stays on its machine.
	Version Version `json:"-"`
}

// A Version is opaque, and new after every change to a game, undo included.
type Version string

// A Step is a position in a log, from 1. Zero is before any change.
type Step int

// An Op is a kind of change.
type Op string

// The kinds of change.
const (
	OpStart  Op = "start"
	OpAdd    Op = "add"
	OpAmend  Op = "amend"
	OpInsert Op = "insert"
	OpDelete Op = "delete"
	OpEdit   Op = "edit"
	OpEnd    Op = "end"
)

// A Change is one step that undo can take back.
type Change struct {
	Op    Op   `json:"op"`
	After Step `json:"after,omitempty"`
	// Players are those that the change adds to the roster. When it amends a
	// result, they are the whole roster.
	Players Roster `json:"players,omitempty"`
	// Setup is the whole set-up, after a start, an edit or the amendment of a result.
	Setup *Setup `json:"setup,omitempty"`
	// Entry is the index, from 0, of the entry amended, deleted or inserted.
	Entry int  `json:"entry,omitempty"`
	Move  Move `json:"move,omitempty"`
}

// A Setup is everything about a game but its players and entries.
type Setup struct {
	League League `json:"league,omitzero"`
	Date   Date   `json:"date"`
	// Game and Rules are set for a game that we referee, Result for any other.
	Game   Name       `json:"game,omitempty"`
	Rules  HouseRules `json:"rules,omitempty"`
	Result *Result    `json:"result,omitempty"`
	Void   bool       `json:"void,omitempty"`
	// Dealer and HeadStarts are those of the game's [Lineup].
	Dealer     Seat     `json:"dealer,omitempty"`
	HeadStarts []Points `json:"headStarts,omitempty"`
	// Note is whatever the scorer wants remembered.
	Note string `json:"note,omitempty"`
	// Round and Table place a game in a club's night. They count from 1.
	Round int `json:"round,omitempty"`
	Table int `json:"table,omitempty"`
}

// MaxNote is the length of the longest note, in characters.
const MaxNote = 500

func (s *Setup) check() error {
	switch {
	case utf8.RuneCountInString(s.Note) > MaxNote:
		return Unclear("The note is too long.").Try("Use at most %d characters.", MaxNote)
	case !utf8.ValidString(s.Note) || strings.ContainsFunc(s.Note, IsControl):
		return Unclear("The note has a control character in it.").Try("Type it again in plain text, on one line.")
	case s.Round < 0 || s.Table < 0:
		return Unclear("The game's log is damaged: its round or table cannot be.")
	}
	return nil
}

// Same reports whether two changes do the same thing.
func (c Change) Same(other Change) bool {
	return c.Op == other.Op && c.Entry == other.Entry && bytes.Equal(c.Move, other.Move) &&
		slices.EqualFunc(c.Players, other.Players, Side.Is) && c.Setup.same(other.Setup)
}

func (s *Setup) same(other *Setup) bool {
	if s == nil || other == nil {
		return s == other
	}
	return s.League == other.League && s.Date == other.Date && s.Game == other.Game &&
		s.Void == other.Void && maps.Equal(s.Rules, other.Rules) && s.Result.same(other.Result) &&
		s.Dealer == other.Dealer && slices.Equal(s.HeadStarts, other.HeadStarts) &&
		s.Note == other.Note && s.Round == other.Round && s.Table == other.Table
}

// Path lists the changes in force, from the start to the head.
func (r *Record) Path() ([]Change, error) {
	ordered := r.Head >= 0 && int(r.Head) <= len(r.Log)
	for i, change := range r.Log {
		ordered = ordered && change.After >= 0 && int(change.After) <= i && (change.After == 0) == (change.Op == OpStart)
	}
	if !ordered {
		return nil, Unclear("The game's log is damaged: its changes are out of order.")
	}
	var path []Change
	for step := r.Head; step > 0; step = r.Log[step-1].After {
		path = append(path, r.Log[step-1])
	}
	slices.Reverse(path)
	return path, nil
}

// Append adds a change after the head, and makes it the head.
func (r *Record) Append(change Change) {
	change.After = r.Head
	r.Log = append(slices.Clip(r.Log), change)
	r.Head = Step(len(r.Log))
}

// Undone lists the steps that once followed the head, oldest first.
func (r *Record) Undone() []Step {
	var steps []Step
	for i, change := range r.Log {
		if change.After == r.Head {
			steps = append(steps, Step(i+1))
		}
	}
	return steps
}
