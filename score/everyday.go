package score

import (
	"slices"
	"strconv"
	"strings"
)

// What the sayings leave in place of several names.
const (
	others   = "OTHERS"
	everyone = "EVERYONE"
	// together follows a name that shares the words of the next.
	together = "&"
)

// common holds the sayings of every game. A game that lacks one of the words
// that they make, such as pass, refuses it as it would if it were typed.
var common = []Saying{
	{Said: `(?:everyone|everybody) else|the other [2-9]|(?:all )?(?:of )?(?:the )?(?:others|rest)(?: of us| of them)?`, Means: others},
	{Said: `everyone|everybody|we all|all of us`, Means: everyone},
	{Said: `^all`, Means: everyone},
	{Said: `(@) and ;`, Means: "$1 " + together},
	{Said: `(#) 's`, Means: "${1}s"},
	{Said: `still (?:has|have|had)`, Means: "holding"},
	// After an article a number is likely a card, so the article stays for the games to see.
	{Said: `(?:the|her|his|my) (# (?:cards|points|steps|spaces))`, Means: "$1"},
	{Said: `(?:an|the|her|his|my) (#)`, Means: "a $1"},
	{Said: `a # (?:left|remaining|in (?:\S+ )?hand)|(?:left|(?:left|stuck|caught) with|holding|holds|held|keeps|kept) a # ;`,
		Unsure: "may be one card, or a number of cards.", Fix: "Say how many are left, as in left 1."},
	// Before a name, "but" may make an exception of that player.
	{Said: `but ([^A-Z]\S*)`, Means: "$1"},
	{Said: `(?:for |of )?this (?:hand|round|deal|turn|time)|a score of|i think|thank you|thanks`},
	{Said: `(scored|got|made|laid|played) a total of`, Means: "$1"},
	{Said: `and|the|then|only|just|also|again|both|each|ok|okay|please|'s|is|are|was|were|her|his|their|my`},
	{Said: `^now`},
	{Said: `(?:too|as well) ;`},
	{Said: `^(?:hand|round|deal|turn) #`, Unsure: "may mean a new entry, or a change to an old one.",
		Fix: "Leave it out for a new one; amend changes an old one."},
	{Said: `(?:has|have|had)(?: to)? ([a-z]\S*)`, Means: "$1"},
	{Said: `a hundred`, Means: "1 hundred"},
	{Said: `([1-9]) hundred (\d\d)( points)? ;`, Means: "$1$2$3"},
	{Said: `([1-9]) hundred (\d)( points)? ;`, Means: "${1}0$2$3"},
	{Said: `([1-9]) hundred( points)? ;`, Means: "${1}00$2"},
	{Said: `(?:minus|negative) (#)`, Means: "-$1"},
	{Said: `plus`, Means: "+"},
	{Said: `(@) \+ (#)`, Means: "$1 +$2"},
	{Said: `no (points|pts|cards|chips|steps)`, Means: "0 $1"},
	{Said: `([-+]?#) ?(?:points|point|pts|pt)`, Means: "$1 points"},
	{Said: `(\+#) points`, Means: "$1"},
	{Said: `once`, Means: "1 time"},
	{Said: `twice`, Means: "2 times"},
	{Said: `passes|passed|passing|knocks|knocked|(?:can't|cant|cannot|can not|couldn't|couldnt|could not) (?:go|play|lay)`, Means: "pass"},
	{Said: `(?:went|goes|go|going|gone|got|gets) out|(?:got|gets) rid of all cards|(?:played|plays|laid) last card`, Means: "out"},
	{Said: `left over|leftover|remaining|unplayed|(?:left )?in hand`, Means: "left"},
	{Said: `(?:sits|sit|sat|sitting)(?: this 1| this| it)? out|(?:skips|skip|skipped|skipping)(?: a)?(?: hand| turn)?`, Means: "skips"},
	{Said: `(?:didn't|didnt|doesn't|doesnt|isn't|isnt|wasn't|wasnt|(?:did |does )?not) (?:play|playing)`, Means: "skips"},
	{Said: `(?:joins|join|joined|joining)(?: in| us)?(?: game)?|(?:comes|came) in`, Means: "joins"},
	{Said: `joins (?:at|with|on) ([-+]?#)(?: points)?`, Means: "joins at $1"},
	{Said: `(?:leaves|leave|leaving)(?: game)?|left game|(?:went|goes|going|gone) home`, Means: "leaves"},
	{Said: `resign|resigned|resigning|(?:gives|give|gave|giving) up|concedes|conceded|forfeits|forfeited`, Means: "resigns"},
	{Said: `^(@) (?:left|quits|quit|quitting|drops out|dropped out)(?: game)? $`, Means: "$1 leaves",
		Unsure: "may mean leaving the game.", Fix: "The word for that is leaves, or resigns to be placed last."},
}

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

// spread gives each player of "Ann and Bob", and each of the others, the words
// that follow.
func (p Phrase) spread(playing []Seat) (words []Word, err error) {
	isName := func(w Word) bool { return w.Seat.Known || w.Key == others || w.Key == everyone }
	for rest := p.Words; len(rest) > 0; {
		if !isName(rest[0]) {
			words, rest = append(words, rest[0]), rest[1:]
			continue
		}
		// In "Ann, Bob and Cy" only the last but one has the word that makes them a list.
		n := 1
		for i := 1; i < len(rest) && (isName(rest[i]) || rest[i].Key == together); i++ {
			if rest[i-1].Key == together {
				n = i + 1
			}
		}
		var names []Word
		for _, name := range rest[:n] {
			seats := p.standsFor(name, playing, slices.Concat(words, names))
			if len(seats) == 0 && isName(name) {
				return nil, Unclear("There is nobody else to speak of.").Mark(name.At).Try("Name each player once.")
			}
			for _, seat := range seats {
				if !slices.ContainsFunc(names, func(w Word) bool { return w.Seat.Value == seat }) { // partners are one seat
					names = append(names, p.name(seat, name.At))
				}
			}
		}
		rest = rest[n:]
		if n = slices.IndexFunc(rest, isName); n < 0 {
			n = len(rest)
		}
		for _, name := range names {
			words = append(append(words, name), rest[:n]...)
		}
		rest = rest[n:]
	}
	return words, nil
}

// standsFor lists the seats that a word means. The others go round the table from
// the last player named before them, as turns do.
func (p Phrase) standsFor(word Word, playing []Seat, before []Word) []Seat {
	switch {
	case word.Seat.Known:
		return []Seat{word.Seat.Value}
	case word.Key == everyone:
		return playing
	case word.Key != others:
		return nil
	}
	from := 0
	for _, name := range before {
		if name.Seat.Known {
			from = slices.Index(playing, name.Seat.Value) + 1
		}
	}
	return slices.DeleteFunc(slices.Concat(playing[from:], playing[:from]), func(seat Seat) bool {
		return slices.ContainsFunc(p.Words, func(w Word) bool { return w.Seat == Some(seat) })
	})
}
