package view

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/clipperhouse/displaywidth"

	"github.com/colorama/colorama/score"
)

func written(list string, shorten func([]score.Name) map[score.Name]string) string {
	var names []score.Name
	for name := range strings.SplitSeq(list, ", ") {
		names = append(names, score.Name(name))
	}
	var texts []string
	for _, name := range names {
		texts = append(texts, shorten(names)[name])
	}
	return strings.Join(texts, ", ")
}

func TestShortNames(t *testing.T) {
	const twoChristophers = "Christopher Robinson, Christopher Robertson"
	for _, c := range []struct {
		names string
		room  int
		want  string
	}{
		{twoChristophers, 21, twoChristophers},
		{twoChristophers, 18, "Christopher Robin…, Christopher Rober…"},
		{twoChristophers, 14, "Chris…Robinson, Chri…Robertson"},
		{twoChristophers, 8, "Chr…Robi, Chr…Robe"},
		{"Alexandra, Alexander, Al", 6, "Ale…ra, Ale…er, Al"},
		{"Grandma Josephine, Bob", 9, "Grandma…, Bob"},
		{"Alexandra+Christopher, Al+Bartholomew", 11, "Alex…+Chri…, Al+Barthol…"},
		{"山田太郎左衛門, 山田太郎右衛門", 10, "山…左衛門, 山…右衛門"},
	} {
		if got := written(c.names, func(n []score.Name) map[score.Name]string { return ShortNames(n, c.room) }); got != c.want {
			t.Errorf("%s in %d columns: %s, want %s", c.names, c.room, got, c.want)
		}
	}
}

func TestInitials(t *testing.T) {
	for names, want := range map[string]string{
		"Ann, Bob, Élodie": "A, B, É",
		"Mom, Max, Mary":   "Mo, Mx, Mr",
		"Ann, Ann Smith":   "A, AS",
		"Christopher Robinson, Christopher Robertson": "Ci, Ce",
	} {
		if got := written(names, Initials); got != want {
			t.Errorf("%s: %s, want %s", names, got, want)
		}
	}
}

func TestShortNamesFitAndDiffer(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"a", "a", "aaaa", "B", " b", "+", "2", "…", "山", "e\u0301", "İ", "👩‍👩‍👧"}
	for range 2000 {
		names := make([]score.Name, 1+random.IntN(20))
		for i := range names {
			for names[i] = "A"; random.IntN(6) > 0; {
				names[i] += score.Name(pieces[random.IntN(len(pieces))])
			}
		}
		slices.Sort(names)
		names = slices.Compact(names)
		room := leastRoom + random.IntN(12)
		short, initials := ShortNames(names, room), Initials(names)
		for i, name := range names {
			if fits := displaywidth.String(string(name)) <= room; displaywidth.String(short[name]) > room || fits && short[name] != string(name) {
				t.Fatalf("%q is %q in %d columns", name, short[name], room)
			}
			for _, other := range names[:i] {
				if short[name] == short[other] || initials[name] == initials[other] {
					t.Fatalf("%q and %q look alike in %q or %q", name, other, short, initials)
				}
			}
		}
	}
}
