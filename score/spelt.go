package score

import (
	"slices"
	"strconv"
	"strings"
)

var (
	units = strings.Fields(`zero one two three four five six seven eight nine ten eleven twelve
		thirteen fourteen fifteen sixteen seventeen eighteen nineteen`)
	tens    = strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety")
	noughts = strings.Fields("none nothing nil")
)

// spelt reads a number below a hundred that is written out as one word.
func spelt(key string) (n int, ok bool) {
	ten, unit, compound := strings.Cut(key, "-")
	t, u := slices.Index(tens, ten), slices.Index(units[1:10], unit)
	if t >= 0 && compound == (u >= 0) {
		return 20 + 10*t + u + 1, true
	}
	n = slices.Index(units, key)
	return max(n, 0), n >= 0 || slices.Contains(noughts, key)
}

// inDigits turns "nine", "nines" and "twenty five" into 9, 9s and 25.
func inDigits(words []Word) (digits []Word) {
	for i := 0; i < len(words); i++ {
		word := words[i]
		if i+1 < len(words) && !word.Seat.Known && !words[i+1].Seat.Known {
			if _, ok := spelt(word.Key + "-" + words[i+1].Key); ok {
				i++
				word.Key, word.At = word.Key+"-"+words[i].Key, word.At.Through(words[i].At)
			}
		}
		for _, plural := range [...]string{"", "s", "es"} {
			singular, has := strings.CutSuffix(word.Key, plural)
			if n, ok := spelt(singular); has && ok && !word.Seat.Known {
				word.Key = strconv.Itoa(n) + strings.TrimPrefix(plural, "e")
				word.Text = word.Key
			}
		}
		digits = append(digits, word)
	}
	return digits
}
