package text

import (
	"fmt"
	"strings"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

// History prints a line for each game, with its players in order of finishing.
// It is laid out here rather than as a table, so that a long history is quick.
func (s *Screen) History(v view.History) {
	s.hang("", bold, fmt.Sprintf("History (%s)", v.Describe()))
	if len(v.Games) == 0 {
		s.Tip("No games yet. Play with score, or bring in old results with import.")
		return
	}
	idRoom, titleRoom := 0, 0
	for _, g := range v.Games {
		idRoom, titleRoom = max(idRoom, len(number(g.ID))), min(max(titleRoom, width(string(g.Game))), 16)
	}
	indent := idRoom + len("  2027-01-02  ") + titleRoom + gutter
	for _, g := range v.Games {
		id := number(g.ID)
		label := spaces(idRoom-len(id)) + s.paint(cyan, id) + "  " + g.Date.String() + "  " + pad(clip(g.Game, titleRoom), titleRoom+gutter)
		for _, line := range wrap(s.finishers(v, g), Width-indent) {
			s.line(label + strings.Join(line, " "))
			label = spaces(indent)
		}
	}
	if v.More {
		s.Tip("There are older games; --limit 0 lists them all.")
	}
	s.Tip("For a game's sheet: show --id %d", v.Games[0].ID)
}

func (s *Screen) finishers(v view.History, g view.Past) (words []string) {
	if !v.League.Known {
		words = append(words, "["+clip(g.League, nameRoom)+"]")
	}
	if g.Status != score.Finished {
		words = append(words, s.paint(yellow, "("+string(g.Status)+")"))
	}
	for i, p := range g.Ranked() {
		word := clip(p.Name, nameRoom)
		if p.Total.Known {
			word += " " + p.Total.Value.String()
		}
		switch {
		case !p.Place.Known:
			word += " (left)"
		case p.Place.Value == 1 && g.Status == score.Finished:
			word = s.paint(gold, star+" "+word)
		}
		if i < len(g.Players)-1 {
			word += ","
		}
		words = append(words, word)
	}
	return words
}
