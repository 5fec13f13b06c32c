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

// A Point says how to read 1.234 and 1,234. Any other number speaks for itself.
type Point int

// The ways to write scores.
const (
	// Decimal has a point for decimals and a comma for thousands, and Thousands the reverse.
	Decimal Point = iota
	Thousands
	// Unsettled refuses 1.234, and takes the comma for thousands.
	Unsettled
	// Mixed refuses both.
	Mixed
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
		case unicode.Is(unicode.Sc, r): // a currency sign
			return -1
		case r == '’':
			return '\''
		case unicode.Is(unicode.No, r): // folding would make 52 of 5²
			return unicode.ReplacementChar
		}
		return r
	}, strings.TrimPrefix(text, "'"))) // which guards a minus from being a formula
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

// twoFaced reports whether the numeral is like 1.234 or 1,234, with that mark.
func (n numeral) twoFaced(mark string) bool {
	return strings.Count(n.whole, mark) == 1 && n.decimal == ""
}

var twoScores = sync.OnceValue(func() *regexp.Regexp {
	const nameAndScore = `\pL\pL[ =:(]*-?\d+\)?`
	return regexp.MustCompile(nameAndScore + `[ +,;&/]+\pL*` + nameAndScore)
})

// Crowded refuses a cell that holds several players' scores, such as Ida61+Olaf48.
func Crowded(text string) error {
	if !twoScores().MatchString(text) {
		return nil
	}
	return score.Unclear("Several players share a cell: %.40q.", text).Try("Give each name, and each score, a cell of its own.")
}

// Score reads a score.
func (p Point) Score(text string) (score.Total, error) {
	if n, err := strconv.Atoi(text); err == nil {
		return bounded(float64(n), text)
	}
	n, ok := parseNumeral(text)
	if !ok {
		if err := Crowded(text); err != nil {
			return 0, err
		}
		return 0, score.Unclear("%.40q is not a score.", text).Try("Write a number, such as 15, -20 or 7.5.")
	}
	digits := strings.ReplaceAll(n.whole, n.group, "") + "." + n.fraction
	switch {
	case n.twoFaced(".") && (p == Decimal || n.exponent != ""), n.twoFaced(",") && p == Thousands:
		digits = strings.Replace(n.whole, ",", ".", 1)
	case n.twoFaced(".") && p >= Unsettled, n.twoFaced(",") && p == Mixed:
		return 0, score.Unclear("%.40q could be in the thousands, or have three decimals.", text).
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

// PointOf works out how a sheet writes its scores from all of them. Where they
// do not settle it, doubtful lists those like 1.234.
func PointOf(scores iter.Seq[string]) (point Point, doubtful []string) {
	var decimal, thousands, commas bool
	for text := range scores {
		if !strings.ContainsAny(text, ".,") {
			continue
		}
		switch n, ok := parseNumeral(text); {
		case !ok || n.exponent != "":
		case n.twoFaced("."):
			doubtful = append(doubtful, text)
		case n.twoFaced(","):
			commas = true
		case n.decimal == "." || n.group == ",":
			decimal = true
		case n.decimal == "," || n.group == ".":
			thousands = true
		}
	}
	switch {
	case decimal && thousands:
		return Mixed, doubtful
	case thousands:
		return Thousands, nil
	case decimal || commas:
		return Decimal, nil
	}
	return Unsettled, doubtful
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
