package score

import (
	"bytes"
	"encoding/json"
)

// A Referee follows one game, whose entries are moves of type M. Moves are
// stored as JSON, so M's encoding is part of the file format.
type Referee[M any] interface {
	// Parse reads an entry and changes nothing. When the entry amends another,
	// old is that move. An entry that leaves players out, as an empty one
	// does, is refused with [Roster.LeavesOut] once its words have been checked.
	Parse(p Phrase, old *M) (M, error)
	// Apply plays a move, or refuses it. Moves can come from a file, so it
	// trusts nothing in them. A referee that has refused is not used again.
	Apply(move M, players Roster) (Outcome, error)
	// Spell writes an applied move in words that Parse reads back as that move.
	Spell(move M, players Roster) string
	Watcher
}

// A PartReferee can judge one player's part of a hand without the others'.
type PartReferee[M any] interface {
	// Part is Parse for a phrase that is one name and its words. It says what they
	// are worth, and refuses any that are about more than the player's own hand.
	Part(p Phrase) (M, Part, error)
}

// A Watcher is the part of a referee that does not depend on its type of move.
type Watcher interface {
	// Opening says how to set the table up, and gives a legal first entry.
	Opening(players Roster) (steps []string, example string)
	// Help shows what to type now, with the shortest way first.
	Help(players Roster) []Example
	// Questions are what to ask, in order, of a player whom p leaves out.
	Questions(p Phrase) []Question
	// Expect lists the game's words that may follow p, and says whether a name may.
	Expect(p Phrase) (words []string, names bool)
	// Sheet is the score as it stands.
	Sheet() Sheet
}

// A Glossary is a referee whose house rules can add words to the game, which
// [Kind.Classify] cannot know of. Such words are [Shared].
type Glossary interface {
	// Knows reports whether a folded word is one of the table's.
	Knows(key string) bool
}

// An AnyReferee is a [Referee] with its type of move hidden. Make one with [Wrap].
type AnyReferee interface {
	Watcher
	knows(key string) bool
	parse(p Phrase, old Move) (readyMove, error)
	part(p Phrase) (readyMove, error)
	load(move Move) (readyMove, error)
}

// A Move is an entry in its stored form.
type Move = json.RawMessage

// A readyMove has been read, and can be applied by the referee that read it.
type readyMove struct {
	move  Move
	apply func(Roster) (Entry, error)
	// part is set when the move is only one player's part.
	part Part
}

// Wrap hides a referee's type of move.
func Wrap[M any](referee Referee[M]) AnyReferee { return wrapped[M]{referee} }

type wrapped[M any] struct{ Referee[M] }

func (w wrapped[M]) knows(key string) bool {
	glossary, ok := w.Referee.(Glossary)
	return ok && glossary.Knows(key)
}

func (w wrapped[M]) parse(p Phrase, old Move) (readyMove, error) {
	var previous *M
	if old != nil {
		previous = new(M)
		if err := decode(old, previous); err != nil {
			return readyMove{}, err
		}
	}
	move, err := w.Parse(p, previous)
	if err != nil {
		return readyMove{}, err
	}
	stored, err := json.Marshal(move)
	return w.ready(move, stored), err
}

func (w wrapped[M]) part(p Phrase) (readyMove, error) {
	var (
		move M
		part Part
		err  error
	)
	if referee, ok := w.Referee.(PartReferee[M]); ok {
		move, part, err = referee.Part(p)
	} else {
		move, err = w.Parse(p, nil)
	}
	if err == nil {
		part.Words, err = Split(w.Spell(move, p.Players))
	}
	return readyMove{part: part}, err
}

func (w wrapped[M]) load(stored Move) (readyMove, error) {
	var move M
	err := decode(stored, &move)
	return w.ready(move, stored), err
}

func (w wrapped[M]) ready(move M, stored Move) readyMove {
	return readyMove{move: stored, apply: func(players Roster) (Entry, error) {
		outcome, err := w.Apply(move, players)
		if err != nil {
			return Entry{}, err
		}
		return Entry{Text: w.Spell(move, players), Outcome: outcome, move: stored}, nil
	}}
}

func decode[M any](stored Move, move *M) error {
	decoder := json.NewDecoder(bytes.NewReader(stored))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(move); err != nil {
		return Unclear("The stored entry cannot be read: %v.", err)
	}
	return nil
}
