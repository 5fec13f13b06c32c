package text

import "github.com/colorama/colorama/score"

// Welcome says what to type at the table, whose game may be nil.
func (s *Screen) Welcome(g *score.Game) {
	if g != nil && g.Status() == score.Open {
		s.Say("For each %s, type a player's name and %s.", g.Kind.Hand, g.Kind.Asks)
		s.Tip("Or type score, to be asked. Also: undo, show, check, standings, help, quit.")
		return
	}
	s.Say("No game is under way. To start one, name the players in the order that they sit:")
	ways := [][2]string{
		{"new Ann Bob Cy", "Colorama"},
		{"new fundex Ann Bob Cy", "Michigan Rummy; also sorter, runner or pad"},
	}
	if g != nil {
		ways = append(ways, [2]string{"new", "a rematch"})
	}
	for _, way := range ways {
		s.hang("  "+pad(s.paint(cyan, way[0]), 24), plain, way[1])
	}
	s.Tip("Tab completes. Also: rules, standings, help, quit.")
}
