package score

import "slices"

// What the sayings leave in place of several names.
const (
	others   = "OTHERS"
	everyone = "EVERYONE"
	// together follows a name that shares the words of the next.
	together = "&"
)

// shareOut gives each player of "Ann and Bob", and each of the others, the words
// that follow.
func (p Phrase) shareOut(playing []Seat) (words []Word, err error) {
	isName := func(w Word) bool { return w.Seat.Known || w.Key == others || w.Key == everyone }
	for rest := p.Words; len(rest) > 0; {
		if !isName(rest[0]) {
			words, rest = append(words, rest[0]), rest[1:]
			continue
		}
		// In "Ann, Bob and Cy" only the last but one has the word that makes them a list.
		n := 1
		for i := 1; i < len(rest) && (isName(rest[i]) || rest[i].Key == together); i++ {
			if rest[i-1].Key == together {
				n = i + 1
			}
		}
		var names []Word
		for _, name := range rest[:n] {
			seats := p.standsFor(name, playing, slices.Concat(words, names))
			if len(seats) == 0 && isName(name) {
				return nil, Unclear("There is nobody else to speak of.").Mark(name.At).Try("Name each player once.")
			}
			for _, seat := range seats {
				if !slices.ContainsFunc(names, func(w Word) bool { return w.Seat.Value == seat }) { // partners are one seat
					names = append(names, p.name(seat, name.At))
				}
			}
		}
		rest = rest[n:]
		if n = slices.IndexFunc(rest, isName); n < 0 {
			n = len(rest)
		}
		for _, name := range names {
			words = append(append(words, name), rest[:n]...)
		}
		rest = rest[n:]
	}
	return words, nil
}

// standsFor lists the seats that a word means. The others go round the table from
// the last player named before them, as turns do.
func (p Phrase) standsFor(word Word, playing []Seat, before []Word) []Seat {
	switch {
	case word.Seat.Known:
		return []Seat{word.Seat.Value}
	case word.Key == everyone:
		return playing
	case word.Key != others:
		return nil
	}
	from := 0
	for _, name := range before {
		if name.Seat.Known {
			from = slices.Index(playing, name.Seat.Value) + 1
		}
	}
	return slices.DeleteFunc(slices.Concat(playing[from:], playing[:from]), func(seat Seat) bool {
		return slices.ContainsFunc(p.Words, func(w Word) bool { return w.Seat == Some(seat) })
	})
}
