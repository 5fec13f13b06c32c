package text

import (
	"strings"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/runner"
)

const shortestLane = 5

// runnerLayout says which card each player is on, and draws their lap as a lane.
func (s *Screen) runnerLayout(g view.Game, board runner.Board) layout {
	return layout{
		total: "Steps", goal: score.Count(g.Goal, "step"), byTurns: true,
		beside: func(space int) []column {
			at := right("Card", g.Players, func(p view.Player) string { return number(board.At[p.Seat]) })
			length := min(board.Ring, max(space-room(at)-gutter-width("|▶|"), shortestLane))
			lanes := left("", g.Players, func(p view.Player) string {
				run := int(g.Progress(p) * float64(length))
				return "|" + s.paint(cyan, strings.Repeat("━", run)) + s.paint(bold, "▶") + s.paint(dim, strings.Repeat(blank, length-run)) + "|"
			})
			return []column{at, lanes.ifRoom()}
		},
	}
}
