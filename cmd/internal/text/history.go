package text

import (
	"fmt"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

// History prints a line for each game, with its players in order of finishing.
// It is laid out here rather than as a table, so that a long history is quick.
func (s *Screen) History(v view.History) {
	s.hang("", bold, fmt.Sprintf("History (%s)", v.Describe()))
	if len(v.Games) == 0 {
		s.noGames(v.Scope, "No games yet.")
		return
	}
	idRoom, titleRoom, short := 0, 0, s.shortFinishers(v.Games)
	for _, g := range v.Games {
		idRoom, titleRoom = max(idRoom, len(number(g.ID))), min(max(titleRoom, width(string(g.Game))), 16)
	}
	for _, g := range v.Games {
		var tags []string
		if !v.League.Known {
			tags = append(tags, "["+clip(g.League, nameRoom)+"]")
		}
		if g.Round != 0 {
			tags = append(tags, s.paint(dim, "("+g.Where()+")"))
		}
		id := number(g.ID)
		label := spaces(idRoom-len(id)) + s.paint(cyan, id) + "  " + g.Date.String() + "  " + pad(clip(g.Game, titleRoom), titleRoom+gutter)
		s.flow(label, append(tags, s.finishers(g, short)...))
	}
	if v.More {
		s.Offer("There are older games. To list them all", score.Again.With("limit", "0"))
	}
	s.Offer("For a game's sheet", score.Do("show").On(v.Games[0].ID))
}

// shortFinishers says how to write the names in some games.
func (s *Screen) shortFinishers(games []view.Past) map[score.Name]string {
	var all []score.Name
	seen := map[score.Name]bool{}
	for _, g := range games {
		for _, p := range g.Players {
			if !seen[p.Name] {
				seen[p.Name], all = true, append(all, p.Name)
			}
		}
	}
	return view.ShortNames(all, s.Width*3/8)
}

func (s *Screen) finishers(g view.Past, short map[score.Name]string) (words []string) {
	if g.Status != score.Finished {
		words = append(words, s.paint(yellow, "("+string(g.Status)+")"))
	}
	for i, p := range g.Ranked() {
		word := short[p.Name]
		if p.Total.Known {
			word += " " + p.Total.Value.String()
		}
		switch {
		case !p.Place.Known && g.Status == score.Finished:
			word += " (no place)"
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
