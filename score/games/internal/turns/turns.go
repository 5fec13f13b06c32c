// Package turns is what the two Color games share: an entry holds one or more
// turns and is one hand of the sheet, and the game ends when a player reaches
// the goal or is said to win.
package turns

import (
	"strings"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/internal/seats"
)

// The size of a table.
const (
	MinPlayers = seats.Fewest
	MaxPlayers = 6
)

// Wins is the word that finishes a game at once.
const Wins = "wins"

// An Act is one thing that one player does. A game embeds it in a struct that
// says what, unless the act is to win.
type Act struct {
	Seat score.Seat `json:"seat"`
	Wins bool       `json:"wins,omitempty"`
	At   score.Span `json:"-"`
}

func (a Act) act() Act { return a }

type actor interface{ act() Act }

// Classify sorts the words that the two games share.
func Classify(key string) score.Class {
	switch key {
	case Wins:
		return score.Reserved
	case seats.Leaves, seats.Resigns:
		return score.Yielding
	}
	return score.Foreign
}

// Winning holds the everyday ways to say [Wins].
var Winning = []score.Saying{{Said: `(?:wins|win|won)(?: game| race)?|winner`, Means: Wins}}

// A Move is an entry: acts, in the order that they happened, or else players leaving.
type Move[A actor] struct {
	Acts    []A            `json:"acts,omitempty"`
	Changes []seats.Change `json:"changes,omitempty"`
}

// Begin reads a phrase that has no acts, and reports whether it was one. An empty
// phrase leaves out the next player.
func Begin[A actor](p score.Phrase, next score.Seat) (move Move[A], done bool, err error) {
	if len(p.Words) == 0 {
		return move, true, p.Players.LeavesOut([]score.Seat{next}).Try("Type the name, and then what happened in that turn.")
	}
	move.Changes, err = seats.Parse(p)
	return move, err != nil || move.Changes != nil, err
}

// Spell writes each act after its player's name.
func Spell[A actor](move Move[A], players score.Roster, spell func(A) string) string {
	var words []string
	for _, a := range move.Acts {
		text := Wins
		if !a.act().Wins {
			text = spell(a)
		}
		words = append(words, players.Name(a.act().Seat).Typed(), text)
	}
	return strings.Join(words, " ") + seats.Spell(move.Changes, players)
}
