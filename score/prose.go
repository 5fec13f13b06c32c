package score

import (
	"fmt"
	"strings"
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

// Slips counts the letters added, dropped, changed or swapped between a and b.
func Slips(a, b string) int { return edlib.OSADamerauLevenshteinDistance(a, b) }

// DidYouMean suggests the candidate closest to text, or else says otherwise.
func DidYouMean[S ~string](text string, candidates []S, otherwise string) string {
	if closest, ok := Closest(text, candidates); ok {
		return fmt.Sprintf("Did you mean %s?", closest)
	}
	return otherwise
}
