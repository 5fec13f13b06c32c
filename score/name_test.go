package score_test

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/colorama/colorama/score"
)

func TestSpellingsOfOneName(t *testing.T) {
	for _, spellings := range [][]score.Name{
		{"Zoë", "zoë", "Zoë ", "Zoe\u0308", "ZOË"},
		{"Mary Lou", " mary  lou", "Mary\u00a0Lou"},
		{"Strauß", "STRAUSS"},
		{"Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"},
		{"Ann", "Ａｎｎ"},
	} {
		for _, name := range spellings {
			if name.Key() != spellings[0].Key() {
				t.Errorf("%q is not %q", name, spellings[0])
			}
		}
	}
	if score.Fold("Zoë") == score.Fold("Zoe") {
		t.Error("Zoë is Zoe")
	}
}

func TestParseName(t *testing.T) {
	longest := strings.Repeat("e\u0308", score.MaxName)
	for text, want := range map[string]score.Name{
		" Zoë ": "Zoë", `Lee, "Jo"`: `Lee, "Jo"`, "👩‍🚀": "👩‍🚀", longest: score.Name(longest),
		"": "", " ": "", longest + "e": "", "A\tB": "", "\x1b[31mAnn": "", "A\u202eB": "", "A\u2028B": "", "A\xffB": "",
	} {
		if name, err := score.ParseName(text); name != want || (err == nil) != (want != "") {
			t.Errorf("%q gives %q, %v", text, name, err)
		}
	}
}

func TestSplit(t *testing.T) {
	for line, want := range map[string][]string{
		" ":                       nil,
		"O'Brien  R&B\t#1 a\\b":   {"O'Brien", "R&B", "#1", `a\b`},
		`"Mary Lou"=5 “Jo Ann”`:   {"Mary Lou=5", "Jo Ann"},
		`--title="Oh Hell" "" 6"`: {"--title=Oh Hell", "", `6"`},
		`"Lee, ""Jo"""`:           {`Lee, "Jo"`},
	} {
		if got, err := score.Split(line); !slices.Equal(got, want) || err != nil {
			t.Errorf("%s gives %q, %v", line, got, err)
		}
	}
	if _, err := score.Split(`"Mary Lou 5`); err == nil {
		t.Error("an open quote is taken")
	}
}

func FuzzTypedNames(f *testing.F) {
	for _, seed := range []string{"Ann", "Mary Lou", `Lee, "Jo"`, "Al “Big” Day", "“Jo”", `a="b`, `"`, "Zoe\u0308"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		name, err := score.ParseName(text)
		if err != nil {
			return
		}
		if args, err := score.Split(name.Typed()); !slices.Equal(args, []string{string(name)}) {
			t.Errorf("%s, typed as %s, is read as %q, %v", name, name.Typed(), args, err)
		}
		if name.Key() == "" {
			t.Errorf("%q has no key", name)
		}
	})
}

func TestClosest(t *testing.T) {
	names := []score.Name{"Ann", "Anna", "Christopher", "Mary"}
	for text, want := range map[string]score.Name{
		"anna": "Anna", "Nan": "Ann", "Kristopher": "Christopher", "Chris": "Christopher", "Mary Lou": "Mary", "Bob": "", "": "",
	} {
		if got, _ := score.Closest(text, names); got != want {
			t.Errorf("%q is closest to %q, want %q", text, got, want)
		}
	}
}

func TestADateIsTheLocalDay(t *testing.T) {
	late := time.Date(2026, time.November, 30, 23, 30, 0, 0, time.FixedZone("PST", -8*60*60))
	if date, err := score.ParseDate("2026-11-30"); date != score.DateOf(late) || date.String() != "2026-11-30" {
		t.Errorf("%v is not %v: %v", score.DateOf(late), date, err)
	}
	for _, text := range []string{"2027-02-29", "2/1/2027", ""} {
		if _, err := score.ParseDate(text); err == nil {
			t.Errorf("%q is a date", text)
		}
	}
}

func TestTotalsPrintPlainly(t *testing.T) {
	tenth := score.Total(0.1)
	for want, total := range map[string]score.Total{
		"0.3": tenth + 0.2, "-30": -30, "999999999": 999999999, "0": score.Total(math.Copysign(0, -1)),
	} {
		if total.String() != want {
			t.Errorf("%s, want %s", total, want)
		}
	}
}
