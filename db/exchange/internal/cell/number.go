package cell

import (
	"iter"
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/colorama/colorama/score"
)

// A Point is what the point means in a number such as 1.234. A comma in that
// position always marks thousands, and any other number speaks for itself.
type Point int

// The meanings of a point.
const (
	Decimal Point = iota
	Thousands
	// Unsettled refuses such a number.
	Unsettled
)

// A numeral is a number taken apart.
type numeral struct {
	sign, whole, fraction, exponent string
	// group and decimal are the marks that it was written with.
	group, decimal string
}

var numeralPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^([+-]?) ?(?:([1-9]\d{0,2}(?:(?:,\d{3})+|(?:\.\d{3})+|(?: \d{3})+|(?:'\d{3})+))|(\d*))` +
		`(?:([.,])(\d*))?(e[+-]?\d+)?$`)
})

// plain spells a number's digits, signs and spaces in ASCII.
func plain(text string) string {
	return score.Fold(strings.Map(func(r rune) rune {
		switch {
		case r == '−' || unicode.Is(unicode.Pd, r):
			return '-'
		case r == '’':
			return '\''
		case unicode.Is(unicode.No, r): // folding would make 52 of 5²
			return unicode.ReplacementChar
		}
		return r
	}, Unescape(text)))
}

func parseNumeral(text string) (numeral, bool) {
	text = plain(text)
	if inner, ok := strings.CutPrefix(text, "("); ok && strings.HasSuffix(inner, ")") {
		text = "-" + strings.TrimSuffix(inner, ")")
	} else if digits, ok := strings.CutSuffix(text, "-"); ok {
		text = "-" + digits
	}
	m := numeralPattern().FindStringSubmatch(text)
	if m == nil {
		return numeral{}, false
	}
	n := numeral{sign: m[1], whole: m[2] + m[3], decimal: m[4], fraction: m[5], exponent: m[6]}
	if i := strings.IndexAny(n.whole, ",. '"); i >= 0 {
		n.group = n.whole[i : i+1]
	}
	return n, n.whole+n.fraction != "" && (n.group == "" || n.group != n.decimal)
}

// twoFaced reports whether the numeral is like 1.234.
func (n numeral) twoFaced() bool { return strings.Count(n.whole, ".") == 1 && n.decimal == "" }

// Score reads a score.
func (p Point) Score(text string) (score.Total, error) {
	if n, err := strconv.Atoi(text); err == nil {
		return bounded(float64(n), text)
	}
	n, ok := parseNumeral(text)
	if !ok {
		return 0, score.Unclear("%.40q is not a score.", text).Try("Write a number, such as 15, -20 or 7.5.")
	}
	digits := strings.ReplaceAll(n.whole, n.group, "") + "." + n.fraction
	switch {
	case n.twoFaced() && (p == Decimal || n.exponent != ""):
		digits = n.whole
	case n.twoFaced() && p == Unsettled:
		return 0, score.Unclear("The point in %s could mark thousands or decimals.", text).
			Try("Write %s for the one, or %s0 for the other.", n.sign+strings.TrimSuffix(digits, "."), n.sign+n.whole)
	}
	value, _ := strconv.ParseFloat(n.sign+digits+n.exponent, 64) // out of range is infinite
	return bounded(value, text)
}

func bounded(value float64, text string) (score.Total, error) {
	total := score.Total(value).Rounded()
	if math.IsNaN(value) || math.Abs(float64(total)) >= score.Billion {
		return 0, score.Unclear("%.40q is too large.", text).Try("Numbers must stay below a billion.")
	}
	return total, nil
}

// PointOf works out what a point means from all the scores of a sheet. Where
// none of them tells, it is Unsettled, and doubtful lists those that it affects.
func PointOf(scores iter.Seq[string]) (point Point, doubtful []string) {
	var decimal, thousands bool
	for text := range scores {
		if !strings.ContainsAny(text, ".,") {
			continue
		}
		switch n, ok := parseNumeral(text); {
		case !ok || n.exponent != "":
		case n.twoFaced():
			doubtful = append(doubtful, text)
		case n.decimal == "." || n.group == ",":
			decimal = true
		case n.decimal == "," || n.group == ".":
			thousands = true
		}
	}
	switch {
	case decimal == thousands:
		return Unsettled, doubtful
	case thousands:
		return Thousands, nil
	}
	return Decimal, nil
}

// Numeric reports whether text is a score or a try at one, such as 49ish.
func Numeric(text string) bool {
	i := strings.IndexFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
	return i >= 0 && strings.IndexFunc(text, unicode.IsDigit) == i || Broken(text) != nil
}

var termPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^[ +]*([^+*x×][^-+*x×]*(?:[*x×] ?-?[^-+*x×]+)*)`)
})

// Sum reads a score that may be arithmetic left as typed: 87+77, 86+84+, 3*5-2.
func Sum(text string) (score.Total, error) {
	unreadable := func() error {
		return score.Unclear("%.40q is not a score.", text).Try("Write a number or a sum, such as 87+77.")
	}
	var sum float64
	for rest := strings.TrimRight(plain(text), "+-= "); ; {
		m := termPattern().FindStringSubmatch(rest)
		if m == nil {
			return 0, unreadable()
		}
		term := 1.0
		for factor := range strings.FieldsFuncSeq(m[1], func(r rune) bool { return strings.ContainsRune("*x×", r) }) {
			n, err := Decimal.Score(strings.TrimSpace(factor))
			if err != nil || strings.Contains(factor, "(") { // brackets are no minus here
				return 0, unreadable()
			}
			term *= float64(n)
		}
		if sum, rest = sum+term, rest[len(m[0]):]; rest == "" {
			return bounded(sum, text)
		}
	}
}
