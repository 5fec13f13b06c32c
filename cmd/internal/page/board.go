package page

import (
	"slices"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

// What the scoreboard has room for.
const (
	boardStandings = 50
	boardResults   = 3
	// resultPlayers are those named in a result beside the games.
	resultPlayers = 6
)

// A density is how a television shows up to so many games: more simply as there are more.
type density struct {
	games int
	// Class names it, and the number of columns, to the style sheet.
	Class string
	// lanes is the most players that a game puts in one column.
	lanes  int
	detail detail
}

// A detail is how much of a game is drawn.
type detail int

const (
	totalsOnly detail = iota
	// withPieces adds the latest entries and what lies on the table. A television
	// may have no room for them, but a phone scrolls.
	withPieces
	withChart
)

var densities = []density{
	{1, "single", 6, withChart},
	{2, "several pair across2", 10, withChart},
	{4, "several brief across2", 6, withPieces},
	{6, "several brief across3", 8, withPieces},
	{8, "several brief full across4", 8, withPieces},
	{12, "several brief full across4", 6, totalsOnly},
	{20, "several brief full hall across5", 6, totalsOnly},
	{30, "several brief full hall across6", 8, totalsOnly},
	{56, "several brief full hall across10", 8, totalsOnly},
	{100, "several brief full hall across12", 8, totalsOnly},
}

// A scoreboard is a [view.Scoreboard] laid out for its templates.
type scoreboard struct {
	view.Scoreboard
	density
	names
	Tables []game
	// Unseen counts the games that there is no room for.
	Unseen int
	// Leaders are the top of the standings, and Below counts the others.
	Leaders []view.Standing
	Below   int
	// Earlier are the latest results, other than those on show.
	Earlier []view.Past
}

func newScoreboard(s view.Scoreboard) scoreboard {
	b := scoreboard{Scoreboard: s, Leaders: first(s.Standings.Players, boardStandings)}
	shown := first(s.Games, densities[len(densities)-1].games)
	b.density = densities[slices.IndexFunc(densities, func(d density) bool { return len(shown) <= d.games })]
	b.Unseen, b.Below = len(s.Games)-len(shown), len(s.Standings.Players)-len(b.Leaders)
	for _, past := range s.Results.Games {
		if len(b.Earlier) < boardResults && !slices.ContainsFunc(shown, func(g view.Live) bool { return g.ID == past.ID }) {
			past.Players = first(past.Ranked(), resultPlayers)
			b.Earlier = append(b.Earlier, past)
		}
	}
	var everyone []score.Name
	for _, g := range shown {
		everyone = append(everyone, namesOf(g.Players)...)
	}
	for _, leader := range b.Leaders {
		everyone = append(everyone, leader.Name)
	}
	b.names = newNames(everyone)
	for _, g := range shown {
		b.Tables = append(b.Tables, newGame(g, &b))
	}
	return b
}

// Aside reports whether there is anything to put beside the games. A family's
// first game of all has the screen to itself.
func (b scoreboard) Aside() bool { return len(b.Earlier) > 0 || b.Club && len(b.Leaders) > 0 }

// Day is a date as the room would say it.
func (b scoreboard) Day(date score.Date) string {
	if date == b.Today {
		return "today"
	}
	return date.String()
}

// first is at most n items.
func first[T any](items []T, n int) []T { return items[:min(len(items), n)] }
