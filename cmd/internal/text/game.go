package text

import (
	"fmt"
	"strings"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/fundex"
	"github.com/colorama/colorama/score/games/runner"
	"github.com/colorama/colorama/score/games/sorter"
)

// A layout is what one kind of game adds to the sheet that all of them share.
type layout struct {
	// total heads the totals, and goal says what they race to.
	total, goal string
	// byTurns is set for a game that has no column for each hand.
	byTurns bool
	// midHand is set while a hand is being played out in several entries.
	midHand bool
	// beside draws the columns after the places, given the room that is left.
	beside func(room int) []column
	// below, if set, draws what lies in the middle of the table.
	below func()
}

// layout is the one place in the terminal that asks which game it is.
func (s *Screen) layout(g view.Game) layout {
	switch board := g.Board.(type) {
	case fundex.Board:
		return s.fundexLayout(g, board)
	case sorter.Board:
		return s.sorterLayout(g, board)
	case runner.Board:
		return s.runnerLayout(g, board)
	}
	return layout{total: "Total", goal: number(g.Goal), beside: func(int) []column { return []column{s.bars(g, (s.Width-barRoom)/3)} }}
}

// Game prints a game's sheet, with as many of the latest hands as fit.
func (s *Screen) Game(g view.Game) {
	s.heading(g)
	s.sheet(g, false)
}

// Show prints a game with its entries, and every hand of its sheet.
func (s *Screen) Show(g view.Game) {
	s.heading(g)
	if len(g.Rules) > 0 {
		s.hang("", dim, "House rules: "+g.Rules.String()+".")
	}
	s.Gap()
	numbers := left("", g.Entries, func(e view.Entry) string { return e.N })
	indent := room(numbers) + gutter
	for _, entry := range g.Entries {
		s.hang(pad(s.paint(cyan, entry.N), indent), plain, entry.Text)
	}
	s.Gap()
	s.sheet(g, true)
	if len(g.Entries) > 0 {
		s.Offer("To put an entry right, see", score.Do("help", "amend"))
	}
}

// heading says what is played, which way it runs and where. On a narrow screen
// the league and the date are the first to go, and then the title in full.
func (s *Screen) heading(g view.Game) {
	rules := ", highest wins"
	if g.LowWins {
		rules = ", lowest wins"
	}
	if g.Goal > 0 {
		rules = " to " + s.layout(g).goal + rules
	}
	where := []string{"game " + number(g.ID)}
	if g.Round > 0 {
		where = append(where, "round "+number(g.Round))
	}
	if g.Table > 0 {
		where = append(where, "table "+number(g.Table))
	}
	brief := "(" + strings.Join(where, ", ") + ")"
	switch full := fmt.Sprintf("%s%s (%s, %s, %s)", g.Title, rules, strings.Join(where, ", "), g.League, g.Date); {
	case width(full) <= s.Width:
		s.hang("", bold, full)
	case g.Kind != nil && g.Title == g.Kind.Title && width(g.Title+rules+" "+brief) > s.Width:
		g.Title = strings.ToUpper(string(g.Kind.Name[:1])) + string(g.Kind.Name[1:])
		fallthrough
	default:
		s.fill("", bold, append(units(clean(g.Title+rules), s.Width), brief))
	}
	if g.Note != "" {
		s.hang("", dim, clip(clean(g.Note), 2*Width))
	}
}
