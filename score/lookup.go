package score

import (
	"slices"
	"strings"
)

// seat finds the player that text names: in full, or else, unless it is a word
// of the game, by a prefix that fits only one.
func (l lexer) seat(text string) Maybe[Seat] {
	key := termKey(text)
	if seat := l.exact(text); seat.Known || l.isTerm(key) && l.kind.Classify(key) != Yielding {
		return seat
	}
	if seats := l.prefixed(text); len(seats) == 1 {
		return Some(seats[0])
	}
	return Maybe[Seat]{}
}

// exact finds the player that text names in full. A rename can leave a player
// answering to one of the game's own words, which stays the game's.
func (l lexer) exact(text string) Maybe[Seat] {
	key := Fold(text)
	seat := Seat(slices.IndexFunc(l.players, func(s Side) bool { return s.Answers(key) }))
	if seat < 0 || l.kind.reserves(termKey(text)) {
		return Maybe[Seat]{}
	}
	if i := slices.IndexFunc(l.playing, func(s Seat) bool { return l.players[s].Answers(key) }); i >= 0 {
		seat = l.playing[i]
	}
	return Some(seat)
}

func (l lexer) prefixed(text string) []Seat {
	key := Fold(text)
	return slices.DeleteFunc(slices.Clone(l.playing), func(seat Seat) bool {
		return !slices.ContainsFunc(append(l.players[seat].Names(), l.players.Name(seat)), func(name Name) bool {
			return strings.HasPrefix(name.Key(), key)
		})
	})
}

func (l lexer) isTerm(key string) bool {
	return key == Equals || key == filler || l.kind.Classify(key) != Foreign || l.referee != nil && l.referee.knows(key)
}

func (l lexer) isStranger(w Word) bool { return !w.Seat.Known && !l.isTerm(w.Key) }

// termKey folds a word, and makes plain the dashes and apostrophes that phones type.
func termKey(text string) string {
	return strings.Map(func(r rune) rune {
		switch r {
		case '−', '–', '—', '‐':
			return '-'
		case '’':
			return '\''
		}
		return r
	}, Fold(text))
}
