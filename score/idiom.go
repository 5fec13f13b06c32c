package score

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// A Saying is one way that people put something.
//
// Said is a regular expression over whole, folded words. In it @ is any name, and
// # any count. It may begin with ^, for the start of the entry, and end with " $",
// for its end, or " ;", for the end of a player's words.
type Saying struct {
	// Means is the same thing in the game's own words, with $1 for Said's first group.
	Said, Means string
	// Unsure, if it is set, refuses the words instead, and says why; Fix says what
	// to type. Means is then the whole entry that they probably stand for, if any.
	Unsure, Fix string
}

// An Idiom is a game's table of sayings. Each rewrites the whole entry in turn,
// so the later ones see what the earlier ones made.
type Idiom struct{ compiled func() phrasebook }

// NewIdiom puts a game's sayings after those that all games share. Nothing is
// compiled until an entry needs it.
func NewIdiom(sayings ...[]Saying) Idiom {
	return Idiom{sync.OnceValue(func() phrasebook { return compile(slices.Concat(common, slices.Concat(sayings...))) })}
}

// A phrasebook is an idiom, ready for use.
type phrasebook struct {
	patterns []pattern
	// words are all that the patterns look for.
	words map[string]bool
}

type pattern struct {
	Saying
	*regexp.Regexp
}

func compile(sayings []Saying) phrasebook {
	book := phrasebook{words: map[string]bool{}}
	shorthand, spelling := strings.NewReplacer("@", `[A-Z]\S*`, "#", `\d+`), regexp.MustCompile(`\\.|\[.*?\]|[a-z']+`)
	for _, saying := range sayings {
		said, then := strings.TrimPrefix(saying.Said, "^"), ""
		if before, ok := strings.CutSuffix(said, " ;"); ok {
			said, then = before, "(?:[A-Z]|$)"
		} else if before, ok := strings.CutSuffix(said, " $"); ok {
			said, then = before, "$"
		}
		// The empty group marks the end of the words that are replaced.
		expression := "^(?:" + shorthand.Replace(said) + ") ()" + then
		book.patterns = append(book.patterns, pattern{saying, regexp.MustCompile(expression)})
		for _, word := range spelling.FindAllString(said, -1) {
			book.words[word] = true
		}
	}
	return book
}

// knows reports whether a folded word is in any of the idiom's sayings.
func (i Idiom) knows(key string) bool {
	_, isNumber := spelt(key)
	return isNumber || i.compiled().words[key]
}

// retell puts a phrase into the game's own words. Each new word points at the
// typed ones that it stands for.
func (i Idiom) retell(p Phrase) (_ Phrase, err error) {
	p.Words = inDigits(p.Words)
	for _, pattern := range i.compiled().patterns {
		if p.Words, err = pattern.rewrite(p); err != nil {
			return p, err
		}
	}
	return p, nil
}

func (s pattern) rewrite(p Phrase) (words []Word, err error) {
	var b strings.Builder
	for _, word := range p.Words {
		b.WriteString(word.token() + " ")
	}
	for rest, line := p.Words, b.String(); len(rest) > 0; {
		match := s.FindStringSubmatchIndex(line)
		if match == nil || s.Said[0] == '^' && len(rest) < len(p.Words) {
			words, rest, line = append(words, rest[0]), rest[1:], line[strings.IndexByte(line, ' ')+1:]
			continue
		}
		end := match[len(match)-1]
		said := rest[:strings.Count(line[:end], " ")]
		meant := replacement(said, string(s.ExpandString(nil, s.Means, line, match)))
		if s.Unsure != "" {
			return nil, s.refuse(p, said, meant)
		}
		words, rest, line = append(words, meant...), rest[len(said):], line[end:]
	}
	return words, nil
}

func (s pattern) refuse(p Phrase, said, meant []Word) error {
	at := spanOf(said)
	refusal := Unclear("%.60q %s", strings.Join(p.typed[at.From:at.To], " "), s.Unsure).Mark(at).Try("%s", s.Fix)
	if len(meant) > 0 {
		refusal = refusal.Offer("You probably mean", Do("score", Phrase{Words: meant}.Texts()...))
	}
	return refusal
}

// replacement makes the words that replace those said. A word that stays is kept whole,
// unless the order changes: a span from one word to the next must not run backwards.
func replacement(said []Word, tokens string) (meant []Word) {
	var kept []int
	for token := range strings.FieldsSeq(tokens) {
		word := Word{Text: token, Key: token, At: spanOf(said)}
		if i := slices.IndexFunc(said, func(w Word) bool { return w.token() == token }); i >= 0 {
			word, kept = said[i], append(kept, i)
		}
		meant = append(meant, word)
	}
	for i := 0; i < len(meant) && !slices.IsSorted(kept); i++ {
		meant[i].At = spanOf(said)
	}
	return meant
}

// token is the word as a pattern sees it. Keys are folded, so only a name, or
// what stands for names, begins with a capital.
func (w Word) token() string {
	if w.Seat.Known {
		return "P" + strconv.Itoa(int(w.Seat.Value))
	}
	return strings.ReplaceAll(w.Key, " ", "_")
}

// spanOf covers some words, whose spans may overlap.
func spanOf(words []Word) Span {
	at := words[0].At
	for _, word := range words {
		at = Span{min(at.From, word.At.From), max(at.To, word.At.To)}
	}
	return at
}
