package page

import (
	"slices"
	"strings"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

// rooms are the widths, in columns, to which a name may be shortened, the longest first.
var rooms = []int{32, 24, 20, 16, 13, 10, 8, 6, 4}

// names has the short forms of all the names on one screen, by room.
type names map[int]map[score.Name]string

func newNames(all []score.Name) names {
	n, longest := names{}, 0
	for _, name := range all {
		longest = max(longest, len(name)) // no letter has fewer bytes than columns
	}
	for _, room := range rooms {
		if room < longest {
			n[room] = view.ShortNames(all, room)
		}
	}
	return n
}

// within is a name in one of the rooms.
func (n names) within(room int, name score.Name) score.Name {
	if short, ok := n[room][name]; ok {
		return score.Name(short)
	}
	return name
}

// A label is a name and its ever shorter forms, one to a line. Only the browser
// knows how much room there is, so live.js takes the first that fits.
type label struct {
	Whole   score.Name
	Shorter string
}

// Label is how a name is put on the page.
func (n names) Label(name score.Name) label {
	forms := []string{string(name)}
	for _, room := range rooms {
		forms = append(forms, string(n.within(room, name)))
	}
	return label{name, strings.Join(slices.Compact(forms)[1:], "\n")}
}

func namesOf(players []view.Player) []score.Name {
	list := make([]score.Name, len(players))
	for i, player := range players {
		list[i] = player.Name
	}
	return list
}
