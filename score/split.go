package score

import (
	"strings"
	"unicode"
)

// Split cuts a typed line into arguments at spaces. Double quotes at the start
// of an argument, or after its "=", hold spaces together, and inside them two
// quotes stand for one. Nothing else is special, so O'Brien and R&B need no care.
func Split(line string) ([]string, error) {
	var (
		args           []string
		arg            strings.Builder
		begun, holding bool
		last           rune
	)
	for _, r := range line + " " {
		switch {
		case isQuote(r) && holding:
			holding = false
			last = closed
			continue
		case isQuote(r) && last == closed:
			holding = true
			arg.WriteRune(r)
		case isQuote(r) && (!begun || last == '='):
			begun, holding = true, true
		case unicode.IsSpace(r) && !holding:
			if begun {
				args = append(args, arg.String())
			}
			arg.Reset()
			begun = false
		default:
			begun = true
			arg.WriteRune(r)
		}
		last = r
	}
	if holding {
		return nil, Unclear("A double quote is opened and never closed.").Try(`Put one at each end of the name: "Mary Ann".`)
	}
	return args, nil
}

// closed stands in for the last character when that closed a pair of quotes.
const closed = -1

func isQuote(r rune) bool { return r == '"' || r == '“' || r == '”' }
