package sheet

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/colorama/colorama/db/exchange/internal/grid"
	"github.com/colorama/colorama/score"
)

type column struct {
	index   int
	heading string
	// hint is what the heading suggests.
	hint    hint
	ignored bool
	values  []valueID
	// filled counts the cells that are not empty, and runs those that differ from the last such.
	filled, runs int
	// dense is set if a text is ever written again on the very next row. In
	// any other column a blank can stand for the text above it.
	dense bool
}

func (c *column) letter() string { return grid.ColumnLetter(c.index + 1) }

// String names the column in a message, by its letter if it has no heading.
func (c *column) String() string { return cmp.Or(printable(c.heading), c.letter()) }

func names(columns []*column) []string {
	all := make([]string, len(columns))
	for i, c := range columns {
		all[i] = c.String()
	}
	return all
}

// A use gives a role to one column, or to several that are joined.
type use struct {
	role    Role
	columns []*column
}

// each gives a role to each of some columns.
func each(role Role, columns ...*column) (uses []use) {
	for _, c := range columns {
		uses = append(uses, use{role, []*column{c}})
	}
	return uses
}

// A header is the columns of a sheet, and finds them as a reading names them.
type header struct {
	columns   []*column
	byHeading map[string][]*column
}

func newHeader(headings []string) header {
	h := header{byHeading: map[string][]*column{}}
	for i, text := range headings {
		c := &column{index: i, heading: text, hint: hintOf(text)}
		h.columns = append(h.columns, c)
		if key := score.Fold(text); key != "" {
			h.byHeading[key] = append(h.byHeading[key], c)
		}
	}
	return h
}

// named is the columns with a heading, or else the one with that letter. A $
// before a letter keeps it from being taken for a heading.
func (h header) named(name string) []*column {
	name = score.Fold(name)
	letters, forced := strings.CutPrefix(name, "$")
	n := grid.ColumnNumber(letters)
	if 0 < n && n <= len(h.columns) && (forced || h.byHeading[name] == nil) {
		return h.columns[n-1 : n]
	}
	return h.byHeading[name]
}

// typed is a name that finds a column and no other: its heading, if that
// is one short word, which no shell needs quoted.
func (h header) typed(c *column) string {
	const longest = 24
	special := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' }
	for _, name := range []string{c.heading, c.letter()} {
		if len(name) <= longest && !strings.ContainsFunc(name, special) && slices.Equal(h.named(name), []*column{c}) {
			return name
		}
	}
	return "$" + c.letter()
}

func (h header) missing(name string) error {
	if same := h.named(name); len(same) > 1 {
		return score.Unclear("Columns %s and %s are both headed %s.", same[0].letter(), same[1].letter(), same[0]).Try("Give each by its letter.")
	}
	return score.Unclear("The sheet has no column %.40q.", name).
		Try("%s", score.DidYouMean(name, names(h.columns), "Give a heading as the file spells it, or a letter from A to "+h.columns[len(h.columns)-1].letter()+"."))
}

func (h header) ignore(list []string) error {
	for _, name := range list {
		if h.named(name) == nil {
			return h.missing(name)
		}
		for _, c := range h.named(name) {
			c.ignored = true
		}
	}
	return nil
}

// resolve finds the columns of a reading.
func (h header) resolve(clauses []clause) (uses []use, err error) {
	for _, cl := range clauses {
		for _, item := range h.split(cl.columns, ",") {
			if ends := h.split(item, ":"); len(ends) == 2 {
				found, err := h.find(ends)
				if err != nil {
					return nil, err
				}
				if found[0].index > found[1].index {
					return nil, score.Unclear("The range %.40q runs backwards.", item).Try("Start it at column %s.", found[1].letter())
				}
				uses = append(uses, each(cl.role, h.columns[found[0].index:found[1].index+1]...)...)
				continue
			}
			found, err := h.find(h.split(item, score.Plus))
			if err != nil {
				return nil, err
			}
			uses = append(uses, use{cl.role, found})
		}
	}
	return uses, nil
}

// split cuts text at a mark, unless the whole of it is a heading.
func (h header) split(text, mark string) []string {
	if h.named(text) != nil {
		return []string{text}
	}
	return strings.Split(text, mark)
}

func (h header) find(list []string) (columns []*column, err error) {
	for _, name := range list {
		if len(h.named(name)) != 1 {
			return nil, h.missing(name)
		}
		columns = append(columns, h.named(name)[0])
	}
	return columns, nil
}

// spell is the inverse of resolve, and writes neighbouring players or games as a range.
func (h header) spell(uses []use) string {
	var clauses []string
	for i := 0; i < len(uses); i++ {
		first := uses[i]
		var parts []string
		for _, c := range first.columns {
			parts = append(parts, h.typed(c))
		}
		text := string(first.role) + "=" + strings.Join(parts, score.Plus)
		start := i
		for (first.role == Players || first.role == Games) && i+1 < len(uses) && uses[i+1].follows(uses[i]) {
			i++
		}
		if i > start {
			text += ":" + h.typed(uses[i].columns[0])
		}
		clauses = append(clauses, text)
	}
	return strings.Join(clauses, ",")
}

func (u use) follows(last use) bool {
	return u.role == last.role && len(u.columns)+len(last.columns) == 2 && u.columns[0].index == last.columns[0].index+1
}
