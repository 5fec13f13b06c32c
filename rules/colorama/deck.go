package colorama

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// The make-up of one deck, and of a deal.
const (
	Pairs    = 36
	Copies   = 2 // of each pair
	DeckSize = Pairs * Copies
	Dealt    = 6 // to each player
)

// A Face is a colour pair and its number. A card given by its number alone has
// the zero Pair.
type Face struct {
	Pair Pair `json:"pair"`
	Card Card `json:"number"`
	// Printed is set for the pairs that the instructions name.
	Printed bool `json:"printed"`
}

var printed = [...]Face{
	{Pair{"brown", "white"}, 2, true},
	{Pair{"blue", "white"}, 6, true},
	{Pair{"black", "white"}, 7, true},
	{Pair{"orange", "white"}, 8, true},
	{Pair{"red", "white"}, 8, true},
	{Pair{"blue", "black"}, 12, true},
}

// A Deck is what is known of the colour pairs. The zero Deck knows the six that
// the instructions name. Teaching a Deck leaves its copies alone.
type Deck struct{ taught []Face }

// Known lists the pairs by number.
func (d Deck) Known() []Face {
	faces := slices.Concat(printed[:], d.taught)
	slices.SortFunc(faces, func(a, b Face) int {
		return cmp.Or(cmp.Compare(a.Card, b.Card), strings.Compare(a.Pair.String(), b.Pair.String()))
	})
	return faces
}

// Complete reports whether all 36 pairs are known.
func (d Deck) Complete() bool { return len(printed)+len(d.taught) == Pairs }

func (d Deck) find(pair Pair) (Face, bool) {
	for _, faces := range [][]Face{printed[:], d.taught} {
		if i := slices.IndexFunc(faces, func(f Face) bool { return f.Pair == pair }); i >= 0 {
			return faces[i], true
		}
	}
	return Face{}, false
}

// Teach gives a pair its number. Teaching what is known changes nothing.
func (d *Deck) Teach(pair Pair, card Card) error {
	face, known := d.find(pair)
	switch {
	case pair == Pair{} || !card.Valid():
		return refuse("A card has two colours and a number from %d to %d.", Lowest, Highest)
	case face.Card == card:
		return nil
	case face.Printed:
		return refuse("The game's instructions say that %s is %s, not %s.", pair, face.Card.one(), card.one())
	case known:
		return refuse("The deck already has %s as %s, not %s.", pair, face.Card.one(), card.one())
	case d.Complete():
		return refuse("All %d pairs are known already, and %s is not one of them.", Pairs, pair)
	}
	d.taught = append(slices.Clip(d.taught), Face{Pair: pair, Card: card})
	return nil
}

// Forget takes back a pair that was taught.
func (d *Deck) Forget(pair Pair) error {
	face, known := d.find(pair)
	switch {
	case !known:
		return &UnknownPairError{pair}
	case face.Printed:
		return refuse("The game's instructions name %s, so it stays in the deck.", pair)
	}
	d.taught = slices.DeleteFunc(slices.Clone(d.taught), func(f Face) bool { return f == face })
	return nil
}

// Read reads a card given by its number or by its colours.
func (d Deck) Read(text string) (Face, error) {
	if !strings.Contains(text, "/") {
		card, err := ParseCard(text)
		return Face{Card: card}, err
	}
	pair, err := ParsePair(text)
	if err != nil {
		return Face{}, err
	}
	face, known := d.find(pair)
	if !known {
		return Face{}, &UnknownPairError{pair}
	}
	return face, nil
}

// An UnknownPairError is a pair that the deck has not been taught.
type UnknownPairError struct{ Pair Pair }

// Error implements error.
func (e *UnknownPairError) Error() string {
	return fmt.Sprintf("The number on %s is not known.", e.Pair)
}

// Holds checks that some decks have enough copies of one card for all of the
// faces in play. The copies of a number are known only in a complete deck.
func (d Deck) Holds(card Face, inPlay []Face, decks int) error {
	hold := "one deck has"
	if decks > 1 {
		hold = fmt.Sprintf("%d decks have", decks)
	}
	pairs, numbers := card.copies(inPlay)
	if pairs > Copies*decks {
		return refuse("That makes %d of %s, and %s only %d.", pairs, card.Pair, hold, Copies*decks)
	}
	if !d.Complete() {
		return nil
	}
	if _, faces := card.copies(slices.Concat(printed[:], d.taught)); numbers > faces*Copies*decks {
		return refuse("That makes %d of the number %d, and %s only %d.", numbers, card.Card, hold, faces*Copies*decks)
	}
	return nil
}

// copies counts the faces that have f's pair, and those that have its number.
func (f Face) copies(faces []Face) (pairs, numbers int) {
	for _, other := range faces {
		if other.Card == f.Card {
			numbers++
		}
		if other.Pair == f.Pair && f.Pair != (Pair{}) {
			pairs++
		}
	}
	return pairs, numbers
}
