package score

import "slices"

// Lex reads arguments with nobody seated, so every foreign word is a stranger.
// It returns the strangers too, each name once.
func (k *Kind) Lex(args []string) (p Phrase, strangers []Word, err error) {
	l := lexer{kind: k}
	p, err = l.lex(args)
	return p, l.strangers(p), err
}

// retell is [Kind.Lex] for everyday words, which it puts into the game's own.
func (k *Kind) retell(args []string) (p Phrase, strangers []Word, err error) {
	l := lexer{kind: k, everyday: true}
	if p, err = l.lex(args); err == nil {
		p, err = k.Idiom.retell(p)
	}
	return p, l.strangers(p), err
}

// Introduce is [Kind.Lex] for an entry that is to start a game. Everyday words
// are not among its strangers, unless the entry reads with them as players.
func (k *Kind) Introduce(args []string) (Phrase, []Word, error) {
	p, strangers, err := k.Lex(args)
	if err != nil || k.readsWith(strangers, args) {
		return p, strangers, err
	}
	l := lexer{kind: k, everyday: true}
	p, err = l.lex(args)
	return p, slices.DeleteFunc(l.strangers(p), func(w Word) bool { return k.Idiom.knows(w.Key) }), err
}

// readsWith reports whether args are an entry, word for word, for these players.
func (k *Kind) readsWith(names []Word, args []string) bool {
	var players Roster
	for _, name := range names {
		players = append(players, Side{{Name: Name(name.Text)}})
	}
	g, err := Start(Catalog{k}, Setup{Game: k.Name}, players)
	if err != nil {
		return false
	}
	l := g.lexer()
	p, err := l.lex(args)
	return err == nil && l.read(p, func(p Phrase) (readyMove, error) { return g.referee.parse(p, nil) }).rightSoFar()
}
