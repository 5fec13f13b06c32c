package score

import "slices"

func (g *Game) lexer() lexer { return lexer{g.Kind, g.Players, g.table.Sheet().Playing(), g.table} }

// phrase reads the arguments of an entry. Whoever is named before a seating
// word gets a seat, and any other stranger is refused.
func (g *Game) phrase(args []string, directory Directory) (Phrase, error) {
	l := g.lexer()
	p, err := l.lex(args)
	if err != nil {
		return p, err
	}
	for i := range p.Words {
		word := &p.Words[i]
		switch {
		case i+1 < len(p.Words) && l.kind.Classify(p.Words[i+1].Key) == Seating:
			if word.Seat, err = l.admit(word.Text, directory); err != nil {
				return p, AsRefusal(err).Mark(word.At)
			}
			p.Players = l.players
		case l.isStranger(*word):
			return p, g.refuseStranger(l, p, i)
		}
	}
	return p, nil
}

// admit finds the seat of the player with just this name, or adds one.
func (l *lexer) admit(text string, directory Directory) (Maybe[Seat], error) {
	if seat := l.exact(text); seat.Known {
		return seat, nil
	}
	player, err := l.kind.Admit(text, directory)
	if err != nil {
		return Maybe[Seat]{}, err
	}
	l.players = append(slices.Clip(l.players), player)
	return Some(Seat(len(l.players) - 1)), nil
}

func (g *Game) refuseStranger(l lexer, p Phrase, i int) error {
	word := p.Words[i]
	if seats := l.prefixed(word.Text); len(seats) > 1 {
		return Unclear("%q could be %s.", word.Text, List(p.Players.Names(seats), "or")).
			Mark(word.At).Try("Type more of the name.")
	}
	names := p.Players.Names(l.playing)
	candidates, nameFits := g.table.Expect(Phrase{p.Words[:i], p.Players})
	for _, name := range slices.Backward(names) {
		candidates = slices.Insert(candidates, 0, string(name))
	}
	fix := "The players are " + List(names, "and") + "; new starts another game."
	if i > 0 && !nameFits {
		fix = "After a name, type " + g.Kind.Asks + ". The players are " + List(names, "and") + "."
	}
	return Unclear("%.60q is not a player in this game, or one of its words.", word.Text).Mark(word.At).
		Try("%s", DidYouMean(word.Text, candidates, fix))
}

// Expect lists the names and words that may follow args in an entry.
func (g *Game) Expect(args []string) []string {
	if g.table == nil {
		return nil
	}
	l := g.lexer()
	p, err := l.lex(args)
	if err != nil {
		return nil
	}
	words, names := g.table.Expect(p)
	var next []string
	if names {
		for _, name := range g.Players.Names(l.playing) {
			next = append(next, string(name))
		}
	}
	return append(next, words...)
}

// Affinity measures how well args name this game's players: two for each player
// named in full, and one for each named by a prefix.
func (g *Game) Affinity(args []string) int {
	l := lexer{kind: &Kind{Classify: func(string) Class { return Foreign }}, players: g.Players}
	if g.table != nil {
		l = g.lexer()
	}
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
