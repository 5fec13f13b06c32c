package score

// Affinity measures how well args name this game's players: two for each player
// named in full, and one for each named by a prefix.
func (g *Game) Affinity(args []string) int {
	l := lexer{kind: &Kind{Classify: func(string) Class { return Foreign }}, players: g.Players}
	if g.referee != nil {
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
