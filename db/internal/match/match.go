// Package match finds which of a file's games are in the store already, when no
// UID says so. It pairs games by how they came out, one for one, in time that
// grows in step with their number.
package match

import (
	"cmp"
	"slices"

	"github.com/colorama/colorama/score"
)

// Ours is a game in the store.
type Ours struct {
	ID     score.GameID
	UID    score.UID
	Status score.Status
	// Outcomes holds the present one, and then any that it had before.
	Outcomes []Outcome
	// Source names the file that brought it, if it came from a sheet. It is Undated
	// if that left it to fall back on the day of the import.
	Source  string
	Undated bool
	// InSheet is set if the sheet now being imported has held it. It is Dropped if
	// the sheet has lost it since, and the user has chosen to keep it.
	InSheet, Dropped bool
	// Paired is set once one of the file's games has been taken for it.
	Paired bool
}

// Theirs is a game in a file.
type Theirs struct {
	// UID is empty if the file gives none.
	UID score.UID
	// Outcomes holds the present one, and then any that it had before.
	Outcomes []Outcome
	Dating   Dating
	// Ours is the game that it has been taken for, or nil.
	Ours *Ours
}

// A Dating is how a file's game came by its date.
type Dating int

// The datings.
const (
	ByFile Dating = iota
	ByUser
	ByDefault
)

// FromSheet reports whether a UID was made up for a sheet's game, and so may not
// be the only one that the game has been given.
func FromSheet(uid score.UID) bool {
	const version = len("00000000-0000-")
	return len(uid) > version && uid[version] == '5'
}

// Twins pairs the games whose UIDs differ only because one of the two came from
// a sheet, on this machine or on another.
func Twins(theirs []*Theirs, ours []*Ours) {
	pair(only(theirs, func(t *Theirs) bool { return t.UID != "" }), only(ours, func(o *Ours) bool { return FromSheet(o.UID) }), sameResult, sameDay)
	pair(only(theirs, func(t *Theirs) bool { return FromSheet(t.UID) }), ours, sameResult, sameDay)
}

// Rows pairs the games of a sheet that have no UID. First come those that are
// here as they stand, then those that may correct a game that the sheet has lost.
// The sheet can have lost only a game that canLose allows.
func Rows(theirs []*Theirs, ours []*Ours, canLose func(*Ours) bool) {
	theirs = only(theirs, func(t *Theirs) bool { return t.UID == "" })
	if len(theirs) == 0 {
		return
	}
	ours = only(ours, func(o *Ours) bool { return !o.Paired })
	for _, o := range ours {
		if !o.InSheet && !FromSheet(o.UID) {
			o.Outcomes = o.Outcomes[:1] // a slip in typing a game is no sign that a sheet has it
		}
	}
	slices.SortStableFunc(ours, func(a, b *Ours) int { return cmp.Compare(a.doubts(), b.doubts()) })
	byDefault := only(theirs, func(t *Theirs) bool { return t.Dating == ByDefault })
	held := only(ours, func(o *Ours) bool { return o.InSheet })
	for _, like := range []likeness{sameResult, sameScores} {
		pair(byDefault, held, like, anyDay)
		pair(theirs, ours, like, sameDay)
		pair(theirs, only(held, undated), like, anyDay)
	}
	lost := only(lostGames(ours), canLose)
	notByFile := only(theirs, func(t *Theirs) bool { return t.Dating != ByFile })
	for _, like := range []likeness{sameButTheTitle, samePlayers, sharing(withTotal), sharing(0)} {
		pair(theirs, lost, like, sameDay)
		pair(byDefault, lost, like, anyDay)
		pair(notByFile, only(lost, undated), like, anyDay)
	}
}

func undated(o *Ours) bool { return o.Undated }

// doubts orders like games: a row is the sheet's own game sooner than another,
// one that counts sooner than one that does not, and one that was never changed
// sooner than one that was.
func (o *Ours) doubts() (n int) {
	for _, doubt := range []bool{!o.InSheet, o.Dropped, o.Status != score.Finished, len(o.Outcomes) > 1} {
		if n *= 2; doubt {
			n++
		}
	}
	return n
}

// lostGames are those that the sheet held, and holds no longer. A sheet that has
// most of another file's games, in all or on one date, is taken for a
// later copy of it.
func lostGames(ours []*Ours) []*Ours {
	type part struct {
		source string
		date   score.Date
	}
	parts := func(o *Ours) [2]part { return [2]part{{o.Source, 0}, {o.Source, o.Outcomes[0].Date}} }
	lead := map[part]int{}
	for _, o := range ours {
		for _, p := range parts(o) {
			if o.Paired {
				lead[p]++
			} else {
				lead[p]--
			}
		}
	}
	return only(ours, func(o *Ours) bool {
		copied := o.Source != "" && max(lead[parts(o)[0]], lead[parts(o)[1]]) > 0
		return !o.Paired && !o.Dropped && (o.InSheet || copied)
	})
}

// A calendar gives the date under which an outcome is looked up.
type calendar func(*Outcome) score.Date

func sameDay(o *Outcome) score.Date { return o.Date }
func anyDay(*Outcome) score.Date    { return 0 }

// pair gives each of our games, in order, the first like game of theirs that is free.
func pair(theirs []*Theirs, ours []*Ours, like likeness, day calendar) {
	type key struct {
		league score.LeagueID
		date   score.Date
		mark   string
	}
	days := map[score.Date]bool{}
	ours = only(ours, func(o *Ours) bool { return !o.Paired })
	for _, o := range ours {
		for i := range o.Outcomes {
			days[day(&o.Outcomes[i])] = true
		}
	}
	waiting := map[key][]*Theirs{}
	for _, t := range theirs {
		for i := range t.Outcomes {
			if outcome := &t.Outcomes[i]; t.Ours == nil && days[day(outcome)] {
				for _, mark := range like(outcome) {
					k := key{outcome.League, day(outcome), mark}
					waiting[k] = append(waiting[k], t)
				}
			}
		}
	}
	offer := func(o *Ours, k key) {
		for queue := waiting[k]; len(queue) > 0 && !o.Paired; queue = queue[1:] {
			if waiting[k] = queue[1:]; queue[0].Ours == nil {
				queue[0].Ours, o.Paired = o, true
			}
		}
	}
	for _, o := range ours {
		for i := 0; i < len(o.Outcomes) && len(waiting) > 0; i++ {
			outcome := &o.Outcomes[i]
			for _, mark := range like(outcome) {
				offer(o, key{outcome.League, day(outcome), mark})
				offer(o, key{0, day(outcome), mark})
			}
		}
	}
}

// Relation says how our game stands to the file's. It is Ahead if the file has
// an outcome that ours has gone on from. Unless the user has said which way scores
// run, a stored game keeps its direction, and the other makes no difference.
func (t *Theirs) Relation(directed bool) score.Relation {
	theirs := &t.Outcomes[0]
	for i := range t.Ours.Outcomes {
		ours := &t.Ours.Outcomes[i]
		dated := t.Dating == ByFile || t.Dating == ByUser && t.UID == ""
		switch {
		case ours.Undone || dated && ours.Date != theirs.Date || theirs.League != 0 && ours.League != theirs.League:
		case !likeness(sameResult).holds(ours, theirs) && (directed || !likeness(sameScores).holds(ours, theirs)):
		case i == 0:
			return score.Level
		default:
			return score.Ahead
		}
	}
	return score.Apart
}

func only[T any](items []*T, keep func(*T) bool) (kept []*T) {
	for _, item := range items {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}
