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
	// Ahead is a record that has made all of its copy's changes, and has gone on
	// since, whether or not it undid some of them first.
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
	shared := sharedChanges(mine, theirs)
	myFork, theirFork := r.stepBefore(mine, shared), other.stepBefore(theirs, shared)
	myOwn, theirOwn := mine[shared:], theirs[shared:]
	relation := Apart
	switch {
	case len(myOwn) == 0 && len(theirOwn) == 0:
		return Level, nil
	case len(myOwn) > 0 && !other.made(theirFork, myOwn[:1]) && r.made(myFork, theirOwn):
		relation = Ahead
	case len(myOwn) == 0 && !r.made(myFork, theirOwn[:1]):
		relation = Behind
	}
	r.Head, r.Log = myFork, slices.Clip(r.Log) // a copy of r may share the log
	for _, change := range theirOwn {
		change.After = r.Head
		r.Log = append(r.Log, change)
		r.Head = Step(len(r.Log))
	}
	return relation, nil
}

// sharedChanges counts the changes that two paths begin with. The league of a
// set-up that a later one replaces does not matter, since [Record.Confine] hides it.
func sharedChanges(a, b []Change) (n int) {
	replaced := max(lastSetup(a), lastSetup(b))
	for ; n < min(len(a), len(b)); n++ {
		change := a[n]
		if n < replaced && b[n].Setup != nil {
			change = change.in(b[n].Setup.League)
		}
		if !change.Same(b[n]) {
			break
		}
	}
	return n
}

func lastSetup(path []Change) (last int) {
	for i, change := range path {
		if change.Setup != nil {
			last = i
		}
	}
	return last
}

// in is the change with another league in its set-up, if it has one.
func (c Change) in(league League) Change {
	if c.Setup != nil {
		c.Setup = new(*c.Setup)
		c.Setup.League = league
	}
	return c
}

// stepBefore is the step that the nth change of the record's path follows.
func (r *Record) stepBefore(path []Change, n int) Step {
	if n < len(path) {
		return path[n].After
	}
	return r.Head
}

// made reports whether some changes were ever made after a step, one after another.
func (r *Record) made(after Step, changes []Change) bool {
	// reached counts how many of the changes lead up to each step.
	reached := map[Step]int{after: 0}
	for i, change := range r.Log {
		if n, on := reached[change.After]; on && len(changes) > 0 && change.Same(changes[n]) {
			if reached[Step(i+1)] = n + 1; n+1 == len(changes) {
				return true
			}
		}
	}
	return len(changes) == 0
}

// Confine leaves in a record only what belongs to the league that it is in: it
// drops what was undone, and the names of the leagues that it has been moved from.
func (r *Record) Confine(league League) error {
	path, err := r.Path()
	for i, change := range path {
		path[i] = change.in(league)
		path[i].After = Step(i)
	}
	if err == nil {
		r.Log, r.Head = path, Step(len(path))
	}
	return err
}
