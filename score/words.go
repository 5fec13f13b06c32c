package score

import (
	"strings"
)

func (g *Game) lexer() lexer {
	return lexer{kind: g.Kind, players: g.Players, playing: g.table.Sheet().Playing(), table: g.table}
}

// understand makes a move of an entry's arguments. The phrase that it returns has
// the roster with whoever joins. When the entry amends another, old is that move.
func (g *Game) understand(args []string, old Move, directory Directory) (Phrase, played, error) {
	r := g.lexer().understand(args, func(p Phrase) (played, error) {
		if err := p.addsOrSets(); err != nil && old != nil {
			return played{}, err
		}
		return g.table.parse(p, old)
	})
	for seat := len(g.Players); r.err == nil && seat < len(r.Players); seat++ {
		r.Players[seat], r.err = g.Kind.Admit(string(r.Players[seat].Name()), directory)
	}
	return r.Phrase, r.played, r.err
}

// addsOrSets refuses "Kim +5", which in an amendment has two meanings.
func (p Phrase) addsOrSets() error {
	for i, word := range p.Words {
		if n, signed := strings.CutPrefix(word.Key, "+"); signed && IsNumber(word.Key) && (i == 0 || p.Words[i-1].Seat.Known || !p.Named()) {
			return Unclear("%.40s could be %.40[2]s, or %.40[2]s more than before.", word.Text, n).Mark(word.At).
				Try("Type the whole figure for that entry, with no plus.")
		}
	}
	return nil
}

// tooLarge refuses a change that takes a total to a billion. It is no part of
// replaying a game, since older versions stored such totals.
func (s Sheet) tooLarge(before Sheet) error {
	largest := func(s Sheet) (most Points) {
		for _, row := range s.Rows {
			most = max(most, row.Total, -row.Total)
		}
		return most
	}
	if most := largest(s); most >= Billion && most > largest(before) {
		return Unclear("That would take a total to a billion or more.").Try("Totals must stay below a billion.")
	}
	return nil
}

// Next says what may follow args in an entry.
func (g *Game) Next(args []string) Next {
	if g.table == nil {
		return Next{}
	}
	l := g.lexer()
	p, err := l.lex(args)
	if err != nil {
		return Next{}
	}
	next, names := g.table.Expect(p)
	if names {
		next.Names = g.Players.Names(l.playing)
	}
	return next
}

// Help shows what to type, with the shortest way first.
func (g *Game) Help() []Example {
	if g.table == nil {
		return nil
	}
	return g.table.Help(g.Players)
}

// Affinity measures how well args name this game's players: two for each player
// named in full, and one for each named by a prefix.
func (g *Game) Affinity(args []string) int {
	l := lexer{kind: &Kind{Classify: func(string) Class { return Foreign }}, players: g.Players}
	if g.table != nil {
		l = g.lexer()
	}
	l.everyday = true
	p, _ := l.lex(args) // what cannot be read names nobody
	named := make([]int, len(g.Players))
	for _, word := range p.Words {
		if word.Seat.Known {
			named[word.Seat.Value] = max(named[word.Seat.Value], 1)
		}
		if seat := l.exact(word.Text); seat.Known {
			named[seat.Value] = 2
		}
	}
	affinity := 0
	for _, n := range named {
		affinity += n
	}
	return affinity
}
