package score

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hbollon/go-edlib"
)

// List joins items as a sentence does: "Ann, Bob and Cy".
func List[S ~string](items []S, conjunction string) string {
	var b strings.Builder
	for i, item := range items {
		switch i {
		case 0:
		case len(items) - 1:
			b.WriteString(" " + conjunction + " ")
		default:
			b.WriteString(", ")
		}
		b.WriteString(string(item))
	}
	return b.String()
}

// Count puts a number before a regular noun: "1 card", "2 cards".
func Count[N ~int](n N, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Closest finds the candidate that text is most likely a slip for, or the
// start of. Of equally close ones the first wins.
func Closest[S ~string](text string, candidates []S) (closest S, found bool) {
	text = Fold(text)
	length := utf8.RuneCountInString(text)
	if length == 0 || length > MaxName {
		return closest, false
	}
	least := 2 + min(length/5, 1) // one slip in a short word, two in a long one
	for _, candidate := range candidates {
		key := Fold(string(candidate))
		slips := Slips(text, key)
		if slips >= length { // every letter is wrong
			slips = least
		}
		if strings.HasPrefix(key, text) || strings.HasPrefix(text, key+" ") {
			slips = min(slips, 1)
		}
		if slips < least {
			closest, found, least = candidate, true, slips
		}
	}
	return closest, found
}

// Lookalike finds the known name that another is likely a slip of the fingers
// for: Anne for Ann, or Jhon for John. Lee is none for Dee, nor Tim for Tom.
func Lookalike(name Name, known []Name) (Name, bool) {
	i := slices.IndexFunc(known, func(other Name) bool { return isSlip([]rune(name.Key()), []rune(other.Key())) })
	if i < 0 {
		return "", false
	}
	return known[i], true
}

func isSlip(a, b []rune) bool {
	shorter := min(len(a), len(b))
	digits := func(name []rune) []rune {
		return slices.DeleteFunc(slices.Clone(name), func(r rune) bool { return !unicode.IsDigit(r) })
	}
	if shorter < 3 || len(a)+len(b) > 2*shorter+2 || a[0] != b[0] || !slices.Equal(digits(a), digits(b)) {
		return false
	}
	// In a short name, another letter makes another name.
	changed := len(a) == len(b) && !slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
	slips := Slips(string(a), string(b))
	return slips == 1 && (shorter > 4 || !changed) || slips == 2 && shorter >= 9
}

// DidYouMeanName is [DidYouMean] for people, whose names are often a letter apart.
func DidYouMeanName(text string, known []Name, otherwise string) string {
	if near, ok := Lookalike(Name(text), known); ok {
		return fmt.Sprintf("Did you mean %s?", near)
	}
	typed := []rune(Fold(text))
	i := slices.IndexFunc(known, func(name Name) bool {
		key := []rune(name.Key())
		if len(key) == len(typed) && len(key) > 2 { // only its last letter may be wrong
			return slices.Equal(key[:len(key)-1], typed[:len(key)-1])
		}
		return text != "" && strings.HasPrefix(string(key), string(typed))
	})
	if i < 0 {
		return otherwise
	}
	return fmt.Sprintf("Did you mean %s?", known[i])
}

// Slips counts the letters added, dropped, changed or swapped between a and b.
func Slips(a, b string) int { return edlib.OSADamerauLevenshteinDistance(a, b) }

// DidYouMean suggests the candidate closest to text, or else says otherwise.
func DidYouMean[S ~string](text string, candidates []S, otherwise string) string {
	if closest, ok := Closest(text, candidates); ok {
		return fmt.Sprintf("Did you mean %s?", closest)
	}
	return otherwise
}
