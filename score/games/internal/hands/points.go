package hands

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/internal/seats"
)

// Scoring holds the everyday ways to give a player points. It comes after a
// game's own sayings, since it drops the verbs that they look for.
var Scoring = []score.Saying{
	{Said: `now|still|total`, Unsure: "may give the total so far.", Fix: "Type only what was scored in this hand."},
	{Said: `(?:didn't|didnt|did not|doesn't) (?:score(?: any points| anything| any)?|(?:get|make) any points)|(?:broke|breaks) even`, Means: "0 points"},
	{Said: `(?:nobody|no 1|no-one) else (?:scored(?: anything)?|got (?:anything|any points))`, Means: "OTHERS 0 points"},
	{Said: `(?:lost|loses|lose|losing|penalty of) (#)(?: points)? ;`, Means: "-$1"},
	// What is added keeps its plus, which an amendment refuses as having two meanings.
	{Said: `add (#)(?: points)? to (@)(?: &)?`, Means: "$2 +$1"},
	{Said: `give ((?:@ (?:& )?)+)(#)(?: points)?`, Means: "$1 +$2"},
	{Said: `give (#)(?: points)? to (@)(?: &)?`, Means: "$2 +$1"},
	{Said: `(?:won|wins|gained|gains|adds|add) \+?(#)(?: points)?`, Means: "+$1"},
	{Said: `([-+]?#)(?: points)? (?:for|to) (@)(?: &)?`, Means: "$2 $1 points"},
	// Alone, this would more likely correct a score than give one.
	{Said: `(\+#|# points) (?:subtract|deduct|take)(?: away| off)? (#)(?: points)?(?: away)? (?:from|off) (@) ;`, Means: "$1 $3 -$2"},
	{Said: `(& @) (?:tied|tie) with (#)`, Means: "$1 $2"},
	{Said: `(?:took|takes|earned|earns|received|receives|managed|racked up|(?:won|wins)(?: hand| round)? with) (#)`, Means: "$1"},
	{Said: `got|gets|get|has|have|had|scored|scores|score|made|makes|make|with|a|an`},
	{Said: `^EVERYONE (-?#(?: points)?) (?:but|except|except for) (@)(?: who)? (-?#(?: points)?) $`, Means: "OTHERS $1 $2 $3"},
	{Said: `(@) (?:= )?(-?#) points ;`, Means: "$1 = $2"},
	{Said: `(#(?:\+#)+|\+ #) points`, Means: "$1"},
}

// figure matches a number, or several with signs between them.
var figure = regexp.MustCompile(`^[-+]?\d+([-+]+\d+)*$`)

// Weld makes one word of those that a plus joins across spaces, as in "8 + 9".
// It leaves the game's keywords apart.
func Weld(words []score.Word, keywords ...string) []score.Word {
	var welded []score.Word
	for _, word := range words {
		if n := len(welded); n > 0 {
			last := &welded[n-1]
			if strings.HasSuffix(last.Key, "+") != strings.HasPrefix(word.Key, "+") &&
				!slices.Contains(keywords, last.Key) && !slices.Contains(keywords, word.Key) {
				last.Text, last.Key, last.At = last.Text+word.Text, last.Key+word.Key, last.At.Through(word.At)
				continue
			}
		}
		welded = append(welded, word)
	}
	return welded
}

// addUp turns words that begin with a sum, such as 5+13, into words that begin
// with its total.
func addUp(words []score.Word) ([]score.Word, error) {
	if len(words) > 1 && words[1].Key == "+" { // "5 +13" may be two figures
		words = Weld(words)
	}
	sum, total := words[0], 0
	if score.IsNumber(sum.Key) || !figure.MatchString(sum.Key) {
		return words, nil
	}
	for term := range strings.SplitSeq(strings.TrimPrefix(sum.Key, "+"), "+") {
		if !score.IsNumber(term) {
			return nil, score.Unclear("%.40s could be one score or two.", sum.Text).Mark(sum.At).
				Try("Type what it comes to, or add with a plus, as in 5+13 or 5+-3.")
		}
		n, err := score.Word{Key: term, At: sum.At}.Number()
		if err != nil {
			return nil, err
		}
		total += n
	}
	sum.Key = strconv.Itoa(total)
	return append([]score.Word{sum}, words[1:]...), nil
}

// isPart reports whether one word can be a player's whole part, with no name.
func (t *Table[P]) isPart(key string) bool {
	if t.rules.Cards != nil {
		return key == seats.SitsOut || t.rules.Cards.IsShort(key)
	}
	return key == seats.SitsOut || figure.MatchString(key)
}
