package text

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

const (
	barRoom = 20
	star    = "★"
	blank   = "·"
)

// sheet prints a row for each player, what lies on the table, and who is next.
// The hands that do not fit are left out or, if whole is set, printed above.
func (s *Screen) sheet(g view.Game, whole bool) {
	names := left("", g.Players, func(p view.Player) string { return s.player(g, p) })
	totals := []column{
		right("Total", g.Players, func(p view.Player) string { return s.paint(bold, known(p.Total, score.Total.String, "")) }),
		left("", g.Players, func(p view.Player) string { return place(g, p) }),
	}
	hands := g.Hands()
	switch first := g.Players[0]; {
	case first.Colors != nil:
		hands, totals[0].head = 0, "Sets"
		totals = append(totals, s.colors(g)...)
	case first.Runner != nil:
		hands, totals[0].head = 0, "Steps"
		totals = append(totals, s.race(g, Width-room(names, totals[0], totals[1])-gutter)...)
	case first.Stack != nil:
		totals = append(totals, left("Stack", g.Players, s.stack).ifRoom(), s.bars(g, barRoom/2))
	default:
		totals = append(totals, s.bars(g, barRoom))
	}
	// Blocks are filled from the last hand back, so the last block is the first made.
	var blocks [][]column
	for block := append([]column{names}, totals...); ; block = []column{names} {
		for ; hands > 0; hands-- {
			hand := s.hand(g, hands)
			if len(block) > 1 && room(block...)+gutter+room(hand) > Width {
				break
			}
			block = slices.Insert(block, 1, hand)
		}
		if blocks = append(blocks, block); hands == 0 || !whole {
			break
		}
	}
	for i, block := range slices.Backward(blocks) {
		if s.table(block...); i > 0 {
			s.Gap()
		}
	}
	if g.Bank != nil {
		s.spaces(*g.Bank)
	}
	s.verdict(g)
}

func (s *Screen) player(g view.Game, p view.Player) string {
	if g.Leads(p) {
		return s.paint(gold, star+" "+clip(p.Name, nameRoom))
	}
	return "  " + clip(p.Name, nameRoom)
}

func place(g view.Game, p view.Player) string {
	if p.Place.Known && !slices.ContainsFunc(g.Players, g.Leads) {
		return "" // everyone is level
	}
	return known(p.Place, view.Ordinal, "left")
}

// known writes a value that may be absent.
func known[T any](m score.Maybe[T], write func(T) string, otherwise string) string {
	if !m.Known {
		return otherwise
	}
	return write(m.Value)
}

func number[N ~int | ~int64](n N) string { return strconv.FormatInt(int64(n), 10) }

// hand is the column of one hand, counted from 1.
func (s *Screen) hand(g view.Game, n int) column {
	return right(number(n), g.Players, func(p view.Player) string {
		points := p.Scores[n-1]
		if points.Value < 0 {
			return s.paint(red, number(points.Value))
		}
		return known(points, number, blank)
	})
}

// bars draws the race to the goal.
func (s *Screen) bars(g view.Game, length int) column {
	return left("", g.Players, func(p view.Player) string {
		if !p.Total.Known || !p.Place.Known || g.Goal == 0 && (g.LowWins || g.Hands() == 0 && g.Status == score.Open) {
			return ""
		}
		st := cyan
		if g.Leads(p) {
			st = yellow
		}
		full := int(math.Ceil(g.Progress(p) * float64(length-1)))
		if g.Progress(p) == 1 {
			full = length
		}
		bar := s.paint(st, strings.Repeat("█", full))
		if g.Goal > 0 {
			bar += s.paint(dim, strings.Repeat(blank, length-full))
		}
		return bar
	}).ifRoom()
}

func (s *Screen) verdict(g view.Game) {
	switch {
	case g.Status == score.Finished:
		s.hang("", gold, g.Verdict())
	case g.Status == score.Open && g.Bank != nil && g.InDeal:
		s.Say("Deal %d is under way; %s dealt.", g.Deal, g.Next.Value)
	default:
		s.Say("%s", g.Verdict())
	}
}
