package exchange

import (
	"regexp"
	"strings"
)

// A spreadsheet runs a cell that starts with one of these signs. One that splits
// lines at another separator than ours may start a cell inside a name, quoted or
// not, so a sign after any separator is guarded too. So is the guard itself.
const (
	signs     = `=+\-@＝＋－＠'`
	cellStart = `(^|[,;|])`
	formula   = `([\s"]*[` + signs + `])`
)

var (
	unguarded = regexp.MustCompile(cellStart + formula)
	guarded   = regexp.MustCompile(cellStart + `'` + formula)
)

// Escape puts an apostrophe wherever a spreadsheet could take text for a formula.
func Escape(text string) string {
	if !strings.ContainsAny(text, signs) {
		return text
	}
	return unguarded.ReplaceAllString(text, "$1'$2")
}

// Unescape undoes [Escape]. Any other apostrophe is part of the text.
func Unescape(text string) string {
	if !strings.Contains(text, "'") {
		return text
	}
	return guarded.ReplaceAllString(text, "$1$2")
}
