package score

// Next is what may come next in an entry.
type Next struct {
	Names []Name
	// Words are the game's own.
	Words []string
}

// Choices are the names, and then the words.
func (n Next) Choices() []string { return append(Spelt(n.Names), n.Words...) }

// An Example is something to type, and what it means in a few words.
type Example struct{ Words, Means string }

// Next says what may follow args in an entry.
func (g *Game) Next(args []string) Next {
	if g.referee == nil {
		return Next{}
	}
	l := g.lexer()
	p, err := l.lex(args)
	if err != nil {
		return Next{}
	}
	words, names := g.referee.Expect(p)
	if !names {
		return Next{Words: words}
	}
	return Next{Names: g.Players.Names(l.playing), Words: words}
}

// Help shows what to type, with the shortest way first.
func (g *Game) Help() []Example {
	if g.referee == nil {
		return nil
	}
	return g.referee.Help(g.Players)
}
