package score

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// MaxName is the length of the longest name, in characters.
const MaxName = 60

// A Name is a player, a league or a game as it was first spelt.
type Name string

// ParseName trims text and checks that it can be a name.
func ParseName(text string) (Name, error) {
	text = strings.TrimSpace(text)
	switch {
	case text == "":
		return "", Unclear("A name cannot be empty.").Try("Use 1 to %d characters.", MaxName)
	case utf8.RuneCountInString(norm.NFC.String(text)) > MaxName:
		return "", Unclear("The name %.20q... is too long.", text).Try("Use at most %d characters.", MaxName)
	case !utf8.ValidString(text) || strings.ContainsFunc(text, IsControl):
		return "", Unclear("The name %q has a control character in it.", text).Try("Type it again in plain text.")
	}
	return Name(text), nil
}

// IsControl reports whether r would steer a terminal rather than show on it.
func IsControl(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp) ||
		'\u202a' <= r && r <= '\u202e' || '\u2066' <= r && r <= '\u2069' // text direction overrides
}

// UnmarshalText checks a name that comes from a file.
func (n *Name) UnmarshalText(text []byte) (err error) {
	*n, err = ParseName(string(text))
	return err
}

// Key is equal for all spellings of one name.
func (n Name) Key() string { return Fold(string(n)) }

// Typed is the name as one word of an entry, in quotes if it needs them.
func (n Name) Typed() string {
	if !strings.ContainsFunc(string(n), func(r rune) bool { return unicode.IsSpace(r) || isQuote(r) }) {
		return string(n)
	}
	var b strings.Builder
	for _, r := range n {
		b.WriteRune(r)
		if isQuote(r) {
			b.WriteRune(r)
		}
	}
	return `"` + b.String() + `"`
}

// Typed joins names as they would be typed on a line.
func Typed[S ~string](names []S) string {
	words := make([]string, len(names))
	for i, name := range names {
		words[i] = Name(name).Typed()
	}
	return strings.Join(words, " ")
}

// Spelt turns names into plain strings.
func Spelt[S ~string](names []S) []string {
	words := make([]string, len(names))
	for i, name := range names {
		words[i] = string(name)
	}
	return words
}

// Fold takes letter case, Unicode form and spare spaces out of text.
func Fold(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return strings.ToLower(text)
	}
	folded := norm.NFKC.String(cases.Fold().String(norm.NFKD.String(text)))
	return strings.Join(strings.Fields(folded), " ")
}

// A PlayerID tells players apart within one store. Zero is a player not stored.
type PlayerID int32

// A Player is a person. In JSON a player is just a name.
type Player struct {
	ID   PlayerID
	Name Name
	// Former holds the names that still find the player after a rename or a merge.
	Former []Name
}

// Answers reports whether key is that of the player's name, or of a former one.
func (p Player) Answers(key string) bool {
	return p.Name.Key() == key || slices.ContainsFunc(p.Former, func(n Name) bool { return n.Key() == key })
}

// Is reports whether p and other are one person.
func (p Player) Is(other Player) bool {
	if p.ID != 0 && other.ID != 0 {
		return p.ID == other.ID
	}
	return p.Answers(other.Name.Key())
}

// MarshalText implements encoding.TextMarshaler.
func (p Player) MarshalText() ([]byte, error) { return []byte(p.Name), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (p *Player) UnmarshalText(text []byte) error { return p.Name.UnmarshalText(text) }

// A LeagueID tells leagues apart within one store.
type LeagueID int32

// A League is a group or a season. In JSON a league is just a name.
type League struct {
	ID   LeagueID
	Name Name
}

// MarshalText implements encoding.TextMarshaler.
func (l League) MarshalText() ([]byte, error) { return []byte(l.Name), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (l *League) UnmarshalText(text []byte) error { return l.Name.UnmarshalText(text) }
