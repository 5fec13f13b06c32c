package page

import (
	"fmt"
	"html/template"
	"slices"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/fundex"
	"github.com/colorama/colorama/score/games/runner"
	"github.com/colorama/colorama/score/games/sorter"
)

const (
	// feedLines is the number of lines that the latest entries may fill.
	feedLines = 6
	// bannerRoom is as much of a name as leaves room for the rest of a banner,
	// and listRoom as much as one among several may have.
	bannerRoom, listRoom = 24, 13
	// listNames is the most that a sentence or the order of seats spells out.
	listNames = 8
)

// A game lays one table out for the templates.
type game struct {
	view.Live
	// screen is the scoreboard that it is on.
	screen *scoreboard
	// Lanes are the players, best first.
	Lanes []lane
	// Piece is what lies in the middle of the table, if anything does.
	Piece figure

	// A game's own file may change the rest. class names the game to the style sheet.
	class string
	// coming is the number of the hand or turn to come, and aims say how to win.
	coming int
	aims   []string
	// next follows the name of whoever is next.
	next    string
	charted bool
}

// A figure is a part of the page that only one game has.
type figure func() (template.HTML, error)

func figureOf[T any](name string, data T) figure {
	return func() (template.HTML, error) {
		drawn, err := execute(name, data)
		return template.HTML(drawn), err
	}
}

func newGame(live view.Live, b *scoreboard) game {
	g := game{Live: live, screen: b, class: "plain", coming: live.Hands() + 1, next: live.Lead + " next", charted: true}
	g.Lanes = g.lanes()
	if g.Goal > 0 {
		g.aims = append(g.aims, fmt.Sprintf("playing to %d", g.Goal))
	}
	if g.LowWins {
		g.aims = append(g.aims, "lowest wins")
	} else if g.Players[0].Total.Known {
		g.aims = append(g.aims, "highest wins")
	}
	switch board := g.Board.(type) {
	case fundex.Board:
		g.layFundex(board)
	case sorter.Board:
		g.laySorter(board)
	case runner.Board:
		g.layRunner(board)
	}
	return g
}

// Detailed reports whether there is more to draw than the totals.
func (g game) Detailed() bool { return g.screen.detail >= withPieces }

// Classes tell the style sheet what it has to make room for.
func (g game) Classes() string {
	digits := 2
	for _, p := range g.Players {
		digits = max(digits, len(p.Total.Value.String()))
	}
	columns := min((len(g.Players)+g.screen.lanes-1)/g.screen.lanes, 3)
	return fmt.Sprintf("%s %s columns%d digits%d", g.Status, g.class, columns, min(digits, 6))
}

// Heading is what people look for: on a club night their table, and else the game.
func (g game) Heading() string {
	if g.Table > 0 {
		return fmt.Sprintf("Table %d", g.Table)
	}
	return g.Title
}

// Facts say which game this is, how far it has got and how it is won.
func (g game) Facts() (facts []string) {
	if g.Round > 0 {
		facts = append(facts, fmt.Sprintf("Round %d", g.Round))
	}
	if g.Table > 0 {
		facts = append(facts, g.Title)
	}
	facts = append(facts, fmt.Sprintf("Game %d", g.ID))
	if g.Date != g.screen.Today {
		facts = append(facts, g.Date.String())
	}
	if g.Status == score.Open {
		facts = append(facts, fmt.Sprintf("%s %d", g.Hand, g.coming))
	}
	return append(facts, g.aims...)
}

// A banner is the one sentence about a game that the room reads first.
type banner struct{ Class, Text string }

// Banner says who has won, what is holding the hand up, or else who is next.
func (g game) Banner() banner {
	switch {
	case g.Refused != "" || g.Doubt != "":
		return banner{"refused", g.Refused + g.Doubt}
	case len(g.Parts) > 0 && len(g.Awaiting) > listNames:
		return banner{"waiting", "Waiting for " + score.Count(len(g.Awaiting), "player") + "."}
	case len(g.Parts) > 0:
		return banner{"waiting", "Waiting for " + score.List(g.short(g.Awaiting), "and") + "."}
	case g.Next.Known:
		return banner{"next", fmt.Sprintf("%s %s.", g.screen.within(bannerRoom, g.Next.Value), g.next)}
	}
	g.Winners = g.short(g.Winners)
	return banner{string(g.Status), g.Verdict()}
}

// short shortens some names to share a line.
func (g game) short(list []score.Name) []score.Name {
	room := bannerRoom
	if len(list) > 2 {
		room = listRoom
	}
	list = slices.Clone(list)
	for i, name := range list {
		list[i] = g.screen.within(room, name)
	}
	return list
}

// Seats are those in play in the order that they sit, where that is worth a line.
func (g game) Seats() []score.Name {
	playing := g.Seated()
	if g.Status != score.Open || len(playing) > listNames {
		return nil
	}
	return g.short(playing)
}

// Feed is the last entry, and then as many before it as there is room for.
func (g game) Feed() (feed []view.Entry) {
	if g.Kind == nil { // a result's one entry is what the lanes say
		return nil
	}
	lines := 0
	for _, entry := range slices.Backward(g.Entries) {
		if len(entry.Lines) == 0 {
			entry.Lines = []score.Line{{Text: entry.Text}}
		}
		if lines += len(entry.Lines); lines > feedLines && feed != nil {
			break
		}
		feed = append(feed, entry)
	}
	return feed
}
