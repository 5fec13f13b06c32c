package sheet

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/colorama/colorama/score"
)

var betweenNames = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)[\s\pZ]*(?:[,;&/+]|\pZand\pZ)[\s\pZ]*`) })

// listed cuts a cell into the names that it lists.
func listed(text string) []string {
	return slices.DeleteFunc(betweenNames().Split(text, -1), func(name string) bool { return name == "" })
}

// appendEach appends a mark whose cell may list names. "Ann & Bob" are partners if
// either is in another cell too, and are otherwise one team's name. Winners or losers
// such as "Ann, Bob" each have a mark if either stands alone, unlike "Lee, Jo".
func (s *reader) appendEach(marks []mark, m mark) []mark {
	if len(s.lists()) == 0 {
		return append(marks, m)
	}
	list, apart := s.lists()[m.player.Key()], strings.ContainsAny(string(m.player), ",;")
	if list == nil || apart && s.in[Player] != nil {
		return append(marks, m)
	}
	m.player = ""
	for _, part := range list {
		name, _ := s.players.Name(part) // part of a name that has passed
		if m.addName(name); apart {
			marks, m.player = append(marks, m), ""
		}
	}
	if apart {
		return marks
	}
	return append(marks, m)
}

// findLists gives the names in each cell that is a list of players, by the cell's key.
func (l *layout) findLists() map[string][]string {
	all, cellsWith := map[string][]string{}, map[string]int{}
	for text := range l.texts(where(l.columns, func(c *column) bool { return l.roles[c.index] == Player })...) {
		if side, err := score.ParseSide(text); err == nil && all[side.Key()] == nil {
			all[side.Key()] = listed(string(side))
			for _, name := range all[side.Key()] {
				cellsWith[score.Fold(name)]++
			}
		}
	}
	lists := map[string][]string{}
	for text, list := range all {
		playsApart := func(name string) bool {
			return all[score.Fold(name)] != nil || cellsWith[score.Fold(name)] > 1 && !strings.ContainsAny(text, ",;")
		}
		if len(list) > 1 && !strings.Contains(text, score.Plus) && slices.ContainsFunc(list, playsApart) {
			lists[text] = list
		}
	}
	return lists
}
