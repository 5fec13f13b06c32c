package score

import "slices"

// A Relation is how a record stands to another copy of the same game.
type Relation int

// The relations.
const (
	// Level copies have the same changes in force.
	Level Relation = iota
	// Behind is a record whose copy has gone on, with changes that it has never seen.
	Behind
	// Ahead is a record that has gone on since the copy was made.
	Ahead
	// Apart copies differ in some other way.
	Apart
)

// Follow makes r's changes in force those of another copy of the game, keeping
// its own as undone. It returns how r stood to the copy before.
func (r *Record) Follow(other *Record) (Relation, error) {
	mine, err := r.Path()
	if err != nil {
		return Apart, err
	}
	theirs, err := other.Path()
	if err != nil {
		return Apart, err
	}
	shared := 0
	for shared < min(len(mine), len(theirs)) && mine[shared].Same(theirs[shared]) {
		shared++
	}
	relation := Apart
	switch {
	case shared == len(mine) && shared == len(theirs):
		return Level, nil
	case shared == len(theirs) && !other.hasUndone(mine[shared]):
		relation = Ahead
	case shared == len(mine) && !r.hasUndone(theirs[shared]):
		relation = Behind
	}
	if shared < len(mine) {
		r.Head = mine[shared].After
	}
	for _, change := range theirs[shared:] {
		r.Append(change)
	}
	return relation, nil
}

func (r *Record) hasUndone(change Change) bool {
	return slices.ContainsFunc(r.Undone(), func(step Step) bool { return r.Log[step-1].Same(change) })
}
