// Package cell reads what people type in one cell of a spreadsheet: a score,
// a place, a date, a label. What one cell leaves open, its column may settle.
package cell

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/colorama/colorama/score"
)

// Words is the words and numbers in text, folded, without their punctuation.
func Words(text string) []string {
	var words []string
	for rest := score.Fold(text); rest != ""; {
		first, size := utf8.DecodeRuneInString(rest)
		same := unicode.IsLetter
		if unicode.IsDigit(first) {
			same = unicode.IsDigit
		}
		if !same(first) {
			rest = rest[size:]
			continue
		}
		after := strings.TrimLeftFunc(rest, same)
		words, rest = append(words, rest[:len(rest)-len(after)]), after
	}
	return words
}

// Digits reports whether text is one or more of 0 to 9.
func Digits(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool { return r < '0' || r > '9' })
}

// Label is equal for all spellings of one label: 1, 01 and 1.0, or A and a.
func Label(text string) string {
	label := score.Fold(text)
	if strings.Contains(label, "e+") {
		if n, err := strconv.ParseFloat(label, 64); err == nil {
			label = strconv.FormatFloat(n, 'f', -1, 64)
		}
	}
	whole := label
	if i := strings.IndexAny(label, ".,"); i >= 0 && len(label)-i != len(",000") && strings.Trim(label[i+1:], "0") == "" {
		whole = label[:i]
	}
	if !Digits(whole) {
		return label
	}
	return strings.TrimLeft(whole[:len(whole)-1], "0") + whole[len(whole)-1:]
}

// Counter reads a number that counts, bare or after a word: 3, #3, Hand 3, 3rd.
func Counter(text string) (n int, word string, ok bool) {
	if n, err := strconv.Atoi(Label(text)); err == nil {
		return n, "", n >= 0 && n < score.Billion
	}
	words := Words(text)
	if len(words) == 2 && isOrdinalEnding(words[1]) {
		words = words[:1]
	} else if len(words) == 2 && !Digits(words[0]) {
		word, words = words[0], words[1:]
	}
	if len(words) != 1 {
		return 0, "", false
	}
	n, err := strconv.Atoi(words[0])
	return n, word, err == nil && n < score.Billion
}

func isOrdinalEnding(word string) bool {
	return word == "st" || word == "nd" || word == "rd" || word == "th"
}

// Place reads a finishing position: 2, 2nd, second, =2, T-2, or 2.5 for a shared
// second. A 0 is no place.
func Place(text string) (score.Place, error) {
	if n, err := strconv.Atoi(text); err == nil && n >= 0 && n < score.Billion {
		return score.Place(n), nil
	}
	bare := Label(plain(text))
	if whole, half, _ := strings.Cut(strings.Replace(bare, ",", ".", 1), "."); strings.TrimRight(half, "0") == "5" && whole != "0" {
		bare = whole
	}
	for _, tie := range [...]string{"tied", "tie", "joint", "t-", "=", "place"} {
		bare = strings.TrimSpace(strings.TrimSuffix(strings.TrimPrefix(bare, tie), tie))
	}
	for i, word := range [...]string{"first", "second", "third", "fourth", "fifth", "sixth"} {
		if bare == word {
			return score.Place(i + 1), nil
		}
	}
	if n, word, ok := Counter(bare); ok && (word == "" || word == "t") {
		return score.Place(n), nil
	}
	return 0, score.Unclear("%.40q is not a place.", text).Try("Write 1 for first, 2 for second, and so on.")
}

// Flag reads a yes or a no.
func Flag(text string) (yes, ok bool) {
	switch Label(text) {
	case "1", "yes", "y", "true", "t", "x", "*", "w", "win", "won", "winner", "✓", "✔", "✅", "🏆":
		return true, true
	case "0", "no", "n", "false", "f", "l", "loss", "lose", "lost", "loser":
		return false, true
	}
	return false, false
}

// Blank reports whether text is a way to leave a score or a place empty.
func Blank(text string) bool {
	switch strings.ToLower(text) {
	case "", "-", "--", "–", "—", "n/a", "absent", "dnp":
		return true
	}
	return false
}

// Uncalculated stands for a formula that a workbook holds no value for.
const Uncalculated = "#FORMULA!"

// errorValue matches what Excel and LibreOffice show for a formula that fails, in any language.
var errorValue = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(#[¡¿]?\p{Lu}[\p{Lu}/0._ ]+[!?]|#N/[ABD]|#NV|#Н/Д|Err:\d{3})$`)
})

// Broken refuses what a formula leaves when it has no value, such as #REF!.
func Broken(text string) error {
	switch {
	case text == Uncalculated:
		return score.Unclear("The cell has a formula that has not been worked out.").
			Try("Open the file in a spreadsheet and save it again, or type the value in.")
	case (strings.HasPrefix(text, "#") || strings.HasPrefix(text, "Err:")) && errorValue().MatchString(text):
		return score.Unclear("%.40s is the error that a broken formula leaves.", text).Try("Type the value in.")
	}
	return nil
}
