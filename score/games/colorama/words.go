package colorama

import (
	"regexp"
	"slices"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/internal/seats"
)

// A statement is what one player's words say, before the cards are judged.
type statement struct {
	groups           []group
	laid, more, left count
}

// A count is a number of cards, and the words that gave it.
type count struct {
	n     int
	given bool
	at    score.Span
}

// laysCards reports whether the words say anything of the cards laid.
func (s statement) laysCards() bool { return len(s.groups) > 0 || s.laid.given }

// short matches cards laid and cards left, as in 5/3. With a w, the cards laid are
// a White Out and perhaps some more.
var short = regexp.MustCompile(`^(?:(\d+)|w(\d*))/(\d+)$`)

// IsShort implements [hands.Cards].
func (*house) IsShort(key string) bool { return short.MatchString(key) }

// GoesRound reports whether a word is one that goes round the table when there
// are no names, and so is no card to be valued.
func GoesRound(w score.Word) bool { return short.MatchString(w.Key) || w.Is(seats.SitsOut) }

// spellOut replaces each short form with the words that it stands for.
func spellOut(words []score.Word) (long []score.Word) {
	for _, word := range words {
		var keys []string
		switch m := short.FindStringSubmatch(word.Key); {
		case m == nil:
			long = append(long, word)
		case m[1] != "":
			keys = []string{laid, m[1], left, m[3]}
		case m[2] != "":
			keys = []string{whiteOut, m[2], more, left, m[3]}
		default:
			keys = []string{whiteOut, left, m[3]}
		}
		for _, key := range keys {
			long = append(long, score.Word{Text: key, Key: key, At: word.At})
		}
	}
	return long
}

// readStatement reads one player's words.
func (h *house) readStatement(words []score.Word) (s statement, err error) {
	closed := false // by "left N"
	for words = spellOut(weld(words)); len(words) > 0; {
		word, used := words[0], 2
		switch {
		case word.Key == out:
			used, err = 1, s.left.set(0, word.At)
		case word.Key == left && len(words) == 1:
			err = score.Unclear("The word left needs a number after it.").Mark(word.At).
				Try("Count the cards still in the hand, as in: left 3")
		case word.Key == left:
			closed, err = true, s.left.read(words[1], word.At.Through(words[1].At))
		case word.Key == laid && isCount(words[1:]):
			err = s.laid.read(words[1], word.At.Through(words[1].At))
		case word.Key == laid:
			used = 1
		case word.Key == more:
			err = score.Unclear("The word more needs a number before it.").Mark(word.At).
				Try("Count the cards that are not listed, as in: whiteout and 4 more")
		case closed:
			err = score.Unclear("%.40q comes after the number of cards left.", word.Text).Mark(word.At).
				Try("Put the cards laid first, and then left with one number: how many are still in the hand.")
		case isMore(words):
			err = s.more.read(word, word.At.Through(words[1].At))
		default:
			var g group
			g, err = h.readGroup(word)
			used, s.groups = 1, append(s.groups, g)
		}
		if err != nil {
			return s, err
		}
		words = words[used:]
	}
	return s, s.checkCounts()
}

// isMore reports whether words begin "N more".
func isMore(words []score.Word) bool { return len(words) > 1 && words[1].Key == more }

// isCount reports whether the words after "laid" begin with a single number.
func isCount(words []score.Word) bool {
	if len(words) == 0 || !score.IsNumber(words[0].Key) || isMore(words) {
		return false
	}
	return len(words) == 1 || isKeyword(words[1].Key) || isWhiteOut(words[1].Key) || len(score.Unjoin(words[1].Key)) > 1
}

func (s statement) checkCounts() error {
	switch {
	case s.laid.given && len(s.groups) > 0:
		return score.Unclear("Beside listed cards, laid %d could count them or add to them.", s.laid.n).Mark(s.laid.at).
			Try("List the cards and add the others with more, as in: whiteout and 4 more. Or count them all with laid, and list none.")
	case s.more.given && len(s.groups) == 0:
		return score.Unclear("The word more adds to listed cards, and none is listed.").Mark(s.more.at).
			Try("Count all of the cards laid, as in: laid %d", s.laid.n+s.more.n)
	}
	return nil
}

func (c *count) read(number score.Word, at score.Span) error {
	if !number.IsCount() {
		return score.Unclear("%.40q is not a number of cards.", number.Text).Mark(number.At).Try("Say how many there are, such as 3.")
	}
	n, err := number.Number()
	if err != nil {
		return err
	}
	return c.set(n, at)
}

func (c *count) set(n int, at score.Span) error {
	if c.given {
		return score.Unclear("These cards are counted twice.").Mark(at).Try("Give each player one laid or more, and one left or out.")
	}
	*c = count{n, true, at}
	return nil
}

// Expect implements [hands.Cards].
func (h *house) Expect(words []score.Word) (next []string, done bool) {
	if len(words) == 0 {
		return []string{laid, whiteOut, left}, false
	}
	last := words[len(words)-1].Key
	switch {
	case last == left:
		return nil, false
	case last == laid:
		return []string{whiteOut}, false
	case slices.ContainsFunc(spellOut(words), func(w score.Word) bool { return w.Key == left || w.Key == out }):
		return nil, true
	case len(words) == 2 && words[0].Key == laid:
		return []string{left, out}, false
	case len(words) > 1 && score.IsNumber(last):
		return []string{left, out, whiteOut, more}, false
	}
	return []string{left, out, whiteOut}, isPoints(words)
}
