// Package score holds what every game shares.
//
// A game is a [Record]: a log of changes and a head. [Replay] turns a record
// into a [Game], whose entries, sheet and result are all derived from it.
// What the words of an entry mean is left to a [Kind] and its [Referee], so
// nothing here asks which game is being played.
//
// The package is pure: it has no files, clock, terminal or configuration.
package score
