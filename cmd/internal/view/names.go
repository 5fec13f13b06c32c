package view

import (
	"slices"
	"strconv"
	"strings"

	"github.com/clipperhouse/displaywidth"

	"github.com/colorama/colorama/score"
)

const (
	ellipsis = "…"
	// leastRoom is the narrowest that a name is cut: two letters and the ellipsis.
	leastRoom = 3
)

// ShortNames says how to write each of the names that share a screen, in so
// many columns; a wide character takes two. A name is whole if there is room,
// and no two are ever written alike. It loses its end, or else its middle if
// only the end tells it from another: Chris…Robinson, Chri…Robertson. The
// members of a side are cut one by one: Alex…+Chri….
func ShortNames(names []score.Name, room int) map[score.Name]string {
	room = max(room, leastRoom)
	short, members := cutAll(names, room), []score.Name(nil)
	var sides []score.Name
	for _, name := range names {
		parts := membersOf(name)
		if members = append(members, parts...); len(parts) > 1 && short[name] != string(name) {
			sides = append(sides, name)
		}
	}
	for each := room; each >= leastRoom && len(sides) > 0; each-- {
		shortMembers := cutAll(members, each)
		sides = slices.DeleteFunc(sides, func(side score.Name) bool {
			var parts []string
			for _, member := range membersOf(side) {
				parts = append(parts, shortMembers[member])
			}
			joined := strings.Join(parts, "+")
			if displaywidth.String(joined) > room {
				return false
			}
			short[side] = joined
			return true
		})
	}
	return numberTwins(names, short, room)
}

// Initials is [ShortNames] for a counter on a page: a name's first
// letter and, if another starts so too, the first letter that tells them apart.
func Initials(names []score.Name) map[score.Name]string {
	short := map[score.Name]string{}
	for name, shared := range sharedStarts(names) {
		letters := lettersOf(string(name))
		short[name] = letters[0]
		if rest := lettersOf(strings.TrimLeft(strings.Join(letters[shared:], ""), " +")); shared > 0 && len(rest) > 0 {
			short[name] += rest[0]
		}
	}
	return numberTwins(names, short, leastRoom)
}

func membersOf(side score.Name) (members []score.Name) {
	for member := range strings.SplitSeq(string(side), "+") {
		members = append(members, score.Name(member))
	}
	return members
}

func cutAll(names []score.Name, room int) map[score.Name]string {
	short := make(map[score.Name]string, len(names))
	for name, shared := range sharedStarts(names) {
		short[name] = cut(string(name), shared, room)
	}
	return short
}

// cut shortens a name so that the letter after its first shared ones still shows.
func cut(name string, shared, room int) string {
	if displaywidth.String(name) <= room {
		return name
	}
	letters := lettersOf(name)
	telling := min(shared, len(letters)-1)
	shows := func(from, room int) bool {
		return displaywidth.String(strings.Join(letters[from:telling+1], "")) <= room
	}
	if shows(0, room-1) {
		return start(name, room-1) + ellipsis
	}
	// The end is easier to know from the start of its word.
	endRoom, from := room-1-min(3, room/2), telling
	for i := telling; i > 0 && shows(i, endRoom); i-- {
		if letters[i-1] == " " {
			from = i
			break
		}
	}
	end := start(strings.TrimSpace(strings.Join(letters[from:], "")), endRoom)
	return start(name, room-1-displaywidth.String(end)) + ellipsis + end
}

// sharedStarts counts the letters at the start of each name that another has too.
func sharedStarts(names []score.Name) map[score.Name]int {
	keys, shared := map[score.Name][]string{}, map[score.Name]int{}
	var sorted []score.Name
	for _, name := range names {
		if _, seen := keys[name]; !seen {
			keys[name], shared[name], sorted = lettersOf(strings.ToLower(string(name))), 0, append(sorted, name)
		}
	}
	// The name that shares most with another is next to it in order.
	slices.SortFunc(sorted, func(a, b score.Name) int { return slices.Compare(keys[a], keys[b]) })
	for i := 1; i < len(sorted); i++ {
		a, b, n := keys[sorted[i-1]], keys[sorted[i]], 0
		for n < min(len(a), len(b)) && a[n] == b[n] {
			n++
		}
		shared[sorted[i-1]], shared[sorted[i]] = max(shared[sorted[i-1]], n), n
	}
	return shared
}

// numberTwins is the last resort for names that have still come out alike.
func numberTwins(names []score.Name, short map[score.Name]string, room int) map[score.Name]string {
	owners, twins := map[string]score.Name{}, map[string]int{}
	for name, text := range short {
		if text == string(name) {
			owners[text] = name
		}
	}
	for _, name := range names {
		for alike := short[name]; owners[short[name]] != "" && owners[short[name]] != name; {
			twins[alike]++
			number := strconv.Itoa(twins[alike] + 1)
			short[name] = start(alike, room-len(number)) + number
		}
		owners[short[name]] = name
	}
	return short
}

// lettersOf cuts text into what a reader takes for letters, so that an accent
// stays with its vowel and an emoji stays whole.
func lettersOf(text string) (letters []string) {
	for graphemes := displaywidth.StringGraphemes(text); graphemes.Next(); {
		letters = append(letters, graphemes.Value())
	}
	return letters
}

// start is as much of some text as fits.
func start(text string, room int) string {
	return strings.TrimSpace(displaywidth.TruncateString(text, max(room, 0), ""))
}
