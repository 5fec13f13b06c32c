package match

import (
	"cmp"
	"encoding/binary"
	"math"
	"slices"

	"github.com/colorama/colorama/score"
)

// An Outcome is how a game came out, whatever the order of its seats.
type Outcome struct {
	// League is 0 for a game of a file that names none.
	League score.LeagueID
	Date   score.Date
	// Title is folded, as by [score.Name.Key].
	Title   string
	LowWins bool
	// Undone is set for an outcome that a game once had, but did not go on from.
	Undone  bool
	players []placed
}

type placed struct {
	player score.PlayerID
	place  int32
	total  score.Maybe[score.Total]
}

// Place adds a player, unless they have no place. Scores are compared as our
// sheets write them.
func (o *Outcome) Place(player score.PlayerID, placing score.Placing) {
	if placing.Place == 0 {
		return
	}
	placing.Total.Value = placing.Total.Value.Rounded()
	i, _ := slices.BinarySearchFunc(o.players, player, func(p placed, id score.PlayerID) int { return cmp.Compare(p.player, id) })
	o.players = slices.Insert(o.players, i, placed{player, int32(placing.Place), placing.Total})
}

// A likeness gives an outcome its marks. Outcomes are alike if they have a mark in common.
type likeness func(*Outcome) []string

// The details of a player's showing that a mark can hold, beside who they are.
const (
	withTotal = 1 << iota
	withPlace
)

func mark(title string, players []placed, details int) string {
	b := append(make([]byte, 0, 128), title+"\n"...)
	for _, p := range players {
		b = binary.AppendUvarint(b, uint64(p.player))
		if details&withPlace != 0 {
			b = binary.AppendUvarint(b, uint64(p.place))
		}
		if total := math.NaN(); details&withTotal != 0 {
			if p.total.Known {
				total = float64(p.total.Value)
			}
			b = binary.BigEndian.AppendUint64(b, math.Float64bits(total))
		}
	}
	return string(b)
}

func sameResult(o *Outcome) []string { return []string{mark(o.Title, o.players, withTotal|withPlace)} }

// sameScores is for games whose places only follow their scores, in either direction.
func sameScores(o *Outcome) []string {
	ranked := slices.SortedFunc(slices.Values(o.players), func(a, b placed) int { return cmp.Compare(a.place, b.place) })
	for i, p := range ranked {
		ahead := ranked[max(i-1, 0)]
		if !p.total.Known || cmp.Compare(ahead.place, p.place) != score.Better(ahead.total.Value, p.total.Value, o.LowWins) {
			return nil
		}
	}
	return []string{mark(o.Title, o.players, withTotal)}
}

func sameButTheTitle(o *Outcome) []string { return []string{mark("", o.players, withTotal|withPlace)} }

func samePlayers(o *Outcome) []string { return []string{mark(o.Title, o.players, 0)} }

// sharing is the likeness of games that have one player's details in common.
func sharing(details int) likeness {
	return func(o *Outcome) (marks []string) {
		for i := range o.players {
			marks = append(marks, mark("", o.players[i:i+1], details))
		}
		return marks
	}
}

func (like likeness) holds(a, b *Outcome) bool {
	marks := like(a)
	return slices.ContainsFunc(like(b), func(mark string) bool { return slices.Contains(marks, mark) })
}
